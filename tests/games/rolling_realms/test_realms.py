"""Each drawn realm. `mark` gives every die a turn of its own, so that only the realm's rule is in question."""

import pytest

from tests.playing import on_screen, purse


def realm(name, **resources):
    game = on_screen(f"{name} pendulum society", **resources)

    def begin(die, other):
        game.play(*([] if game.game.prompt.default == "roll" else ["end"]), "fix turn 0", f"roll {die} {other}")

    def mark(*marks, other=None):
        for mark in marks:
            die = int(mark[0])
            begin(die, other or die % 6 + 1)
            game.play(f"mark {name} {mark}")
        return purse(game), game[f"Ann.stars.{name}"]

    def refuses(mark, saying, kind="objection", other=None):
        begin(int(mark[0]), other or int(mark[0]) % 6 + 1)
        game.refuses(f"mark {name} {mark}", kind, saying)

    return game, mark, refuses


def test_castles_are_built_with_ever_lower_numbers():
    _, mark, refuses = realm("castles")
    mark("4 d")
    refuses("4 d", "lower")
    refuses("5 d", "lower")
    assert mark("3 d", "1 d") == ("HC", 1)  # the ground floor is d and a door
    refuses("1 d", "full")
    refuses("1 z", "no place", "unknown")


def test_a_castles_door_is_filled_and_bears_any_number():
    _, mark, _ = realm("castles")
    assert mark("6 d") == ("", 1)
    assert mark("6 e", "5 e") == ("CC", 1)


def test_full_castles_pay_every_column_and_six_stars():
    _, mark, _ = realm("castles")
    assert mark("1 a", "6 c") == ("P", 1)
    assert mark("6 b", "5 c") == ("PHH", 2)
    assert mark("5 b", "6 d", "5 d", "4 d", "6 e", "5 e") == ("PPPHHHCCC", 6)


def test_equal_numbers_may_touch_only_at_a_corner_of_the_cities():
    _, mark, refuses = realm("cities")
    mark("3 b2", "3 a1")
    refuses("3 b3", "share an edge")
    refuses("4 a1", "already holds")
    refuses("4 d1", "no square", "unknown")


@pytest.mark.parametrize(
    ("line", "pay"),
    [
        ("a1 b1 c1", "PC"),
        ("a2 b2 c2", "HC"),
        ("a3 b3 c3", "PH"),
        ("a1 a2 a3", "PP"),
        ("b1 b2 b3", "CC"),
        ("c1 c2 c3", "HH"),
    ],
)
def test_a_full_line_of_the_cities_pays(line, pay):
    _, mark, _ = realm("cities")
    assert mark(*(f"{die} {cell}" for die, cell in enumerate(line.split(), 1)))[0] == pay


def test_the_cities_score_no_more_than_the_weaker_other_realm():
    game, mark, _ = realm("cities")
    assert mark("1 a1", "2 b2", "3 c3")[1] == 0
    assert game.play("fix Ann.stars.pendulum 5", "fix Ann.stars.society 2")["Ann.stars.cities"] == 2
    assert game.play("fix Ann.stars.society 6")["Ann.stars.cities"] == 3


def test_a_charterstone_building_pays_and_takes_the_other_die_without_using_it():
    game, mark, refuses = realm("charterstone")
    assert mark("1 building", other=5) == ("P", 0)
    assert (game.log[-1], game["Ann.dice"]) == ("mark charterstone 1 building:5", "5")
    assert mark("4 building", "6 building", other=5) == ("PHC", 0)
    refuses("4 building", "already marked")
    refuses("2 building:6", "other rolled die")
    refuses("3 crates", "No unmarked crate")
    assert mark("5 crates") == ("PHC", 3)
    refuses("5 crates", "No unmarked crate")


def test_an_extra_die_in_charterstone_may_write_either_rolled_value():
    game = on_screen("charterstone scythe wingspan", roll="3 5", coins=1).play("create 1")
    game.refuses("mark charterstone 1 building", "malformed", "building:3 or building:5")
    assert purse(game.play("mark charterstone 1 building:3")) == "P"


def test_euphoria_pays_by_the_areas_sum():
    _, mark, refuses = realm("euphoria")
    assert mark("3 left") == ("C", 0)
    assert mark("1 left", "6 left") == ("C", 2)  # sums of 4 and 10
    refuses("6 left", "already marked")
    refuses("2 left", "left:hearts or left:pumpkins", "malformed")
    assert mark("2 left:hearts", "4 left:pumpkins") == ("PHC", 2)


