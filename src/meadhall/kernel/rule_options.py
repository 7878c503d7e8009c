"""Rule options: the settings that are chosen before a game starts, such as variants and decks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from meadhall.kernel.errors import InputError, unknown

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Switch:
    """A rule that is on or off."""

    name: str
    label: str
    help: str
    default: bool

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise InputError(f'The option "{self.name}" is true or false, not {value!r:.60}.')
        return value

    def parse(self, text: str) -> object:
        """Parse a typed value. What cannot be parsed is left for `check` to refuse."""
        return _TRUTHS.get(text.strip().lower(), text)

    def describe(self) -> dict[str, Any]:
        return vars(self) | {"kind": "switch"}


@dataclass(frozen=True)
class OneOf:
    """A rule with several readings. `choices` maps each value to its label."""

    name: str
    label: str
    help: str
    default: str | int
    choices: Mapping[Any, str]

    def check(self, value: object) -> str | int:
        """Validate a value. A number may come as text, from a form or a command line."""
        spelled: dict[str, str | int] = {str(choice): choice for choice in self.choices}
        return spelled[_check_pick(self.name, str(value) if type(value) is int else value, spelled)]

    def parse(self, text: str) -> object:
        return text.strip()

    def describe(self) -> dict[str, Any]:
        return vars(self) | {"kind": "one_of", "choices": _listed(self.choices)}


@dataclass(frozen=True)
class PerSeat:
    """One pick for each seat. `choices` maps each value to its label."""

    name: str
    label: str
    help: str
    default: Sequence[str]
    choices: Mapping[str, str]

    def check(self, value: object) -> list[str]:
        if not isinstance(value, list | tuple) or len(value) != len(self.default):
            raise InputError(
                f'The option "{self.name}" takes one name for each of {len(self.default)} seats,'
                f" such as {list(self.default)}."
            )
        return [_check_pick(self.name, pick, self.choices) for pick in value]

    def parse(self, text: str) -> object:
        return [pick.strip() for pick in text.split(",")]

    def describe(self) -> dict[str, Any]:
        return vars(self) | {"kind": "per_seat", "choices": _listed(self.choices)}


RuleOption = Switch | OneOf | PerSeat


def _check_pick(option: str, pick: object, choices: Mapping[str, object]) -> str:
    if not isinstance(pick, str) or pick not in choices:
        raise InputError(unknown(f"choice of {option} called", pick, choices))
    return pick


def _listed(choices: Mapping[Any, str]) -> list[dict[str, Any]]:
    return [{"value": value, "label": label} for value, label in choices.items()]


def resolve_options(offered: Sequence[RuleOption], given: Mapping[str, object]) -> dict[str, Any]:
    """Check the given values, and fill in the rest with defaults."""
    names = [option.name for option in offered]
    for name in given:
        if name not in names:
            raise InputError(unknown("option", name, names))
    return {option.name: option.check(given.get(option.name, option.default)) for option in offered}
