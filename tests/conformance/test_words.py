"""Every mode can be told, described and played in words."""

import re
from random import Random

import pytest

from tableside import registry
from tableside.engine.description import Menu, NumberQuestion, Question, moves_of
from tableside.engine.errors import Refusal
from tableside.engine.history import answers, story
from tableside.storage import folders, reader, rulesets
from tests.conformance.games import after


def ids_in(data):
    """The keys of a ruleset that no printed name could be mistaken for."""
    if isinstance(data, dict):
        yield from (key for key in data if "-" in key or "_" in key)
        yield from (found for value in data.values() for found in ids_in(value))


def check_is_prose(text, game, ids):
    for name in sorted((*game.players, *map(game.state.short_name, game.state.seats)), key=len, reverse=True):
        text = text.replace(name, "Ann") if not name.isalnum() or len(name) > 12 else text
    assert text.strip()
    assert not re.search(r"\w=|=\w|\bNone\b|[\[\]{}_]|\d:\d|  ", text), text
    assert not set(re.findall(r"[\w-]+", text)) & ids, text


def ids_of(game):
    data = game.setup.rules.to_data()
    printed = set(re.findall(r"[\w-]+", " ".join(re.findall(r"'([^']* [^']*)'", str(data)))))
    return set(ids_in(data)) - printed


@pytest.mark.parametrize("listing", registry.LISTINGS, ids=lambda listing: listing.id)
def test_every_kind_of_move_has_a_story(listing):
    mode = listing.load()
    assert set(mode.story_table) == set(mode.rule_table)


@pytest.mark.parametrize("listing", registry.LISTINGS, ids=lambda listing: listing.id)
def test_every_option_says_what_it_does(listing):
    for option in listing.load().options(rulesets.resolve(listing).rules):
        assert 10 < len(option.about) <= 74, option.key


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_every_move_is_told_in_sentences_without_notation(entries, seed):
    ids = ids_of(entries(seed)[0].game)
    for entry in entries(seed)[1:]:
        assert all(story.of_played(entry, played) for played in entry.played)
        for sentence in story.worded(entry):
            check_is_prose(sentence, entry.game, ids)
            assert sentence.endswith((".", "!", "?")), sentence
        check_is_prose(story.label(entry), entry.game, ids)


@pytest.mark.parametrize("listing", registry.LISTINGS, ids=lambda listing: listing.id)
def test_a_sample_game_is_told_to_its_result(listing):
    head = reader.read(folders.sample(listing.id)).session.head
    ids = ids_of(head.game)
    for entry in head.chain()[1:]:
        check_is_prose(story.text(entry), entry.game, ids)
    assert any(head.game.outcome.headline in story.text(entry) for entry in head.chain()[1:])


@pytest.mark.parametrize("seed", [1, 2])
def test_all_that_is_there_to_see_is_described_in_words(games, entries, seed):
    ids = ids_of(games(seed)[0])
    for game in [*games(seed)[::7], entries(seed)[-1].game]:
        sights = list(game.mode.sights(game.view()))
        assert len({sight.name for sight in sights}) == len(sights)
        for sight in sights:
            check_is_prose(sight.text.replace("\n", " "), game, ids)
    assert any(sight.is_in_status for sight in sights)


def walk(question, rng, game, ids):
    """Answer at random until there is something to play."""
    for _ in range(200):
        check_is_prose(question.question, game, ids)
        if isinstance(question, Menu):
            numbers = [item.number for item in question.items]
            assert numbers
            assert len(set(numbers)) == len(numbers), question.question
            item = rng.choice(question.items)
            check_is_prose(item.label, game, ids)
            reply = item.reply()
        elif isinstance(question, NumberQuestion):
            small = rng.randint(question.lowest, min(question.highest, question.lowest + 6))
            reply = question.reply("" if question.usual is not None and rng.random() < 0.5 else str(small))
        else:
            reply = question.then("Zed")
        if not isinstance(reply, Question):
            return [game.write(move) for move in moves_of(reply)]
        question = reply
    raise AssertionError(f"the questions do not end: {question.question}")


@pytest.mark.parametrize("seed", [1, 2])
def test_the_menu_of_every_moment_leads_to_moves_that_can_be_played(games, seed):
    ids, rng = ids_of(games(seed)[0]), Random(1)
    for game in games(seed)[::3]:
        for _ in range(40):  # a typed number or name may be against the rules
            try:
                after(game, *walk(game.mode.menu(game.view()), rng, game, ids))
            except Refusal:
                continue
            break
        else:
            raise AssertionError(f"nothing in the menu can be played at {game.position}")


def test_a_correction_finds_the_answers_that_led_to_most_moves(entries):
    found = []
    for entry in entries(0)[:-1][:50:2]:
        for played in entry.own_moves:
            found.append(bool(answers.leading_to(played, played.before.mode.menu(played.before.view()))))
    assert sum(found) * 2 > len(found)