def test_euphoria_takes_one_die_in_both_areas_after_a_pair():
    game, mark, refuses = realm("euphoria")
    refuses("5 both", "pair")
    assert mark("5 both", other=5) == ("", 2)
    assert game["Ann.dice"] == "5"
    assert mark("6 both:hearts:pumpkins", other=6) == ("PH", 2)


def test_euphoria_gives_six_stars_at_most():
    _, mark, _ = realm("euphoria")
    assert mark(*(f"{die} {area}" for area in ("left", "right") for die in (4, 1, 2, 3)))[1] == 6


def test_my_little_scythe_adds_a_coin_for_a_number_in_both_rings():
    _, mark, refuses = realm("my-little-scythe")
    assert mark("2 pumpkins", "3 hearts") == ("PH", 0)
    assert mark("2 hearts") == ("PHHC", 0)
    refuses("2 hearts", "already marked")


def test_my_little_scythe_counts_resources_earned_anywhere_and_spent():
    game = on_screen("my-little-scythe scythe wingspan", "loan", "3 5").play("fix Ann.earned.pumpkins 3")
    game.play("use loan", "mark scythe 3 top", "adjust 5 4")
    assert game["Ann.stars.my-little-scythe"] == 0
    assert game.play("mark little 4 pumpkins")["Ann.stars.my-little-scythe"] == 2


@pytest.mark.parametrize(
    ("top", "pays", "bottom", "costs"),
    [
        (1, "C", 5, "hearts"),
        (2, "H", 6, "pumpkins"),
        (3, "P", 2, "coins"),
        (4, "C", 1, "pumpkins"),
        (5, "H", 4, "coins"),
        (6, "P", 3, "hearts"),
    ],
)
def test_a_scythe_column_pays_above_and_costs_below(top, pays, bottom, costs):
    game, mark, refuses = realm("scythe")
    refuses(f"{bottom} bottom", "costs 1")
    refuses(f"{top} both", "costs 1")
    game.play(f"fix Ann.{costs} 1")
    assert mark(f"{top} both") == (pays, 1)
    refuses(f"{top} top", "already marked")
    refuses(f"{bottom} bottom", "already marked")
    assert realm("scythe", **{costs: 1})[1](f"{bottom} bottom") == ("", 1)


def test_a_tapestry_shape_may_be_turned_but_not_changed_or_overlap():
    _, mark, refuses = realm("tapestry")
    refuses("3 a1+b1+c1", "not the shape")
    refuses("2 a2+b2", "covers 1 shaded cell")
    refuses("1 g1", "no square", "unknown")
    assert mark("3 a1+b1+a2") == ("P", 0)
    assert mark("4 b5+c5+d5+c6", "6 c1+d1+e1+d2+e2+e3") == ("PC", 0)  # the 4 fills the block around d6


def test_a_row_or_column_of_tapestry_blocks_is_a_star():
    _, mark, _ = realm("tapestry")
    assert mark("3 a1+b1+a2", "2 c1+d1", "2 c2+d2", "3 e1+e2+f2") == ("PHC", 1)
    assert mark("2 a3+b3", "2 a4+b4", "3 a5+b5+b6") == ("PHHCC", 2)


def test_an_order_may_be_filled_with_more_than_it_asks_for():
    game, mark, refuses = realm("viticulture")
    mark("5 grape")
    refuses("4 10:5", "at least 10")
    assert mark("6 10") == ("P", 2)
    assert game.log[-1] == "mark viticulture 6 10:5"


def test_a_0_completes_an_order_but_is_no_grape():
    game = on_screen("viticulture scythe tapestry", "difference", "4 1").play("mark viticulture 4 grape", "end")
    game.play("roll 6 1", "mark viticulture 6 grape", "end", "roll 2 2", "use difference pay=coins")
    game.refuses("mark viticulture 0 grape", saying="no grape 0").play("mark viticulture 0 10")
    assert (game["Ann.stars.viticulture"], game.log[-1]) == (2, "mark viticulture 0 10:4+6")


def test_a_pair_opens_both_areas_only_for_its_own_number():
    game = on_screen("euphoria scythe tapestry", roll="3 3", pumpkins=2).play("adjust 3 4")
    game.refuses("mark euphoria 4 both", saying="rolled pair").play("mark euphoria 3 both")
    assert game["Ann.coins"] == 2


