"""Validates the text that people type and others are shown, such as names and chat."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

# Control characters, and those that would reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_visible_line(text: str) -> str:
    if _UNPRINTABLE.search(text) or text.isspace():
        raise ValueError("write one line of visible text")
    return text.strip()


def visible_lines(text: str) -> str:
    if _UNPRINTABLE.search(text.replace("\n", "")) or text.isspace():
        raise ValueError("write visible text")
    return text.strip()


Name = Annotated[str, Field(min_length=1, max_length=40), AfterValidator(one_visible_line)]
