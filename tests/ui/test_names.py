import pytest

from tableside.ui.kit.names import name_of


@pytest.mark.parametrize(
    ("players", "width", "shown"),
    [
        (["Ann", "Bartholomew Jones"], 12, ["Ann", "Bartholomew"]),
        (["Alexandra Smith", "Alexandra Jones"], 12, ["Alexandra S", "Alexandra J"]),
        (["Alexandra Smith", "Alexandra Jones"], 10, ["Alex…Smith", "Alex…Jones"]),
        (["Ann", "Bartholomew Jones III"], 10, ["Ann", "Bartholom…"]),
        (["Computer 1", "Computer 2"], 8, ["Com…1", "Com…2"]),
    ],
)
def test_long_names_are_still_told_apart(players, width, shown):
    assert [name_of(players, seat, width) for seat in range(len(players))] == shown
