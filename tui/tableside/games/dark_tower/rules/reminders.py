"""What applies now: the hero's own rules, the torments, the sites, and the ways to lose that are near."""

from collections.abc import Iterator

from tableside.engine import counted, listed
from tableside.games.dark_tower.components.moments import MOMENTS
from tableside.games.dark_tower.rules import expedition, geography, heroes, routes, sites, supply, turns
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State, Toll

Reminder = tuple[str, str]
"""A heading and its text."""

_FEW_SKULLS = 3


def torment_name(state: State, slot: str) -> str:
    if slot not in FOE_SLOTS:
        return f"Global torment {slot.removeprefix('global')}"
    foes = (state.rules.foes[foe] for foe in state.foes or ())
    unnamed = "Adversary" if slot == "adversary" else f"Level {slot[-1]} foe"
    return next((foe.name for foe in foes if foe.slot == slot), unnamed)


def tile_name(state: State, slot: str) -> str:
    """Empty for a torment that is known only by what it does."""
    torment = state.torments[slot]
    name = state.rules.torments[torment.tile].name if torment.tile else ""
    return "" if name == torment.text or name.endswith("…") else name


def torment_title(state: State, slot: str) -> str:
    """Its own name where it has one, with its foe."""
    name, where = tile_name(state, slot), torment_name(state, slot)
    return f"{name} ({where})" if name and slot in FOE_SLOTS else name or where


