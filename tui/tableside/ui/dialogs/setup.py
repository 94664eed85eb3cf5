"""The form that starts a game."""

import random
from collections.abc import Callable

from tableside.games import catalog
from tableside.storage import rulesets, settings, starting
from tableside.storage.sitting import Sitting
from tableside.ui.dialogs.fields import YES, ChoiceField, Field, TextField, toggle
from tableside.ui.dialogs.form import Answers, Form

_PLAYERS, _FIRST, _DRAWN = "players", "first player", "drawn"


def setup_form(listing: catalog.Listing, started: Callable[[Sitting], object]) -> Form:
    fewest, most = listing.players
    options = listing.load().options(rulesets.resolve(listing).rules)
    last_options, last_players = settings.last_options(listing.id), settings.last_players(listing.id)[:most]
    unnamed = starting.unnamed_players(listing)
    fields: list[Field] = [
        TextField(_PLAYERS, "Player" if most == 1 else "Players", ", ".join(last_players), hint=", ".join(unnamed))
    ]
    if most > 1:
        fields.append(ChoiceField(_FIRST, "Who starts", {"listed": "the first named", _DRAWN: "draw"}))
    fields += [
        ChoiceField(option.key, option.label, option.choices, last_options.get(option.key, option.default))
        for option in options
    ]
    extras = listing.title.extras
    fields += [toggle(name, label, last_options.get(name) == YES) for name, label in extras.items()]

    def start(given: Answers) -> None:
        named = [name.strip() for name in given[_PLAYERS].split(",") if name.strip()]
        players, chosen = named or unnamed, {option.key: given[option.key] for option in options}
        first = random.randrange(len(players)) if given.get(_FIRST) == _DRAWN else 0
        sitting = Sitting.new(
            listing.id, players[first:] + players[:first], chosen, [name for name in extras if given[name] == YES]
        )
        sitting.save_in_library()
        settings.remember_setup(listing.id, named, chosen | {name: given[name] for name in extras})
        started(sitting)

    intro = (
        listing.blurb + "." if most == 1 else f"Type {fewest} to {most} names in seat order, with commas between them."
    )
    return Form(listing.name, fields, start, intro=intro, verb="Start")
