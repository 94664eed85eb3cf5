import pytest

from tableside.engine.history import story
from tests.playing import drawn, new, on_screen


def told(game, *lines):
    return story.text(game.play(*lines).open_game.session.head)


def test_the_draws_and_the_dice_are_told_with_printed_names():
    game = new()
    assert "Between Two Castles, My Little Scythe and The Society" in told(game, "realms castles MLS society")
    assert "Same Realm and Create Pair" in told(game, "rewards same pair")
    assert told(game, "roll 3 5") == "Turn 1: the dice show 3 and 5."
    assert told(game, "fix turn 8", "roll 4 4") == "Turn 9, the last: the dice show a pair of 4s."


def test_the_rulebooks_walter_is_told_with_his_reasons():
    game = drawn("Walter,Ann", "wild discount").play("use Walter wild")
    assert told(game, "score Walter stars=6,4,4 resources=3") == (
        "Walter scores 14.6: 14 stars, 3 resources +0.3, Discount unused +0.3."
    )


def test_the_last_score_of_a_round_tells_who_leads_with_bonuses():
    game = drawn().play("bonus Ann 2", "score Ann total=9")
    assert told(game, "score Bob total=10").endswith("Round 1 is over. Ann leads with 11.")


@pytest.mark.parametrize(
    ("realm", "where", "words"),
    [
        ("castles", "a", "Between Two Castles: column 1, gaining 1 pumpkin."),
        ("cities", "c2", "Between Two Cities: row 2, column 3."),
        ("charterstone", "building", "Charterstone: building 3, with 5 on its crate, gaining 1 heart."),
        ("euphoria", "left", "Euphoria: the left area, gaining 1 coin."),
        ("my-little-scythe", "hearts", "My Little Scythe: the heart ring, gaining 1 heart."),
        ("scythe", "top", "Scythe: the top row, gaining 1 pumpkin."),
        ("tapestry", "a1+b1+a2", "Tapestry: rows 1 to 2, columns 1 to 2, gaining 1 pumpkin."),
        ("viticulture", "grape", "Viticulture: grape 3, gaining 1 coin."),
        ("wingspan", "16", "Wingspan: bird 16, gaining 1 heart."),
    ],
)
def test_a_mark_tells_its_place_and_what_it_paid(realm, where, words):
    game = on_screen(f"{realm} pendulum society", roll="3 5")
    assert told(game, f"mark {realm} 3 {where}") == f"Ann uses the 3 in {words}"


def test_a_purchase_tells_the_price_that_was_paid_after_discount():
    game = on_screen(rewards="discount", roll="3 5", coins=4, hearts=1).play("use discount")
    assert told(game, "create 4") == "Ann buys an extra 4, paying 3 coins."
    assert told(game, "mark scythe 5 bottom").endswith("paying 1 heart and gaining 1 star.")


def test_a_forced_mark_and_the_dice_left_over_are_told():
    game = on_screen(roll="3 5")
    assert told(game, "force mark wingspan 6 7").startswith("Ann uses the 6 in Wingspan: bird 7, gaining 1 pumpkin.")
    assert "leaving the 3 and 5 unused" in told(game, "end")


def test_a_minigolf_attempt_is_told_against_its_target_and_par():
    game = new("minigolf", "Ann")
    assert "6, which is 2.3 short" in told(game, "score total=6")
    assert told(game, "miss") == "Ann gives up stroke 2 at hole 1."
    assert "requirements were not met" in told(game, "score total=9 requirements=missed")
    assert told(game, "score total=9") == "Ann makes hole 1 with 9, in 4 strokes: 2 over par."


def test_a_chapter_tells_what_the_loan_did_and_what_is_put_aside():
    game = new("realmiverse", "Ann").play("rewards loan wild", "use loan")
    text = told(game, "finish stars=12 resources=4 target=12")
    assert text.startswith("Ann loses chapter 1 with 11.4 against a target of 12")
    assert text.endswith("The next play is without Loan and Wild.")
    assert "Wild and Loan can be drawn again" in told(game, "put-away")
    game.play("fix chapter 2", "rewards loan wild", "use loan")
    assert "loses chapter 2: the Loan takes 4 resources, with only 3 left" in told(game, "finish won resources=3")


def test_winning_the_last_chapter_on_a_retry_promises_no_next_play():
    game = new("realmiverse", "Ann").play("fix chapter 4", "go", "finish lost", "go")
    assert told(game, "finish won").startswith("Ann wins chapter 4. Ann wins the campaign")


def test_stars_that_a_mark_wins_in_another_realm_are_credited_there():
    """Between Two Cities has a square, but no star until both other realms have one."""
    game = on_screen("cities euphoria viticulture", roll="1 6")
    game.play("mark cities 1 a1", "mark viticulture 6 grape", "end", "roll 4 5", "mark euphoria 4 left")
    assert told(game, "mark viticulture 5 11:6").endswith("gaining 3 stars (1 in Between Two Cities).")
