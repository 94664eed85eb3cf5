"""The moves of Return to Dark Tower."""

from tableside.games.dark_tower.moves.board_editing import DrawSpace, Edit, EraseSpace, Link, MarkBoard, ShiftSpace
from tableside.games.dark_tower.moves.expedition import (
    Advance,
    Card,
    Commit,
    Discard,
    Lift,
    PlaceSite,
    PlayersAdvance,
    PlayersCommit,
    Reclaim,
    Share,
)
from tableside.games.dark_tower.moves.fields import Gaining
from tableside.games.dark_tower.moves.holdings import Corrupt, Drop, Gain, Lose, Spend, Trade
from tableside.games.dark_tower.moves.setup import (
    ChooseExpedition,
    ChooseHero,
    Foes,
    Home,
    Market,
    NameVirtues,
    NoteTorment,
    PathToken,
    PickTorment,
    Ready,
)
from tableside.games.dark_tower.moves.sites import Altar, Invoke, Menhir, Statue, Workshop
from tableside.games.dark_tower.moves.skulls import Fall, OnBuilding, Place, Remove
from tableside.games.dark_tower.moves.turn import (
    Battle,
    Cleanse,
    Double,
    End,
    EndMonth,
    Finish,
    Lock,
    Quest,
    Reinforce,
    Step,
    TakeBanner,
    Upgrade,
)

__all__ = [
    "Advance", "Altar", "Battle", "Card", "ChooseExpedition", "ChooseHero", "Cleanse", "Commit", "Corrupt",
    "Discard", "Double", "DrawSpace", "Drop", "Edit", "End", "EndMonth", "EraseSpace", "Fall", "Finish", "Foes",
    "Gain", "Gaining", "Home", "Invoke", "Lift", "Link", "Lock", "Lose", "MarkBoard", "Market", "Menhir",
    "NameVirtues", "NoteTorment", "OnBuilding", "PathToken", "PickTorment", "Place", "PlaceSite", "PlayersAdvance",
    "PlayersCommit", "Quest", "Ready", "Reclaim", "Reinforce", "Remove", "Share", "ShiftSpace", "Spend", "Statue",
    "Step", "TakeBanner", "Trade", "Upgrade", "Workshop",
]  # fmt: skip
