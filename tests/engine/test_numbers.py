from fractions import Fraction

import pytest

from tableside.engine.numbers import for_json, show


@pytest.mark.parametrize(
    ("number", "text", "as_json"),
    [
        (100, "100", 100),
        (Fraction(-3), "-3", -3),
        (Fraction(146, 10), "14.6", 14.6),
        (Fraction(1, 16), "0.0625", 0.0625),
        (Fraction(250, 3), "83.3333", 83.3333),
        (Fraction(-2, 3), "-0.6667", -0.6667),
        (Fraction(199_999, 100_000), "2", 2),
        (Fraction(-1, 100_000), "0", 0),
    ],
)
def test_a_number_has_four_decimals_at_most_and_none_that_it_does_not_need(number, text, as_json):
    assert show(number) == text
    assert repr(for_json(number)) == repr(as_json)
