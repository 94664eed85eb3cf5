"""Saying which reward card was drawn, and which one is used up."""

from collections.abc import Iterator
from functools import partial

from tableside.engine import Item, Menu, Reply, replace
from tableside.games.dark_tower.description import entering, picking, space_questions, torment_questions
from tableside.games.dark_tower.description.questions import Answer, FormQuestion, Next, Which
from tableside.games.dark_tower.moves import Card, Discard
from tableside.games.dark_tower.rules import reward_cards
from tableside.games.dark_tower.state import State

_OTHER = 100  # beyond any card's number


def minor(state: State) -> Next:
    unnoted = Answer("Do not note it", Card("minor"))
    return Which("Draw a minor card. Which is it?", [*_of_the_deck(state, "minor")], unnoted)


def major(state: State) -> Next:
    """The token may go on a torment, so the card is read first and there is no usual answer."""
    unnoted = Answer("Do not note it", Card("major"))
    if not state.torments:
        return Which("Draw a major card. Which is it?", [*_of_the_deck(state, "major")], unnoted)
    answers = [
        Answer("It removes a torment", partial(torment_questions.lift, state), "x", _OTHER + 1),
        *_of_the_deck(state, "major"),
        replace(unnoted, label="It does something else: do not note it", key="j", number=_OTHER + 2),
    ]
    return Which("Draw a major card and read it. What do you use it for?", answers)


def _of_the_deck(state: State, deck: str) -> Iterator[Answer]:
    for number, key in enumerate(reward_cards.in_the_deck(state, deck), 1):
        card = state.rules.rewards[key]
        detail = "" if card.text == card.name else card.text
        yield Answer(card.name, partial(_drawn, state, deck, key), number=number, detail=detail)
    ask = partial(entering.one_by_one, entering.CARD_MOMENTS, partial(_typed, state, deck))
    yield Answer("A new card: type it in", lambda: FormQuestion("card", ask, subject=deck), "+", _OTHER)


def holders(state: State) -> list[int]:
    return [] if state.tracks_part else state.present


def _drawn(state: State, deck: str, key: str) -> Next:
    move, board = Card(deck, name=key), state.board

    def keeping(move: Card) -> Next:
        if not (reward_cards.is_kept(state, key) and holders(state)):
            return move
        return picking.player(state, "Who keeps it?", lambda seat: replace(move, holder=seat))

    if not (state.rules.rewards[key].removes_token and board and (spaces := reward_cards.removable_tokens(state))):
        return keeping(move)
    question = "Which space loses its path token?"
    asked = space_questions.which(state, board, question, spaces, lambda space: keeping(replace(move, token=space)))
    unknown = Answer("One that is not drawn yet" if board.partial else "None", partial(keeping, move), "-", 1000)
    return replace(asked, answers=[*asked.answers, unknown])


def _typed(state: State, deck: str, name: str, text: str, moment: str) -> Reply:
    moves = partial(entering.card, state, deck, name, text, moment)
    if moment == "drawn" or not holders(state)[1:]:
        return moves()
    return Menu("Who keeps it?", [Item(seat + 1, state.players[seat], partial(moves, seat)) for seat in holders(state)])


def discarding(state: State) -> Iterator[Answer]:
    if names := {kept.card: state.rules.rewards[kept.card].name for kept in state.cards}:
        label = "A reward card is used up" if len(names) > 1 else f"{next(iter(names.values()))} is used up"
        yield Answer(label, partial(picking.choose_one, "Which card?", names, Discard), "-", 14)
