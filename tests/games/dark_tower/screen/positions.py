"""Positions for the screen's tests, and ways to read the screen."""

import re

import pytest

from tableside.ui.kit.lettering import large
from tests.playing import new

NEW_HEROES = "mariner,ascetic,tinkerer,druid"
LONG_NAMES = "Bartholomew Featherstonehaugh III,山田太郎山田太郎山田太郎,Al[/]ex,Di"
FULL = (160, 48)

both_pieces = pytest.mark.parametrize("pieces", ["table", "screen"])


def at_setup(players="Ann,Bob,Cy,Di", expedition="umberwood", heroes=NEW_HEROES, **options):
    return new("dark-tower", players, expedition=expedition, heroes=heroes, **options).reach("ready")


def started(**options):
    """Ann the Mariner is in turn; Bob is the Ascetic, Cy the Tinkerer and Di the Druid."""
    return at_setup(**options).play("ready")


def with_a_site(expedition):
    """It is Bob's turn, and a site stands in the north."""
    game = started(expedition=expedition, pieces="screen")
    return game.play("advance site", "advance start", "end", "site dayside fivepint greenbridge", "end")


def described(tmp_path, spaces, links, one_way=()):
    path = tmp_path / "board.toml"
    lines = ['game = "dark-tower"', 'name = "Mine"', "[boards.mine]", 'name = "Mine"', 'expedition = "umberwood"']
    lines += [f"links = {[*map(list, links)]}", f"one_way = {[*map(list, one_way)]}", "[boards.mine.spaces]"]
    lines += [f'"{key}" = {{ kind = "{kind}", at = {list(at)} }}' for key, (kind, at) in spaces.items()]
    path.write_text("\n".join(lines), encoding="utf-8")
    return [str(path)]


def words(player):
    return " ".join(re.sub("[│┃]", " ", player.text).split())


def is_whole(player):
    """Whether every box that begins on the screen also ends there."""
    corners = [sum(map(player.text.count, pair)) for pair in ("╭┏", "╮┓", "╰┗", "╯┛")]
    return len(set(corners)) == 1


def shows_counts(player, *counts):
    """Whether these numbers stand side by side in large digits."""
    rows = [" +".join(re.escape(large(str(count))[row]) for count in counts) for row in range(3)]
    return any(
        all(re.search(rows[row], player.rows[top + row]) for row in range(3)) for top in range(len(player.rows) - 2)
    )


def key_of(player, label):
    return re.search(rf"(\S) › {label}", player.text)[1]
