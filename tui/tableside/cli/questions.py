"""Asking a mode's questions line by line."""

import re

from tableside.engine.description import Menu, NumberQuestion, Question, Reply, TextQuestion
from tableside.engine.errors import Malformed
from tableside.engine.prose import shortened


def asked(question: Question) -> list[str]:
    match question:
        case Menu():
            items = (f"  {item.number}: {item.label}" for item in question.items)
            return [_ended(question.question), *items]
        case NumberQuestion():
            usual = "" if question.usual is None else f" An empty line is {question.usual}."
            return [f"{_ended(question.question)}{usual}"]
    return [_ended(question.question)]


def is_answer(question: Question, line: str) -> bool:
    """Whether the line answers the question. Any other is a move or a command."""
    if isinstance(question, TextQuestion):
        return True
    return bool(re.match(r"-?[0-9]", line)) or (isinstance(question, NumberQuestion) and not line)


def answer(question: Question, line: str) -> Reply:
    if isinstance(question, TextQuestion):
        return question.then(line)
    if isinstance(question, NumberQuestion):
        return question.reply(line.rstrip("."))
    for item in question.items:
        if str(item.number) == line.rstrip("."):
            return item.reply()
    raise Malformed(f"{shortened(line, 20)} is not in the list. Type one number, or list to hear it again.")


def _ended(text: str) -> str:
    return text if text.endswith(tuple(".?:")) else f"{text}."
