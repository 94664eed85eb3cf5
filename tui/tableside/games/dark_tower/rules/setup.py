"""Setup: the expedition, heroes, homes, foes, gear and torments."""

from collections.abc import Sequence

from tableside.engine import (
    YES_OR_NO,
    Chance,
    Dealer,
    FrozenMap,
    Malformed,
    Move,
    Option,
    Refusal,
    Rule,
    RuleTable,
    Setup,
    SetupError,
    counted,
    match,
    names_of,
    one_of,
    pieces,
    replace,
    some_of_deck,
    track,
)
from tableside.games.dark_tower.moves import ChooseExpedition, ChooseHero, Foes, Home, Market, Ready
from tableside.games.dark_tower.rules import geography
from tableside.games.dark_tower.ruleset import ENTERED, FOE_SLOTS, Rules
from tableside.games.dark_tower.state import NONE, Hero, Skulls, State, Torment

_LATER = "choose"


def options(rules: Rules) -> Sequence[Option]:
    difficulties = {key: difficulty.name for key, difficulty in rules.difficulties.items()}
    places = {key: place.name for key, place in rules.expeditions.items()}
    boards = {key: board.name for key, board in rules.boards.items() if not key.startswith(ENTERED)}
    usual = "medium" if "medium" in difficulties else next(iter(difficulties))
    later = {_LATER: "chosen or drawn next"}
    return (
        pieces("Resources and skulls", "On screen, the app also counts each hero's resources and every skull."),
        track("Only when asked: just the expedition, with no setup steps and no turns."),
        Option("difficulty", "Difficulty", difficulties, usual, about="How many torments are drawn, and how harsh."),
        Option(
            "expedition",
            "Expedition",
            {**later, **places, NONE: "none"},
            _LATER,
            about="Where it goes, which sets the site token. With none, no torments either.",
        ),
        Option(
            "board",
            "Its board",
            {"printed": "the printed one", **boards},
            "printed",
            about="The app learns the printed one as you walk it, and keeps it.",
        ),
        Option(
            "heroes",
            "Heroes",
            later,
            _LATER,
            lambda text: _read_heroes(rules, text),
            about="Who plays which hero, in seat order.",
        ),
        Option("new-gear", "New gear", YES_OR_NO, "yes", about="Whether the market is drawn from the new gear too."),
    )


def start(setup: Setup[Rules]) -> State:
    rules, chosen, count = setup.rules, setup.options, len(setup.players)
    named = [] if chosen["heroes"] == _LATER else chosen["heroes"].split(",")
    if len(named) > count:
        raise SetupError(f"heroes names {len(named)}, for {counted(count, 'player')}.")
    if min(len(rules.heroes), len(rules.kingdoms)) < count:
        raise SetupError(
            f"{'heroes' if len(rules.heroes) < count else 'kingdoms'}: too few are left for {count} players."
        )
    state = State(setup, (Hero(),) * count, Skulls(rules.play.skulls), _torments(setup), None)
    for seat, hero in enumerate(named):
        state = _hero(state, ChooseHero(seat, hero))
    if state.tracks_part:
        # Such a table may begin with its expedition under way.
        state = replace(state, stage="turn").with_expedition(is_lost=True)
    if len(types := gear_in_the_box(state)) <= rules.play.gear_types:
        state = replace(state, market=tuple(types))
    return state if chosen["expedition"] == _LATER else _expedition(state, ChooseExpedition(chosen["expedition"]))


def _torments(setup: Setup[Rules]) -> FrozenMap[str, Torment]:
    difficulty = setup.rules.difficulties[setup.options["difficulty"]]
    torments = {slot: Torment(grade) for slot, grade in zip(FOE_SLOTS, difficulty.foes, strict=True) if grade != NONE}
    return FrozenMap(torments | {f"global{number + 1}": Torment("global") for number in range(difficulty.everyone)})


def due(state: State) -> type[Move]:
    if state.destination is None:
        return ChooseExpedition
    if not all(hero.card for hero in state.heroes):
        return ChooseHero
    if not all(hero.home for hero in state.heroes):
        return Home
    if state.foes is None:
        return Foes
    return Ready if state.market or not gear_in_the_box(state) else Market


def waiting(state: State) -> list[int]:
    """The seats that have yet to choose what is being chosen."""
    wanted = "card" if due(state) is ChooseHero else "home"
    return [seat for seat in state.present if not getattr(state.heroes[seat], wanted)]


def chooser(state: State) -> int:
    return (waiting(state) or state.present)[0]


def choosing_for_the_absent(state: State) -> State:
    """Once the others have chosen, each player who has left gets the first hero, or home, that is free."""
    while state.stage == "setup" and (kind := due(state)) in (ChooseHero, Home) and not waiting(state):
        if kind is ChooseHero:
            seat = [hero.card for hero in state.heroes].index(None)
            state = _hero(state, ChooseHero(seat, _free_heroes(state)[0]))
        else:
            seat = [hero.home for hero in state.heroes].index(None)
            state = _home(state, Home(seat, _free_kingdoms(state)[0]))
    return state


