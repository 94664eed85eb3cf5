import json
from pathlib import Path

import pytest

from tableside import registry
from tableside.engine.history.report import report
from tableside.storage import folders, reader

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.mark.parametrize("mode", registry.MODES)
def test_the_sample_is_a_finished_game_by_todays_rules(mode):
    save = reader.read(folders.sample(mode))
    assert (save.session.game.finished, save.header["origin"]) == (True, "sample")
    assert save.notices == []


# A frozen save stands for those on players' disks. Once released it is never written again.
@pytest.mark.parametrize("mode", registry.MODES)
def test_each_mode_has_a_frozen_save(mode):
    assert mode in {json.loads(path.read_bytes().splitlines()[0])["mode"] for path in FROZEN.glob("*.jsonl")}


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_frozen_save_opens_whole_with_its_result(path):
    save = reader.read(path)
    found = report(save.session.head)
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert save.notices == []
    assert {key: found[key] for key in ("moves", "finished", "winners")} == expected["result"]
    assert {name: found["values"][name] for name in expected["values"]} == expected["values"]