def as_a_sentence(text: str) -> str:
    """A player's own words may lack the full stop."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def with_moment(heading: str, moment: str) -> str:
    return heading if moment in ("any", "drawn") else f"{heading}, {MOMENTS[moment]}"


def torments(state: State) -> Iterator[Reminder]:
    """A reminder for each torment. Those without a note share a line."""
    bare = {slot: torment for slot, torment in state.torments.items() if not torment.text}
    parts = [f"{torment_name(state, slot)} {torment.grade}" for slot, torment in bare.items() if slot in FOE_SLOTS]
    if everyone := sum(slot not in FOE_SLOTS for slot in bare):
        parts.append(f"{everyone} global")
    for slot, torment in state.torments.items():
        if torment.text:
            yield with_moment(torment_title(state, slot), torment.moment), torment.text
    if parts:
        yield "Torments", ", ".join(parts) + "."


def of_the_hero(state: State, seat: int) -> Iterator[Reminder]:
    hero, card, rules = state.heroes[seat], state.card(seat), state.rules
    now = ""
    if card.banner.kind == "ship":
        now = f" It is at {rules.spaces[state.ship].name}." if state.ship else " Its place is not noted."
    elif card.banner.range == "virtues":
        now = f" Now {heroes.banner_range(state, seat)}."
    yield "Banner", card.banner.text + now
    for key in hero.virtues:
        virtue = card.virtues[key]
        tokens = f" {counted(heroes.upgrades_left(state), 'token')} left." if virtue.upgrades else ""
        yield state.virtue_name(seat, key), (virtue.text or "See its tile.") + tokens
    if hero.home:
        yield "Champion", f"{rules.hero.champion} in {rules.kingdoms[hero.home].champion}."
    for gear in hero.gear:
        yield rules.gear[gear.type].name + (" (upgraded)" if gear.is_upgraded else ""), rules.gear[gear.type].text
    yield from kept_cards(state, seat)


def kept_cards(state: State, seat: int | None) -> Iterator[Reminder]:
    for card in (state.rules.rewards[key] for key, holder in state.cards if holder == seat):
        yield with_moment(card.name, card.moment), card.text or "See its card."


def of_the_turn(state: State) -> Iterator[Reminder]:
    if state.turn.has_every_terrain:
        yield "Terrain", "The space where you paid has every terrain this turn."
    if terrain := state.turn.terrain:
        is_champion = terrain == state.rules.kingdoms[state.hero.home or ""].champion
        yield (
            "Terrain",
            f"The space is {terrain}{', your champion terrain,' if is_champion else ''} until the skull drop.",
        )


def of_the_sites(state: State) -> Iterator[Reminder]:
    token = state.site_token
    if state.sites and token:
        yield token.name, token.text
    for number, site in enumerate(state.sites if state.has_expedition else (), 1):
        held = f"; {counted(site.skulls, 'skull')}" if token and token.holds else ""
        yield f"Site {number}", f"{sites.place(state, site)}{held}."


def of_the_route(state: State) -> Iterator[Reminder]:
    board = state.described_board
    if not board or state.expedition.status == "home":
        return
    if board.partial:
        yield "Partial board", "plans use only the spaces that are known."
    if route := routes.way_home(state, board):
        short = "" if supply.at_most(state).covers(route.stock) else ", which the supply lacks"
        cost = turns.toll_in_words(Toll(route.stock, route.skulls))
        via = f" via {route.spaces[0]}" if route.spaces[1:] else ""
        price = f"for {cost}{short}" if any(route.stock) or route.skulls else "at no cost"
        yield "Way home", f"{counted(len(route.spaces), 'step')}{via}, {price}."
    rewards = listed(routes.rewards_in_reach(state, board))
    if supply.is_known(state):
        yield "In reach and back", f"{rewards or 'no reward yet'}."
    elif rewards:
        yield "In reach and back", f"at least {rewards}."
    if unknown := expedition.unknown_tokens(state):
        yield "Counted as free", f"{counted(len(unknown), 'path token')} not entered."


def dangers(state: State) -> Iterator[str]:
    if state.month == state.rules.play.months and not state.tracks_part:
        yield "When this month ends, all lose."
    if not state.on_screen:
        return
    if not (left := state.skulls.supply):
        yield "The supply has no skull: unless one returns, this turn's drop loses the game."
    elif left <= _FEW_SKULLS:
        yield f"The supply is down to {counted(left, 'skull')}."
    for seat, hero in enumerate(state.heroes):
        if hero.corruptions == state.limit(seat, "corruptions") and seat in state.present:
            at_home = geography.buildings(state.rules, hero.home)
            full = [key for key in at_home if state.skulls.on.get(key, 0) >= state.rules.play.building_holds]
            cause = f", as a skull on the {geography.building_name(state.rules, full[0])} would bring" if full else ""
            yield f"One more corruption for {state.players[seat]} loses the game{cause}."


def of_unknown_gear(state: State) -> Iterator[Reminder]:
    """How to find the new gear whose name we lack."""
    gear = state.rules.gear
    unknown = [gear[key].name for key in state.market if gear[key].new and not gear[key].text]
    if unknown:
        known = listed((facts.name for facts in gear.values() if facts.new and facts.text), "or")
        yield "Unnamed gear", f"For {listed(unknown)}, take new gear other than {known or 'the rest'}."


def torments_to_draw(state: State) -> str:
    grades = [
        f"{torment.grade} for {torment_name(state, slot)}"
        for slot, torment in state.torments.items()
        if slot in FOE_SLOTS
    ]
    everyone = len(state.torments) - len(grades)
    return f"{listed([*grades, f'{everyone} global'] if everyone else grades)}."


def to_lay_out(state: State) -> Iterator[Reminder]:
    """Reminders for the last step of setup."""
    rules = state.rules
    if token := state.site_token:
        yield (
            rules.expeditions[state.destination or ""].name,
            f"Mover on the start; random path tokens face up; reward and {token.name} tokens on their icons; shuffle "
            "both reward decks.",
        )
    if state.torments:
        yield "Draw torments", torments_to_draw(state)
    yield "Gear", f"{listed(rules.gear[key].name for key in state.market)}."
    cards = (
        (name, rules.heroes[hero.card]) for name, hero in zip(state.players, state.heroes, strict=True) if hero.card
    )
    yield from ((name, card.setup) for name, card in cards if card.setup)
    if state.on_screen:
        yield "Skulls", "Enter the first ones where the game's app puts them."


def for_the_prompt(state: State, is_last_step_of_setup: bool) -> list[str]:
    """All that applies now, as lines of text."""
    of_the_expedition = [*of_the_sites(state), *of_the_route(state)] if state.phase != "setup" else []
    if state.tracks_part:
        notes = [*torments(state), *kept_cards(state, None), *of_the_expedition]
    elif state.phase == "setup":
        notes = [*to_lay_out(state)] if is_last_step_of_setup else []
    else:
        notes = [*of_the_turn(state), *of_the_hero(state, state.seat), *torments(state), *of_the_expedition]
    return [*(() if state.tracks_part else dangers(state)), *(f"{heading}: {text}" for heading, text in notes)]
