"""Exact numbers, as players type and read them."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

Value: TypeAlias = int | Fraction | str | None

_DECIMAL = re.compile(r"[+-]?([0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9})")


def read_decimal(text: str) -> Fraction | None:
    """The number in `text`, which may have a decimal comma; None if it is not one."""
    text = text.replace(",", ".").replace("−", "-")
    return Fraction(text) if _DECIMAL.fullmatch(text) else None


def write_decimal(number: Fraction | int, places: int = 9) -> str:
    numerator, denominator = _rounded(number, places)
    return str(numerator) if denominator == 1 else f"{Decimal(numerator) / denominator:f}"


def show(value: Value) -> str:
    """A value as it appears on screen."""
    if value is None:
        return "none"
    return value if isinstance(value, str) else write_decimal(value, places=4)


def amount_of(amount: Fraction | int, noun: str) -> str:
    """`1 star`, `2.5 stars`."""
    return f"{show(amount)} {noun}{'' if amount == 1 else 's'}"


def signed(number: Fraction | int) -> str:
    return f"+{show(number)}" if number > 0 else show(number)


def percent(chance: Fraction) -> str:
    """The chance as a percentage. Only the impossible is 0%, and only the certain is 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


def for_json(value: Value) -> int | float | str | None:
    if not isinstance(value, Fraction):
        return value
    numerator, denominator = _rounded(value, 4)
    return numerator if denominator == 1 else numerator / denominator


def _rounded(number: Fraction | int, places: int) -> tuple[int, int]:
    """The rounded number as numerator and denominator. Rounding a fraction is slow, and seldom needed."""
    if 10**places % number.denominator:
        number = round(Fraction(number), places)
    return number.as_integer_ratio()
