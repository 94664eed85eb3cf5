"""Every form of every mode gives one result, whether it is filled by digits, arrows, Tab or clicks."""

import pytest

from tableside.ui.kit.dialogs.fields import ChoiceField, NumberField, TextField
from tests.driving import running
from tests.games.small_world.playing import at_the_table
from tests.lengths import length
from tests.playing import drawn, new, on_screen

KEYPAD = " 1   2   3   4   5   6   7   8   9   0 "


def course():
    return new("minigolf", "Ann")


def campaign(chapter):
    return new("realmiverse", "Ann").play(f"fix chapter {chapter}", "rewards loan wild")


def armies(mode="treacherous-crossing"):
    return new(mode).play("army Ann Krug, Romans x3", "army Bob Zetacron, Marro Warriors")


def tower():
    return new("dark-tower", expedition="umberwood", heroes="mariner,druid", pieces="screen")


def counting_glory():
    return new("dice-forge").play("fix round 9", *["go"] * 2)


def tied():
    game = new("small-world", row="no").play("pick elves flying", "score", "pick trolls commando", "score")
    return game.play("fix round 10", "score", "score")


# The game, the keys that open the form, what goes into its fields in their order, and the entry that it makes.
# None leaves a field as it is.
FORMS = {
    "round": (
        drawn, "e", ["4", "5", "3", "12", "yes", "yes", "default"],
        "score Ann stars=4,5,3 resources=12 used=loan,wild loan=default",
    ),
    "round as one sum": (drawn, "e s", ["12", "3"], "score Ann stars=12 resources=3"),
    "round as a total": (drawn, "e t", ["14"], "score Ann total=14"),
    "realm on paper": (
        lambda: on_screen("pendulum scythe wingspan", roll="3 5"), "3 a", ["pc", None, "2"],
        "mark pendulum 3 gain=pumpkins,coins stars=2",
    ),
    "bonus": (drawn, "f b up", ["Bob", "12", "cake"], "bonus Bob 12 cake"),
    "rename": (drawn, "f r", ["Bob", "Rob"], "rename Bob Rob"),
    "value": (course, "f " + "down " * 7 + "enter", ["12"], "fix hole 12"),
    "note": (drawn, "f n", ["tea"], "note tea"),
    "attempt": (course, "e", ["1", "2", "3", "4"], "score Ann stars=1,2,3 resources=4 requirements=met"),
    "corrected attempt": (
        lambda: course().play("score stars=1,1,1 resources=0"), "l enter", ["2", "0", "3", "11"],
        "score Ann stars=2,0,3 resources=11 requirements=met",
    ),
    "hole": (
        course, "h", ["wing", "tap", "scy", "11", "13"],
        'define holes.1 {"realms": ["wingspan", "tapestry", "scythe"], "target": "11", "hard_target": "13", '
        '"has_target": true}',
    ),
    "strokes": (course, "down up enter s", ["12", "no"], "fix strokes.1 12"),
    "scored chapter": (lambda: campaign(1), "e", ["13", "6", "12"], "finish stars=13 resources=6 target=12"),
    "other chapter": (lambda: campaign(4), "e", ["won", "3", "yes"], "finish won resources=3 used=loan"),
    "turn": (lambda: at_the_table("humans forest"), "enter", ["6", "3", "1"], "score regions=6 farmland=3 forest=1"),
    "turn as a total": (lambda: at_the_table("humans forest"), "enter t", ["14"], "score coins=14"),
    "deal": (lambda: new("small-world"), "c", ["elv", "merch"], "deal elves merchant"),
    "pick": (lambda: new("small-world", row="no"), "enter", ["el", "fly", "2", "1"], "pick elves flying paid=2 took=1"),
    "loot": (lambda: at_the_table("skags stout").play("score regions=4"), "d", ["5"], "decline loot=5"),
    "tie": (tied, "enter", ["12", "9"], "tokens Ann 12; tokens Bob 9"),
    "reserve": (lambda: new("dice-forge"), "g", ["12", "3", "1", "41"], "fight gold=12 sun=3 moon=1 glory=41"),
    "glory": (counting_glory, "enter", ["41", "26"], "score Ann glory=41 cards=26"),
    "feats": (lambda: new("dice-forge", feats="random"), "c", ["bear", "boar"], "feats bear boar"),
    "initiative": (armies, "c", ["1", "17"], "initiative 1 17"),
    "thin ice": (lambda: armies().play("first Ann"), "g i", ["12"], "ice Bob zetacron 12"),
    "survivors": (
        lambda: armies().play("first Ann"), "v p c", ["0", "10", None, "3"],
        "fix Ann.krug.life 0; fix Ann.roman-legionnaires.life 10; fix Bob.marro-warriors.life 3",
    ),
    "reinforcements": (
        lambda: armies("struggle-for-reinforcements").play("first Ann"), "c up up", ["krug", "", "12"],
        "reinforce Ann krug free=12",
    ),
    "own card": (
        lambda: new("treacherous-crossing"), "1 ctrl+n", ["Zog", "95", "2", "1", "3", "4"],
        'define cards.zog {"name": "Zog", "points": 95, "figures": 2, "life": 1, "attack": 3, "defense": 4, '
        '"hexes": 1, "rarity": "unique", "size": "medium", "ice_walker": false}',
    ),
    "foes": (lambda: tower().reach("foes"), "c", ["brigands"], "foes brigands"),
    "torments": (lambda: tower().reach("ready"), "n 1", ["Cold"],
                 'define torments.cold {"name": "Cold", "grade": "lesser", "text": "Cold", "moment": "battle"}; '
                 "tile level2 cold"),
    "loss": (lambda: tower().reach("ready").play("ready"), "x", ["6", "1"], "lose Ann warriors=6 spirit=1"),
}  # fmt: skip

