"""Repainting all that a new layout has moved."""

from textual._compositor import Compositor, CompositorMap, ReflowResult
from textual.geometry import Size
from textual.widget import Widget


class CarefulCompositor(Compositor):
    """Textual repaints where a layout differs from its map of the screen.

    But asking for a widget's size can rebuild that map unpainted, and a panel that has just been shown is then missed.
    """

    def __init__(self) -> None:
        super().__init__()
        self._laid_out: CompositorMap = {}

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        if self._full_map != self._laid_out:
            self._full_map = self._laid_out  # so that what is new or resized is told so
            self._dirty_regions.add(size.region)
        result = super().reflow(parent, size)
        self._laid_out = self._full_map
        return result
