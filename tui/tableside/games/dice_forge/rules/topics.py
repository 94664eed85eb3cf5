"""Rules help, and how to lay out the table."""

from collections.abc import Iterator

from tableside.engine import Topic, counted, listed
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.rules import scoring, setup, tower
from tableside.games.dice_forge.rules.gaining import Gaining
from tableside.games.dice_forge.rules.losing import Losing
from tableside.games.dice_forge.rules.rolling import ChoosingDie, Receiving, Rolling
from tableside.games.dice_forge.rules.sanctuary import Forging, Voyage
from tableside.games.dice_forge.state import State

WINNING = "Glory in reserve plus glory on cards. Ties are shared."

_FEAT_RULINGS = {
    "bear": "it does not score for the ousting that won it.",
    "satyrs": "a borrowed mirror copies the dice of the borrower's opponents.",
    "cerberus": "it repeats a blessing with fresh choices, and a roll takes one Cerberus at most. It does not repeat "
    "the Satyrs, the Minotaur or a fight.",
    "sentinel": "it converts all of a face's shards or none, and a shield is judged before that.",
    "cyclops": "it converts all of a face's gold or none, and a shield is judged before that.",
    "typhon": "a boar counts for the player whose die it is on.",
    "triton": "it is used before or after any roll or choice of your turn, also after a roll against the tower. "
    "A ship that can afford no face is passed at once, so Triton's gold for it must be taken before the roll.",
}


def turn_steps(state: State) -> list[str]:
    count = state.rules.play.blessings[len(state.players)]
    return [
        f"Everyone takes {'a blessing' if count == 1 else counted(count, 'blessing')}",
        "Use each reinforcement once, or not",
        "One action: an offering or a feat",
        f"Once, {state.rules.play.extra_action.in_words} buy another action",
    ]


def topics(state: State) -> Iterator[Topic]:
    is_fighting = tower.fighter(state) is not None
    if state.tower:
        yield from _tower(state)
    yield from _of_a_turn(state, is_fighting)
    yield Topic(
        "Paying a roll",
        "The Minotaur turns the roll's gain into a loss, as far as your reserve goes, glory included. Cards and Hammer "
        "gold are safe. Choices and mirrors are yours to settle, even on what you lack. Ships are free. A boar takes "
        "a sun or a moon, yet rewards its owner.",
        isinstance(state.task, Losing) or (is_fighting and not isinstance(state.task, tower.Moving)),
    )
    rounds = listed(f"{count} with {players} players" for players, count in state.rules.play.rounds.items())
    yield Topic(
        "Rounds and the end of the game",
        f"A round is one turn for each player, clockwise. The game ends after the last round: {rounds}.",
    )
    yield Topic(
        "Winning and the final score",
        f"{WINNING} The most glory points wins, and every tied player is a winner. Leftover gold, sun and moon shards "
        "are worth nothing.",
        state.phase in ("scoring", "over") or scoring.unscored(state) != state.present,
    )
    yield from _faces(state)
    for key, feat in state.rules.feats.items():
        about = f"Island {feat.island}, costs {feat.cost.in_words}, worth {feat.glory} glory. {feat.text}".strip()
        yield Topic(feat.name, f"{about} Our ruling: {_FEAT_RULINGS[key]}" if key in _FEAT_RULINGS else about)


def reference(state: State) -> Iterator[Topic]:
    play = state.rules.play
    yield Topic(
        "Setup and the first player",
        "The youngest player goes first, and starts every round. Starting gold, in turn order: "
        f"{listed(play.starting_gold)}. Each feat's stack has one card for each player. The starting dice have "
        f"{'; and '.join(map(_die_faces, play.dice))}.",
    )
    yield Topic(
        "Two players",
        f"With 2 players, everyone takes {counted(play.blessings[2], 'blessing')} at the start of each turn, and "
        f"setup removes {counted(play.left_out[2], 'random face')} from each sanctuary pool.",
    )
    pools = sorted(state.rules.pools.values(), key=lambda pool: pool.gold)
    prices = (f"{pool.gold} gold: {'; '.join(face.in_prose for face in dict.fromkeys(pool.faces))}." for pool in pools)
    yield Topic("Sanctuary prices", " ".join(["What each die face costs in the temple.", *prices]))
    yield Topic(
        "Leaving the table",
        "Our rulings: a player who leaves takes no turn and rolls no dice. Their pawn, cards and faces stay, and any "
        "choice of theirs takes the usual answer. They cannot win unless they come back. Nobody new can join.",
    )
    yield Topic(
        "Our rulings for paying a roll",
        "Cerberus does not apply. Where a mirror can reach one price with or without a boar, it prefers your own boar "
        "and avoids an opponent's.",
    )
    if state.tower:
        yield Topic(
            "Our rulings for the tower",
            "You need the price of a card that is still on the island. A pawn on the portal is ousted before the roll, "
            "and both players' Bears score. A fight costs what the Minotaur would take. You must pay if some reading "
            "of the roll is affordable; Triton can still help, but you need not spend it. The prize comes afterwards, "
            "and a free roll is a win. A boar's owner gains only if you pay. Only the ousted player's Bear scores "
            "when the tower lands. You can fight twice in a turn: the second, with a new roll, is your extra action.",
        )


