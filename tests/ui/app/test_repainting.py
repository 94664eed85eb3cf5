"""What is sent to the terminal, which the other tests' view of the screen does not show."""

import shutil

from tableside.storage import folders
from tableside.ui.kit.widgets.drawing import Drawing
from tests.driving import repainted_and_fresh, running
from tests.playing import drawn


async def test_a_panel_that_comes_back_is_painted(tmp_path, monkeypatch):
    save, painted = shutil.copy(folders.sample("minigolf"), tmp_path / "course.jsonl"), []
    async with running(opening=lambda app: app.resume(save), size=(160, 48), every_frame=True) as player:
        app = player.app
        hidden = next(panel for panel in app.screen.query(Drawing) if not panel.is_on_screen)
        hidden.refresh()  # which marks Textual's map as out of date
        await player.pilot.pause()
        monkeypatch.setattr(app, "_display", lambda _, rows: rows and painted.append(rows.render_segments(app.console)))
        await player.press("u")
        assert "Hole 18 · par 2" in "".join(painted)


async def test_a_chart_that_comes_back_fills_its_height_again():
    repainted, fresh = await repainted_and_fresh(drawn(), ["score Ann total=9", "stop", "undo", "stop"])
    assert repainted == fresh
