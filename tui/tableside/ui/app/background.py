"""Searching in a thread, while the keys go on working."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_SWITCH_INTERVAL = 0.0005  # seconds; by default a key waits 5 ms for the interpreter after each read or write
_TIME_TO_DRAW = 0.02  # seconds

_waits_until = 0.0


class _Unwanted(Exception):
    pass


def give_way() -> None:
    """Have every search wait for a frame. Sharing the interpreter with one would double the time of a key."""
    global _waits_until
    _waits_until = time.monotonic() + _TIME_TO_DRAW


async def search(work: Callable[[Callable[[], None]], T], is_wanted: Callable[[], bool] = lambda: True) -> T | None:
    """`work` is given a function to call every millisecond or so. None if its result stopped being wanted."""
    is_cancelled = threading.Event()
    sys.setswitchinterval(_SWITCH_INTERVAL)

    def pause() -> None:
        if (left := _waits_until - time.monotonic()) > 0:
            is_cancelled.wait(left)
        if is_cancelled.is_set() or not is_wanted():
            raise _Unwanted

    try:
        result = await asyncio.to_thread(work, pause)
    except _Unwanted:
        return None
    finally:
        is_cancelled.set()
    return result if is_wanted() else None