def _of_a_turn(state: State, is_fighting: bool) -> Iterator[Topic]:
    play, task = state.rules.play, state.task
    is_free = state.in_turn is not None and not task
    is_unbegun = is_free and not state.turn.actions
    has_reinforcements = any(state.rules.feats[key].when == "reinforcement" for key in state.hero.feats)
    is_gaining = isinstance(task, Rolling | Receiving | Gaining | ChoosingDie) and not is_fighting
    yield Topic("Turn order and steps", f"{'. '.join(turn_steps(state))}. You may skip or pass the action.", is_unbegun)
    yield Topic(
        "Divine blessings and minor blessings",
        "In a divine blessing you roll both dice and gain them. In a minor blessing you roll one die of your choice. "
        "Everyone rolls at the start of every player's turn. Our ruling: the gains go in turn order, from the "
        "active player.",
        is_gaining,
    )
    yield Topic(
        "The reserve's limit",
        f"A reserve (inventory) holds a maximum of {play.holds.in_prose}, and any glory. Resources and shards that you "
        "gain when it is full are lost. A Chest raises the limit.",
        isinstance(task, Gaining),
    )
    yield Topic(
        "Reinforcements",
        "On your own turn, after the blessings and before the action, you may use each of your reinforcement cards "
        "once, in any order. Two copies work twice.",
        is_unbegun and has_reinforcements,
    )
    yield Topic(
        "Offerings: buying faces",
        "One action buys as many die faces from the sanctuary as your gold pays for, but not the same face twice. "
        "Forge each one straight away.",
        is_unbegun or (is_free and bool(state.turn.offering)),
    )
    yield Topic(
        "Forging a face",
        "A new face replaces any face on either die, and is left showing. You cannot move or swap faces between "
        "dice, and an old face that was removed never goes back.",
        isinstance(task, Forging | Voyage),
    )
    yield Topic(
        "Heroic feats: buying cards",
        "One action buys one card: pay its cost in sun or moon shards, move your pawn to its island, and take its "
        "effect. You may buy the same card again, twice or more, until its stack is empty. Each copy works by itself.",
        is_unbegun,
    )
    yield Topic(
        "Ousting",
        "When your pawn lands on an occupied island, the other hero is ousted (kicked out, or expelled): that pawn "
        "goes home, and its player takes a blessing before your card takes effect. Otherwise a pawn stays where it is.",
    )
    yield Topic(
        "The extra action",
        f"Once a turn, you may pay a cost of {play.extra_action.in_prose} to take a second action: another offering "
        "or another feat.",
        is_free and state.turn.actions == 1,
    )


def _faces(state: State) -> Iterator[Topic]:
    special = state.rules.special
    shields = listed(f"{colour} {goods.in_words}" for colour, goods in special.shields.items())
    faces = {
        "Choice": "A face with a slash gives one of its resources, as you choose. A face with a plus gives them all.",
        "x3": "This multiplier triples the other die; of a choice, the one option taken. Alone, or beside another x3, "
        "it gives nothing.",
        "Mirror": "Copies a face that an opponent shows. Mirrors are resolved first, then choices, then shields. Our "
        "rulings: copying a mirror lets you copy what it could, your own other die included; with only mirrors in "
        "view, nothing. A face that a ship has just forged is what later mirrors see.",
        "Ship": f"Buys one face for {special.ship_discount} gold less, before or after the other die's gain.",
        "Shield": f"{special.shield_match.in_words} if the other die yields its resource, or else its own: {shields}.",
        "Boar": f"Gives {special.boar.in_prose}, and its card's owner {special.boar_owner.in_prose}. It is never "
        "replaced. Our rulings: with x3 the owner gains three times, with a choice each time. Boars are handed out "
        "as red, blue, yellow and green, in that order.",
    }
    return (Topic(f"{name} face", text) for name, text in faces.items())


def _tower(state: State) -> Iterator[Topic]:
    is_moving = isinstance(state.task, tower.Moving)
    is_rolling = tower.fighter(state) is not None and not is_moving
    yield Topic(
        "Fighting the Dice Tower",
        "A feat on its island needs a fight first, and you must be able to afford a card there. Roll both dice and "
        f"pay all that they show, to beat it and gain {tower.prize(state)} glory.",
        is_rolling or (state.phase == "play" and not state.keeps_turns),
    )
    yield Topic(
        "Losing to the tower",
        "If you cannot pay the whole roll, you pay nothing and lose the action, but not the turn. The tower and your "
        "pawn stay there.",
        is_rolling,
    )
    yield Topic(
        "Moving the tower",
        "After you win a fight, move the tower. A pawn where it lands is ousted, and takes a blessing. Your own pawn "
        "stays, and you may take one card that you can still afford, in the same action. Our ruling: the beaten "
        "tower may go to any other island.",
        is_moving,
    )


def checklist(state: State) -> list[str]:
    play, count = state.rules.play, len(state.players)
    if state.on_screen:
        return [
            "Nothing to lay out: the dice, reserves, sanctuary and islands are on screen.",
            "Each die has six faces and shows one of them, which is what a mirror can copy.",
        ]
    swaps = [feat.name for key, feat in state.rules.alternatives.items() if key in state.feats]
    feats = f"the standard ones, but {listed(swaps)}" if swaps else "the standard ones"
    if state.setup.options["feats"] == setup.RANDOM:
        feats = "those that are drawn" if state.tracks_part else "those drawn in the next step"
    gold = listed(f"{name} {play.starting_gold[seat]}" for seat, name in enumerate(state.players))
    left_out = play.left_out[count]
    items = [
        f"Put {count} cards of each feat on its island: {feats}.",
        f"Fill the sanctuary{f', and take {left_out} random faces out of each pool' if left_out else ''}.",
        f"Everyone takes a pawn, a reserve and two dice: {'; '.join(map(_die_faces, play.dice))}.",
        f"Starting gold: {gold}. The game has {counted(state.rounds, 'round')}.",
    ]
    return (
        [*items, f"Lay the Dice Tower over the portal of {state.rules.island_name(state.tower)}."]
        if state.tower
        else items
    )


def _die_faces(faces: tuple[Face, ...]) -> str:
    return ", ".join(f"{faces.count(face)}× {face.in_prose}" for face in dict.fromkeys(faces))
