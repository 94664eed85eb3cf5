"""The realms that can be played on screen: one model for each kind of card, with its rules."""

from typing import Annotated

from pydantic import Field

from tableside.games.rolling_realms.layouts.castles import Castles
from tableside.games.rolling_realms.layouts.charterstone import Charterstone
from tableside.games.rolling_realms.layouts.cities import Cities
from tableside.games.rolling_realms.layouts.euphoria import Euphoria
from tableside.games.rolling_realms.layouts.rings import Rings
from tableside.games.rolling_realms.layouts.scythe import Scythe
from tableside.games.rolling_realms.layouts.tapestry import Tapestry
from tableside.games.rolling_realms.layouts.viticulture import Viticulture
from tableside.games.rolling_realms.layouts.wingspan import Wingspan

AnyLayout = Annotated[
    Castles | Charterstone | Cities | Euphoria | Rings | Scythe | Tapestry | Viticulture | Wingspan,
    Field(discriminator="kind"),
]
