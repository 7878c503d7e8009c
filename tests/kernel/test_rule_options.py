import pytest

from meadhall import InputError
from meadhall.kernel.rule_options import OneOf, PerSeat, Switch, resolve_options

FOG = Switch("fog", "Fog", "", default=True)
TIDE = OneOf("tide", "Tide", "", "low", {"low": "Low", "high": "High"})
CREWS = PerSeat("crews", "Crews", "", ["red", "blue"], {"red": "Red", "blue": "Blue"})
OFFERED = [FOG, TIDE, CREWS]


def test_what_is_not_given_takes_its_default():
    settled = resolve_options(OFFERED, {"crews": ("blue", "blue")})
    assert settled == {"fog": True, "tide": "low", "crews": ["blue", "blue"]}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"tyde": "low"}, 'no option "tyde". Did you mean "tide"'),
        ({"fog": 0}, "is true or false, not 0"),
        ({"tide": "hihg"}, "Choose from: low, high."),
        ({"crews": ["red"]}, "one name for each of 2 seats"),
        ({"crews": ["red", "green"]}, 'no choice of crews called "green"'),
    ],
)
def test_a_bad_value_is_refused_with_what_would_work(given, message):
    with pytest.raises(InputError, match=message):
        resolve_options(OFFERED, given)


def test_typed_values_are_read_as_people_type_them():
    assert [FOG.parse(text) for text in ("Yes", " off ", "maybe")] == [True, False, "maybe"]
    assert TIDE.parse(" high") == "high"
    assert CREWS.parse("blue, red") == ["blue", "red"]
