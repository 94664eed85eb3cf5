"""Heroscape on the Bloodred River. The figures stand on the table, so this tracks armies and not positions."""

from tableside.engine import Box, Listing, Title

TITLE = Title(
    __name__,
    "heroscape",
    ("classic", "powers", "other-sets", "bloodred-river", "bloodred-river-pieces", "cards-by-box"),
    Box("Heroscape Master Set: Rise of the Valkyrie", 11170, 2004),
    extras={
        "marvel": ("Marvel cards", "Adds the cards of the Marvel set."),
        "renegade": ("Current publisher's cards", "Adds the cards that Renegade has published."),
        "renegade-points": ("Current prices", "Ten classic cards cost what the current publisher asks."),
    },
)

LISTINGS = (
    Listing(
        id="treacherous-crossing",
        name="Treacherous Crossing",
        key="x",
        title=TITLE,
        players=(2, 4),
        blurb="Heroscape on the Bloodred River's thin ice",
        mode="mode:TreacherousCrossing",
        board="screen.board:HeroscapeBoard",
        has_teams=True,
        role="Army",
        revision=2,
    ),
    Listing(
        id="struggle-for-reinforcements",
        name="Struggle for Reinforcements",
        key="f",
        title=TITLE,
        players=(2, 4),
        blurb="Heroscape, with two cards arriving each round",
        mode="mode:StruggleForReinforcements",
        board="screen.board:HeroscapeBoard",
        has_teams=True,
        role="Army",
        revision=2,
    ),
)