def test_an_order_is_the_die_and_picked_grapes():
    game, mark, refuses = realm("viticulture")
    assert mark("1 grape", "4 grape", "5 grape") == ("PHC", 0)
    refuses("4 grape", "already picked")
    refuses("1 12", "at least 12")
    refuses("5 10", "10:5 or 10:1+4", "malformed")
    assert mark("5 10:1+4") == ("PHC", 2)
    refuses("5 10:5", "already filled")
    refuses("6 11:1+4", "picked and unused")
    assert mark("6 11") == ("PHC", 4)
    assert game.log[-1] == "mark viticulture 6 11:5"


@pytest.mark.parametrize(
    ("bird", "dice", "pay", "stars"),
    [(7, "124", "PC", 2), (7, "125", "PC", 1), (12, "444", "HC", 2), (16, "655", "PH", 2), (7, "34", "PC", 0)],
)
def test_a_bird_pays_each_square_and_a_star_for_its_exact_wingspan(bird, dice, pay, stars):
    _, mark, _ = realm("wingspan")
    assert mark(*(f"{die} {bird}" for die in dice)) == (pay, stars)


def test_a_full_bird_takes_no_more():
    _, mark, refuses = realm("wingspan")
    mark("1 7", "1 7", "1 7")
    refuses("1 7", "full")


def test_a_realm_on_paper_pays_what_the_player_says():
    game = on_screen("pendulum scythe wingspan", roll="3 5", coins=1)
    game.refuses("mark pendulum 3 top", "malformed", "on paper").refuses("mark pendulum 3 stars=7", saying="6 stars")
    game.refuses("mark scythe 3 top gain=hearts", "malformed", "on screen")
    game.play("mark pendulum 3 gain=hearts,hearts spend=coins stars=2")
    assert (purse(game), game["Ann.stars.pendulum"]) == ("HH", 2)
    game.refuses("mark pendulum 5", saying="one die a turn")


@pytest.mark.parametrize(
    ("name", "where", "pays"), [("charterstone", "building", "PPHHCC"), ("viticulture", "grape", "HHCCPP")]
)
def test_each_building_and_each_grape_pays_its_own_resource(name, where, pays):
    assert "".join(realm(name)[1](f"{die} {where}")[0] for die in range(1, 7)) == pays


def test_the_cities_give_six_stars_at_most():
    game, mark, _ = realm("cities")
    game.play("fix Ann.stars.pendulum 9", "fix Ann.stars.society 9")
    assert mark("1 a1", "2 b1", "3 c1", "4 a2", "5 b2", "6 c2", "1 a3")[1] == 6


def test_full_rings_earn_six_of_each_resource_for_six_stars():
    _, mark, _ = realm("my-little-scythe")
    assert mark(*(f"{die} pumpkins" for die in range(1, 7))) == ("P" * 6, 2)
    assert mark(*(f"{die} hearts" for die in range(1, 6)))[1] == 2
    assert mark("6 hearts") == ("P" * 6 + "H" * 6 + "C" * 6, 6)


@pytest.mark.parametrize(
    ("cells", "pay"),
    [
        ("a1 b1 a2", "P"),
        ("c1 d1 c2 d2", "H"),
        ("e1 e2 f2", "C"),
        ("a3 b3 a4 b4", "C"),
        ("d3 c4 d4", "P"),
        ("e3 f3 e4", "H"),
        ("a5 b5 b6", "H"),
        ("c5 d5 c6", "C"),
        ("e5 f5 e6 f6", "P"),
    ],
)
def test_each_tapestry_block_pays_when_its_last_cell_is_shaded(cells, pay):
    _, mark, _ = realm("tapestry")
    *first, last = (f"1 {cell}" for cell in cells.split())
    assert (mark(*first), mark(last)) == (("", 0), (pay, 0))


@pytest.mark.parametrize("cells", ["a3+a4+a5+b5+c5", "c1+d1+e1+e2+e3"])
def test_a_tapestry_5_is_a_corner_of_five_cells(cells):
    game, mark, refuses = realm("tapestry")
    refuses(f"6 {cells}", "not the shape")
    mark(f"5 {cells}")
    assert game["Ann.dice"] == "6"


def test_the_three_orders_are_six_stars():
    _, mark, _ = realm("viticulture")
    assert mark("4 grape", "5 grape", "6 grape", "6 10:4", "6 11:5", "6 12:6")[1] == 6


@pytest.mark.parametrize(
    ("name", "mark", "saying"),
    [
        ("tapestry", "1 a1+a1", "twice"),
        ("viticulture", "2 10:4+4", "twice"),
        ("viticulture", "4 grape:3", "just grape"),
        ("charterstone", "4 crates:3", "just crates"),
    ],
)
def test_no_part_of_a_place_is_silently_dropped(name, mark, saying):
    realm(name)[2](mark, saying, "malformed")
