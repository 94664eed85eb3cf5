"""The two themes."""

from textual.theme import Theme

SWITCH = "Light or dark theme"

DARK = Theme(
    name="dark",
    primary="#5f9ea8",
    secondary="#7d8fc9",
    accent="#f0b44c",
    success="#74c37a",
    warning="#f08a3c",
    error="#ee6a76",
    foreground="#e6e3da",
    background="#171b21",
    surface="#20262e",
    panel="#2b343f",
    variables={"text-muted": "#98a0a8", "frame": "#4b5967", "die": "#efeadc"},
)
LIGHT = Theme(
    name="light",
    primary="#22707d",
    secondary="#45589c",
    accent="#a86400",
    success="#2a7d36",
    warning="#cc5a00",
    error="#c22b3f",
    foreground="#22262b",
    background="#faf7f0",
    surface="#f0ebdf",
    panel="#e0d9c8",
    dark=False,
    variables={"text-muted": "#5f666d", "frame": "#a8a08c", "die": "#39414a"},
)
