"""Return to Dark Tower with Expeditions."""

from tableside.engine import Box, Listing, Title

TITLE = Title(
    __name__,
    "dark-tower",
    ("base", "board", "expeditions", "practice-board"),
    Box("Return to Dark Tower", 256680, 2022),
    Box("Return to Dark Tower: Expeditions", 451701),
    editors={"boards": "screen.board_editor:of_an_entered_board"},
    describers={"boards": "description.entered_board:of_an_entered_board"},
)

LISTINGS = (
    Listing(
        id="dark-tower",
        name="Return to Dark Tower",
        key="e",
        title=TITLE,
        players=(1, 4),
        blurb="Expeditions: torments, supply and spoils",
        mode="mode:DarkTower",
        board="screen.board:DarkTowerBoard",
        best=None,
        role="Hero",
        revision=2,
    ),
)
