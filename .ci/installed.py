"""Play every mode with an installed tableside, away from the checkout."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

from tableside.ui.app import Tableside


def tableside(*arguments):
    return subprocess.check_output([Path(sys.executable).with_name("tableside"), *arguments], text=True)


async def open_the_app(save):
    app = Tableside(lambda app: app.resume(save))
    async with app.run_test() as pilot:
        await pilot.pause()
        assert app.sitting.game.finished
    app.sitting.close()


for mode in (mode["id"] for mode in json.loads(tableside("modes", "--json"))):
    save = Path(f"{mode}.jsonl")
    tableside("simulate", mode, "--save", save)
    for game in (save, mode):
        assert json.loads(tableside("replay", game, "--json"))["finished"]
    asyncio.run(open_the_app(save))
    print(f"The installed wheel plays {mode} and replays its sample.")
