import itertools
from random import Random

import pytest

from tableside.engine import Menu, NumberQuestion, Question, TextQuestion
from tableside.engine.description import moves_of
from tableside.engine.errors import Refusal
from tests.games.dark_tower.playing import screen, splitting, table, with_site
from tests.lengths import length
from tests.playing import new


def menu(game):
    return game.game.mode.menu(game.game.view())


def labels(question):
    return {item.number: item.label for item in question.items}


def follow(game, *answers):
    """Each answer is the start of an item's label, a number, or a text."""
    reply = menu(game)
    for answer in answers:
        if isinstance(reply, Menu):
            reply = next(item for item in reply.items if item.label.startswith(answer)).reply()
        else:
            reply = reply.then(answer)
    return reply


def play(game, *answers):
    game.open_game.play(*map(game.game.write, moves_of(follow(game, *answers))))
    return game


def sight(game, name):
    return next(sight.text for sight in game.game.mode.sights(game.game.view()) if name in (sight.name, *sight.aliases))


def test_a_step_that_is_over_leaves_the_menu_and_the_others_keep_their_numbers():
    game = table()
    before = labels(menu(game))
    after = labels(menu(game.play("step")))
    assert after.items() < before.items()
    assert {before[number].split()[0] for number in before.keys() - after.keys()} == {"Banner", "Double"}


def test_reinforce_lists_only_what_one_spirit_pays_for():
    paid = [label for label in labels(follow(screen(), "Reinforce")).values() if ", " in label]
    assert paid == ["Village, 1 spirit: 12 warriors"]


def test_a_discount_opens_a_dearer_effect():
    game = play(screen(), "Reinforce", "With a discount", "1 spirit less", "Bazaar, 1 spirit", 0)
    assert (game["Ann.spirit"], game["Ann.treasures"]) == (0, 1)


def test_a_gain_asks_for_the_expeditions_part():
    game = play(screen(), "Gain", "warriors", 6, 4)
    assert (game["Ann.warriors"], game["supply.warriors"]) == (7 + 2, 4)


def test_one_loss_can_take_several_resources():
    game = play(screen(), "Other", "Suffer", "warriors", 9, "spirit", 2, "That is all")
    assert (game["Ann.warriors"], game["Ann.spirit"], game["Ann.corruptions"]) == (0, 0, 1)


def test_a_question_with_one_answer_is_answered_in_the_item_before_it():
    game = table(board="practice").play("commit spirit 1")
    assert "Advance the expedition: Marsh: pay 1 spirit" in labels(menu(game)).values()


def test_a_space_has_the_same_number_in_the_menu_and_for_look():
    game = table(board="practice").play("commit warriors 3")
    exits = labels(follow(game, "Advance"))
    assert sorted(label.partition(":")[0] for label in exits.values()) == ["Ford", "Gate"]
    assert all(f"Space {n}, {label.partition(':')[0]}" in sight(game, f"space {n}") for n, label in exits.items())


def test_the_spoils_are_split_without_notation():
    game = splitting(screen("warlord,scion"), "major", "reward warriors=6")
    play(game, "A major card removes", "Adversary")
    play(game, "Hand out", "Bob", 4)
    play(game, "Done")
    assert (game["torment.adversary"], game["Bob.warriors"], game["Ann.warriors"]) == ("none", 7 + 4, 7 + 2)


def test_a_torment_and_the_extra_virtues_are_noted_in_words():
    game = play(table("ascetic"), "Other", "Torments", "Global torment 1", "Mire", "No doubling", "when moving")
    play(game, "Other", "Torments", "Names of virtues and gear: Ann's extra virtues", "Calm", "Bold")
    assert "Mire, when moving: No doubling" in sight(game, "torments")
    assert all(f"{name} (locked)" in sight(game, "me") for name in ("Calm", "Bold"))


def test_look_describes_a_hero_the_supply_and_the_skulls():
    game = screen("warlord,ascetic").play("gain spirit 2 commit=2", "place west-village 2")
    assert all(
        part in sight(game, "Bob") for part in ("Enlightened Ascetic of the East", "Holds: 1 spirit", "1 treasure")
    )
    assert "Supply: 2 spirit." in sight(game, "supply")
    assert all(part in sight(game, "skulls") for part in ("Supply: 22.", "West: village 2."))


def test_look_says_which_paths_are_one_way():
    text = sight(table(board="practice"), "Shrine")
    assert "Ledge, with a cost of 1 gear, one way" in text
    assert "Pass, with a cost of 1 potion;" in text


def random_reply(question, rng):
    """A reply, and whether a number or a text was typed on the way to it."""
    reply, is_typed = question, False
    while isinstance(reply, Question):
        if isinstance(reply, Menu):
            assert reply is question or len(reply.items) > 1, reply.question
            lasting = [item for item in reply.items if "won or lost" not in item.label or rng.random() < 0.05]
            reply = rng.choice(lasting or reply.items).reply()
        elif isinstance(reply, NumberQuestion):
            reply, is_typed = reply.then(rng.randint(reply.lowest, min(3, reply.highest))), True
        else:
            assert isinstance(reply, TextQuestion)
            reply, is_typed = reply.then(f"Name {rng.randrange(10**6)}"), True
    return reply, is_typed


def setups():
    """Each expedition. In a short run the kinds of pieces and of board take turns."""
    kinds = list(itertools.product(("table", "screen"), ("printed", "practice")))
    expeditions = "gasping-mountains", "inkstain-isles", "brassbound-league", "umberwood", "none"
    for index, expedition in enumerate(expeditions):
        yield from ((pieces, board, expedition) for pieces, board in length([kinds[index % len(kinds)]], kinds))


@pytest.mark.parametrize(("pieces", "board", "expedition"), list(setups()))
def test_the_menus_finish_a_game_and_refuse_only_what_was_typed(pieces, board, expedition):
    options = {"pieces": pieces, "board": board, "expedition": expedition}
    game, rng = (
        new("dark-tower", "Ann,Bob,Cy,Di", heroes="mariner,ascetic,tinkerer,druid", **options),
        Random(str(options)),
    )
    game.open_game.remembers = False
    while not game.game.finished:
        reply, is_typed = random_reply(menu(game), rng)
        try:
            game.open_game.play(*map(game.game.write, moves_of(reply)))
        except Refusal:
            assert is_typed, reply
    assert game["phase"] == "over"


def test_an_altar_can_take_a_skull_while_the_spoils_are_split():
    game = splitting(with_site(table(expedition="inkstain-isles")), "minor")
    assert play(game, "Other", "Use a Dark Altar")["altar.1"] == 1
