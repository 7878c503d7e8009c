"""What an element's name tells it to do, such as `{Flavour}; middle; if Rarity is rare`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from meadhall.kernel.errors import did_you_mean
from meadhall.packs.formats.cells import normalized
from meadhall.packs.names import fold

PLACEHOLDER = re.compile(r"\{([^{}]{1,60})\}")
# These hold for everything in a group.
MOTIONS = ("shrinks", "rises", "grows")
SEMICOLONS = " Separate the parts of a name with semicolons."

_FLAGS = (*MOTIONS, "middle", "bottom", "one line", "centre if short", "tinted")
# An id can have no spaces, so a dash or an underscore may stand for one.
_CONDITION = re.compile(
    r"(if|unless)[ _-]+(.+?)(?:[ _-](is[ _-]not|is|has|at[ _-]least|at[ _-]most)[ _-](.+))?",
    re.IGNORECASE,
)
_SECOND_CONDITION = re.compile(r" (?:and|or) (.+?) (?:is|has|at least|at most) ", re.IGNORECASE)
_OR = re.compile("[ _]or[ _]", re.IGNORECASE)
_PAINT = re.compile(rf"(fill|stroke) +{PLACEHOLDER.pattern}", re.IGNORECASE)
_FALSE = ("", "no", "false", "0")
_LONGEST_NAME = 300


class Fields:
    """The names that a template may use."""

    def __init__(self, names: list[str]) -> None:
        self._names = {normalized(name): name for name in names}
        self.used: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return normalized(name) in self._names

    def key(self, name: str) -> str:
        """The key of a field's value. Raises `ValueError` for an unknown one."""
        if name not in self:
            hint = did_you_mean(name.strip("{} "), self._names.values())
            raise ValueError(f'There is no column "{name.strip("{} "):.60}".{hint}')
        self.used.add(normalized(name))
        return normalized(name)


class Condition(NamedTuple):
    key: str
    test: str
    wanted: str
    is_negated: bool

    def holds(self, value: str) -> bool:
        choices = map(_plain, [self.wanted, *_OR.split(self.wanted)])
        if self.test == "is":
            is_met = _plain(value) in choices
        elif self.test == "has":
            is_met = any(f" {each} " in f" {_plain(value)} " for each in choices)
        elif self.test == "at most":
            is_met = _is_whole(value) and int(value) <= int(self.wanted)
        elif self.test == "at least":
            is_met = _is_whole(value) and int(value) >= int(self.wanted)
        else:
            is_met = value.lower() not in _FALSE
        return is_met != self.is_negated


def _is_whole(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]{1,9}", text))


def _plain(value: str) -> str:
    """A value without its case and punctuation, unless those are all that tells it apart."""
    return value if _is_whole(value) else fold(value) or value


@dataclass
class Instructions:
    # The key of the value that the element takes.
    key: str = ""
    conditions: list[Condition] = field(default_factory=list)
    # For `fill` and `stroke`, the key of the colour.
    colours: Mapping[str, str] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    # The name of the rectangle that a text is fitted into.
    box: str = ""


def read_instructions(name: str, tag: str, fields: Fields) -> Instructions:
    """Read an element's name, or raise `ValueError`. An ordinary name gives no instruction."""
    found, unread = Instructions(), []
    is_text = tag in ("text", "flowRoot")
    parts = [part.strip() for part in name[:_LONGEST_NAME].split(";") if part.strip()]
    for part in parts:
        flag = " ".join(part.lower().replace("center", "centre").split())
        is_artwork = tag in ("rect", "image") and flag == "artwork"
        if flag in _FLAGS:
            found.flags.add(flag)
        elif condition := _CONDITION.fullmatch(part):
            found.conditions.append(_condition(condition, fields))
        elif paint := _PAINT.fullmatch(part):
            found.colours = {**found.colours, paint[1].lower(): fields.key(paint[2])}
        elif PLACEHOLDER.fullmatch(part) or is_artwork or (is_text and part in fields):
            found.key = fields.key(part)
        elif is_text and len(parts) > 1 and flag.startswith("in "):
            found.box = part[3:].strip()
        elif part != parts[0] or ("{" in part and not is_text):
            unread.append(part)
    if unread:
        hint = SEMICOLONS if "," in unread[0] else did_you_mean(unread[0], _FLAGS)
        raise ValueError(f'"{unread[0]:.60}" is not an instruction.{hint}')
    return found


def _condition(found: re.Match[str], fields: Fields) -> Condition:
    word, name, test, wanted = found.groups("")
    # A heading may itself hold such a word, as "Card has art" does.
    if f"{name} {test} {wanted}" in fields:
        name, test, wanted = f"{name} {test} {wanted}", "", ""
    test, wanted = re.sub("[_-]", " ", test.lower()), wanted.strip()
    if name not in fields and re.search("[<=>]", name):
        raise ValueError('Compare with "is", "is not", "has", "at least" or "at most".')
    if (second := _SECOND_CONDITION.search(wanted)) and second[1] in fields:
        raise ValueError('Give each condition its own part, as in "if Foil; if Cost is 2".')
    if test.startswith("at ") and not _is_whole(wanted):
        raise ValueError(f'"{test}" takes a whole number, not "{wanted:.40}".')
    is_negated = (word.lower() == "unless") != (test == "is not")
    return Condition(fields.key(name), test.removesuffix(" not"), wanted, is_negated)
