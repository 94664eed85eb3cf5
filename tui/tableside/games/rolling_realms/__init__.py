"""Rolling Realms with Risky Rewards, its Minigolf course and its Realmiverse campaign."""

from tableside.engine import Box, Listing, Title
from tableside.games.rolling_realms.components import course_codes

MOST_PLAYERS = 12

TITLE = Title(
    __name__,
    "rolling-realms",
    ("base", "risky-rewards"),
    Box("Rolling Realms", 305682, 2021),
    Box("Rolling Realms: Risky Rewards", 397214, off_with=("rewards=0", "rewards=no")),
)

LISTINGS = (
    Listing(
        id="rolling-realms",
        name="Rolling Realms",
        key="r",
        title=TITLE,
        players=(1, MOST_PLAYERS),
        blurb="Three rounds of realms, with Risky Rewards",
        mode="mode.standard.mode:RollingRealms",
        board="screen.standard_board:RollingRealmsBoard",
        unit="stars",
        revision=2,
    ),
    Listing(
        id="minigolf",
        name="Minigolf",
        key="m",
        title=TITLE,
        players=(1, 1),
        blurb="Solo Rolling Realms: 18 holes on one card",
        mode="mode.minigolf.mode:Minigolf",
        board="screen.minigolf.board:MinigolfBoard",
        campaign="course",
        best="lowest",
        unit="strokes",
        restart_key="n",
        edition=course_codes.short_name,
        revision=2,
    ),
    Listing(
        id="realmiverse",
        name="Beyond the Realmiverse",
        key="b",
        title=TITLE,
        players=(1, 1),
        blurb="Solo Rolling Realms: a campaign in 4 chapters",
        mode="mode.realmiverse.mode:Realmiverse",
        board="screen.realmiverse_board:RealmiverseBoard",
        campaign="campaign",
        best="lowest",
        unit="plays",
        restart_key="w",
        revision=2,
    ),
)
