"""The engine knows no game. What a game may use of it is named here, and a game imports nothing deeper."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tableside.engine.career import Career, PastGame
    from tableside.engine.chance import Dealer, HashedSource, Source, cards_at, one_of, some_of_deck
    from tableside.engine.description import (
        Item,
        Menu,
        NumberQuestion,
        Question,
        Reply,
        Sentence,
        Sight,
        StoryTable,
        TextQuestion,
        ask,
        by_number,
        submenu,
    )
    from tableside.engine.due import Chance, Choice, Due, Report, Step
    from tableside.engine.errors import (
        Ambiguous,
        Malformed,
        Objection,
        Refusal,
        SetupError,
        TablesideError,
        Unknown,
        WrongStep,
    )
    from tableside.engine.game import Game
    from tableside.engine.history.entry import Entry
    from tableside.engine.immutable import FrozenMap, frozen, remember_last, replace, with_item
    from tableside.engine.limits import ARMY_LIST_BYTES, DICE, LINE_CHARACTERS, NAME_CHARACTERS
    from tableside.engine.listing import Box, Listing, Title
    from tableside.engine.mode import Fact, Mode, Prompt, Setter, ShownValue, Topic
    from tableside.engine.names import PART_OF_A_WORD, Name, advice, best_fits, folded, match, words_of
    from tableside.engine.notation.common_moves import EASY, NORMAL, STRONG, Define, Fix
    from tableside.engine.notation.kinds import (
        LARGEST_COUNT,
        Amount,
        AtLeastOne,
        Count,
        Exact,
        Kind,
        Many,
        Named,
        OneOf,
        Pair,
        Player,
        Rest,
        Scope,
        Seat,
        SeatInTurn,
        Secret,
        Text,
        ValueName,
        Whole,
    )
    from tableside.engine.notation.moves import Move, Realigning
    from tableside.engine.notation.words import quote
    from tableside.engine.numbers import Value, amount_of, for_json, percent, show, signed, write_decimal
    from tableside.engine.prose import capitalised, counted, listed, printable, quoted, some_of
    from tableside.engine.rule import Rule, RuleTable, always
    from tableside.engine.rulesets.definitions import define
    from tableside.engine.rulesets.migration import Migration
    from tableside.engine.rulesets.ruleset import (
        Component,
        Data,
        Flag,
        Id,
        Label,
        Model,
        Natural,
        Number,
        Positive,
        Prose,
        Ruleset,
        RulesetError,
        check_names_differ,
        check_reference,
        names_of,
        overlay,
    )
    from tableside.engine.setup import YES_OR_NO, Option, Setup, pieces, track
    from tableside.engine.sheet import MIXED_LEVELS, Line, Outcome, ScoreSheet, Try, highest, total
    from tableside.engine.state import BaseState, Position
    from tableside.engine.strategy import Effort, Outlook, Plan, Strategy
else:
    # Loaded on first use and the lightest first, so that Home is drawn before pydantic is imported.
    _MODULES = (
        "errors", "prose", "names", "immutable", "listing", "chance", "due", "limits", "career", "state", "mode",
        "description", "strategy", "notation.common_moves", "notation.kinds", "notation.moves", "notation.words",
        "numbers", "rule", "rulesets.definitions", "rulesets.migration", "rulesets.ruleset", "setup", "sheet", "game",
        "history.entry",
    )  # fmt: skip

    def __getattr__(name: str) -> Any:
        is_submodule = name.startswith("__") or find_spec(f"{__name__}.{name}")
        for module in () if is_submodule else _MODULES:
            if name in (found := vars(import_module(f"{__name__}.{module}"))):
                globals()[name] = found[name]
                return found[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
