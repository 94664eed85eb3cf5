"""The one file that touches Textual's private parts. Check each of them when Textual is upgraded."""

import sys

from textual._context import active_app
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser as XTermParser
from textual.app import App
from textual.driver import Driver


class QuietApp(App[None]):
    """Keeps a fault for whoever launched it."""

    fault: Exception | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or getattr(error, "error", error)  # a worker's comes wrapped
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback here. Whoever launched the app reports the fault in a few lines."""


def colour_system() -> str | None:
    """Rich's name for how many colours the running app has."""
    return active_app.get().console.color_system


def forget_closed_widgets() -> None:
    """This cache is keyed by widget, and would keep the lines of the last thousand, 0.3 MB for each form."""
    StylesCache.get_inner_outer.cache_clear()


def draw_on_stdout(driver: Driver) -> None:
    driver._file = sys.__stdout__  # type: ignore[attr-defined]