# These only work something out, so their result is on the screen.
CALCULATORS = {
    "conquest": (lambda: at_the_table("elves flying"), "x", ["3", "1", "4", "mountain"], "3 short"),
    "odds": (lambda: armies().play("first Ann"), "o enter", ["2", "4"], "2 dice against 4: wounds 24.7%"),
}


async def fill(player, values, way):
    form = player.app.screen
    for index, value in enumerate(values):
        field = form.shown[index]
        if way == "clicks":
            await by_mouse(player, field, value)
            continue
        if index:
            await player.press(way if way != "digits" else after_digits(form.shown[index - 1], field, values, index))
        if isinstance(field, ChoiceField) and value is not None:
            choices = list(field.choices)
            await player.press("right " * ((choices.index(value) - choices.index(field.answer)) % len(choices)))
        else:
            await player.type(value or "")


def after_digits(last, field, values, index):
    """The key between two fields, for someone who types as few as they can."""
    if isinstance(last, TextField):
        return "down"
    are_numbers = all(isinstance(each, NumberField) for each in (last, field)) and all(values[index - 1 : index + 1])
    return "" if are_numbers and last.highest <= 9 else "space"


async def by_mouse(player, field, value):
    if isinstance(field, ChoiceField):
        while value not in (None, field.answer):
            row = player.rows[field.region.y][field.region.x :]
            at = row.find(f"○{field.choices[value]}")
            await player.pilot.click(field, offset=(at if at >= 0 else 2, 0))
    elif isinstance(field, TextField):
        await player.pilot.click(field)
        await player.type(value or "")
    else:
        await player.pilot.click(field)
        for digit in value or "":
            await player.click(KEYPAD, offset=KEYPAD.index(digit))


WAYS = ["digits", "down", "tab", "clicks"]
ONE_OF_EACH_MODE = "round", "attempt", "scored chapter", "turn", "reserve", "survivors", "reinforcements", "loss"

every_way = pytest.mark.parametrize("way", WAYS)


def forms_and_ways():
    """All forms share their fields, so in a short run most of them take one way each, in turn."""
    for index, form in enumerate(FORMS):
        for way in WAYS if form in length(ONE_OF_EACH_MODE, FORMS) else [WAYS[index % len(WAYS)]]:
            yield form, way


@pytest.mark.parametrize(("form", "way"), list(forms_and_ways()))
async def test_a_form_makes_the_same_entry_however_it_is_filled(form, way):
    game, keys, values, entry = FORMS[form]
    async with running(game(), size=(80, 32)) as player:
        await player.press(keys)
        await fill(player, values, way)
        await (player.click("Enter Accept") if way == "clicks" else player.press("enter"))
        assert player.log[-1:] == [entry], player.text


@every_way
@pytest.mark.parametrize("form", CALCULATORS)
async def test_a_calculator_shows_the_same_however_it_is_filled(form, way):
    game, keys, values, shown = CALCULATORS[form]
    async with running(game(), size=(80, 32)) as player:
        await player.press(keys)
        await fill(player, values, way)
        assert shown in " ".join(player.text.replace("│", " ").split())


@every_way
async def test_the_setup_form_starts_the_same_game_however_it_is_filled(way):
    async with running() as player:
        await player.press("m")
        await fill(player, ["Ann", "booklet", "hard", "no", "table"], way)
        await (player.click("Enter Start") if way == "clicks" else player.press("enter"))
        setup = player.game.setup
        assert (setup.players, setup.options["level"], setup.options["rewards"]) == (("Ann",), "hard", "no")


def with_a_hammer():
    game = new("dice-forge", "Ann,Bob,Cy", pieces="screen").play("fix Ann.cards hammer")
    game.play(f"fix Ann.die1 {','.join(['6gold'] * 6)}", f"fix Ann.die2 {','.join(['x3'] * 6)}")
    return game.play("roll 6gold x3", "roll 1gold 1gold", "roll 1gold 1gold")


# Counts that are typed on a board: the game, the keys before and after the number, and the entry for 11.
COUNTS = {
    "commit": (lambda: new("dark-tower").reach("ready").play("ready"), "g", "", "commit warriors 11"),
    "gain": (lambda: tower().reach("ready").play("ready"), "g w", "enter", "gain Ann warriors 11"),
    "price": (lambda: tower().reach("ready").play("ready", "gain warriors 9"), "p", "", "spend Ann warriors 11"),
    "step": (
        lambda: tower().reach("ready").play("ready", "gain warriors 12 commit=12"),
        "a w",
        "",
        "advance warriors=11",
    ),
    "hammer": (with_a_hammer, "", "", "hammer 11"),
    "losses": (lambda: armies().play("first Ann"), "d", "", "lose Ann roman-legionnaires 11"),
}


@pytest.mark.parametrize("typed", ["1 1", "5 + 6", "1 3 - 2", "1 . 5 enter backspace backspace 1"])
@pytest.mark.parametrize("count", COUNTS)
async def test_a_count_on_a_board_takes_a_number_or_a_sum(count, typed):
    game, before, after, entry = COUNTS[count]
    async with running(game()) as player:
        await player.press(f"{before} {typed} enter {after}")
        assert player.log[-1] == entry
