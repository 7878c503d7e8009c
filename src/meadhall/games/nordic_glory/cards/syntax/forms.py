"""The types of the grammar's table, and the notation of a form's pattern.

    damage <target> by <amount> [<unresisted>]

A plain word stands for itself, and `a|b` for either. `<category>` is a slot of that type, and
`<name:category>` gives the slot another name. `<name:category/and>` is one or more of them, with
"and" between. What is in square brackets may be left out.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

_TOKEN = re.compile(r"[\[\]]|<[^>]+>|[^\s\[\]]+")
_SLOT = re.compile(r"<(?:([\w-]+):)?([\w-]+)(?:/(\w*))?>")


@dataclass(frozen=True)
class Keyword:
    """A fixed word of a pattern. The first spelling is the usual one."""

    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Slot:
    """A typed slot. With a `separator`, which may be empty, it holds one or more phrases."""

    name: str
    category: str
    separator: str | None


@dataclass(frozen=True)
class Option:
    """Parts of a pattern that may be left out."""

    parts: tuple["Part", ...]


Part = Keyword | Slot | Option


@dataclass(frozen=True)
class Form:
    """One way to write a phrase of a category.

    `needs` names what must be in scope where it stands, and `gives` what it brings into scope:
    each is a list of the keys of `NEEDS`, with spaces between. `example` is a whole phrase.
    """

    id: str
    pattern: str
    help: str
    example: str
    needs: str = ""
    gives: str = ""
    # Whether it may be a standing line, and whether only for an attachment's host.
    standing: Literal["no", "yes", "host"] = "no"

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        groups: list[list[Part]] = [[]]
        for token in _TOKEN.findall(self.pattern):
            if token == "[":
                groups.append([])
            elif token == "]":
                inner = tuple(groups.pop())
                groups[-1].append(Option(inner))
            elif slot := _SLOT.fullmatch(token):
                groups[-1].append(Slot(slot[1] or slot[2], slot[2], slot[3]))
            else:
                groups[-1].append(Keyword(tuple(token.split("|"))))
        return tuple(groups[0])


@dataclass(frozen=True)
class Category:
    """The type of a slot. `noun` names it in an error, unless it only groups other categories.

    Its phrases are those of its `forms`, of the categories that it `includes`, its `words` and
    `synonyms` with the number that each stands for, and the whole numbers within `numbers`.
    `source` says where more words come from: the "pack", the "names" that earlier lines gave, or
    the designer, who gives a "new-name" or names a "counter".
    """

    noun: str = ""
    forms: tuple[Form, ...] = ()
    includes: tuple[str, ...] = ()
    words: Mapping[str, int] = field(default_factory=dict)
    synonyms: Mapping[str, int] = field(default_factory=dict)
    numbers: tuple[int, int] | None = None
    source: Literal["", "pack", "names", "new-name", "counter"] = ""
    # For a new name, the category under which later lines may use it.
    declares: str = ""
    # In an error: what to suggest in place of the first words of its forms, or the whole message.
    hints: tuple[str, ...] = ()
    error: str = ""
    # What an error adds when the category has no words at all.
    if_none: str = "There are none."