def choices(state: State) -> Sequence[Move]:
    kind, rules = due(state), state.rules
    if state.tracks_part:
        return [*map(ChooseExpedition, rules.expeditions)]
    if kind is ChooseExpedition:
        return [*map(ChooseExpedition, (*rules.expeditions, NONE))]
    if kind is ChooseHero:
        return [ChooseHero(waiting(state)[0], hero) for hero in _free_heroes(state)]
    if kind is Home:
        return [Home(waiting(state)[0], kingdom) for kingdom in _free_kingdoms(state)]
    return [Market(tuple(gear_in_the_box(state)[: rules.play.gear_types]))] if kind is Market else [kind()]


def market_draw(state: State) -> Chance:
    return Chance.of_cards(Market.verb, gear_in_the_box(state), state.rules.play.gear_types, Market)


def usual(state: State, dealer: Dealer) -> Sequence[Move]:
    kind, seats = due(state), waiting(state)
    if kind is ChooseExpedition:
        return [ChooseExpedition(one_of(list(state.rules.expeditions) or [NONE], dealer(kind.verb)))]
    if kind is ChooseHero:
        # A collection that is too small is dealt out first, so that the other players can name their heroes.
        deck = free_owned_heroes(state) or _free_heroes(state)
        return [*map(ChooseHero, seats, some_of_deck(deck, min(len(seats), len(deck)), dealer(kind.verb)))]
    if kind is Home:
        return [*map(Home, seats, _free_kingdoms(state))]
    if kind is Market:
        return [market_draw(state).draw(dealer)]
    return [kind()]


def gear_in_the_box(state: State) -> list[str]:
    return [key for key, gear in state.rules.gear.items() if state.setup.options["new-gear"] == "yes" or not gear.new]


def _read_heroes(rules: Rules, text: str) -> str:
    try:
        heroes = [match(part.strip(), names_of(rules.heroes), "hero").id for part in text.split(",")]
    except Refusal as refusal:
        raise SetupError(f"heroes: {refusal}") from None
    if len(set(heroes)) < len(heroes):
        raise SetupError("heroes: a hero is named twice.")
    return ",".join(heroes)


def _free_heroes(state: State) -> list[str]:
    return [key for key in state.rules.heroes_owned_first if all(hero.card != key for hero in state.heroes)]


def free_owned_heroes(state: State) -> list[str]:
    return [key for key in _free_heroes(state) if state.rules.is_owned(key)]


def _free_kingdoms(state: State) -> list[str]:
    return [key for key in state.rules.kingdoms if all(hero.home != key for hero in state.heroes)]


def _expedition(state: State, move: ChooseExpedition) -> State:
    torments = _torments(state.setup) if state.destination == NONE else state.torments
    return replace(state, destination=move.expedition, torments=FrozenMap() if move.expedition == NONE else torments)


def _expedition_objection(state: State, move: ChooseExpedition) -> None:
    if state.tracks_part and move.expedition == NONE:
        raise Malformed("In this game the app follows only the expedition, so there must be one.")


def _hero(state: State, move: ChooseHero) -> State:
    card = state.rules.heroes[move.hero]
    virtues = {key: virtue for key, virtue in card.virtues.items() if virtue.starting}
    return state.with_hero(
        move.player,
        card=move.hero,
        stock=(card.start or state.rules.hero.start).stock,
        virtues=tuple(virtues),
        corruptions=sum(virtue.starts_corrupted for virtue in virtues.values()),
    )


def _hero_objection(state: State, move: ChooseHero) -> str | None:
    is_free = move.hero in (*_free_heroes(state), state.heroes[move.player].card)
    return None if is_free else f"Another player has the {state.rules.heroes[move.hero].name}."


def _home(state: State, move: Home) -> State:
    if state.card(move.player).banner.kind == "ship":
        state = replace(state, ship=geography.citadel(state.rules, move.kingdom))
    return state.with_hero(move.player, home=move.kingdom)


def _home_objection(state: State, move: Home) -> str | None:
    is_free = move.kingdom in (*_free_kingdoms(state), state.heroes[move.player].home)
    return None if is_free else "A kingdom is home to one hero."


def _foes_objection(state: State, move: Foes) -> str | None:
    slots = {state.rules.foes[foe].slot for foe in move.foes}
    return "A game has one foe of each level, and one adversary." if len(slots) < len(move.foes) else None


def _market_objection(state: State, move: Market) -> str | None:
    count = state.rules.play.gear_types
    if not set(move.types) <= set(gear_in_the_box(state)):
        return "This game is played without the new gear."
    return None if len(move.types) == count else f"The market has {count} types of gear, not {len(move.types)}."


RULES: RuleTable[State] = {
    ChooseExpedition: Rule(_expedition, _expedition_objection, choices),
    ChooseHero: Rule(_hero, _hero_objection, choices),
    Home: Rule(_home, _home_objection, choices),
    Foes: Rule(lambda state, move: replace(state, foes=move.foes), _foes_objection, choices),
    Market: Rule(lambda state, move: replace(state, market=move.types), _market_objection, choices),
    Ready: Rule(lambda state, move: replace(state, stage="turn"), candidates=choices),
}
