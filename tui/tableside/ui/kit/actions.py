"""One table of actions serves the keys, the key bar, clicks and the command palette."""

import functools
from collections.abc import Callable, Iterable

from textual.content import Content

from tableside.engine.immutable import frozen
from tableside.ui.kit.text import KEY, Text, button, joined, styled

_KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


@frozen()
class Action:
    key: str
    """A character, the name of a key, or a word that only a click can press."""
    label: str
    """Without one, the action is left out of the key bar and the palette."""
    run: Callable[[], object]
    in_bar: bool = True
    then: "Action | None" = None
    """Its opposite, which shares its place in the key bar and gives the pair its label."""

    @property
    def shown(self) -> Content:
        if self.then:
            return joined(keyed(self.key, ""), self.then.shown)
        return keyed(self.key, self.label)


def key_name(key: str) -> str:
    if key.startswith("ctrl+"):
        return f"^{key[5:]}"
    return _KEY_NAMES.get(key) or (key.capitalize() if len(key) > 1 else key)


def keyed(key: str, label: Text, token: str | None = None) -> Content:
    """A key with what it does, to read or to click."""
    if isinstance(label, str):
        return _keyed(key, label, token)
    return button(joined(styled(key_name(key), KEY), " ", label), token or key)


@functools.lru_cache(maxsize=512)
def _keyed(key: str, label: str, token: str | None) -> Content:
    return keyed(key, styled(label), token)


def run_first(actions: Iterable[Action], token: str) -> bool:
    """Run the first action for `token`. False if there is none."""
    action = next((action for action in actions if action.key == token), None)
    if action:
        action.run()
    return action is not None
