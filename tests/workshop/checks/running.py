"""Helpers that run checks with Nordic Glory's own pack."""

import meadhall
from meadhall.packs.capabilities import Checks
from meadhall.packs.checks.tables import Check
from meadhall.workshop.checks.runner import failures_of

GAME = meadhall.load("nordic-glory")
LANGUAGE = GAME.require(Checks).check_language(GAME)


def failures(position, moves, expect, language=LANGUAGE):
    return failures_of(language, Check(name="A", position=position, moves=moves, expect=expect))


def failure(position, moves, expect):
    """The only failure: its field, the words that it points at, and its message."""
    ((field, text),) = failures(position, moves, expect)
    if not text.startswith(" "):
        return field, None, text
    line, carets, message = text.split("\n", 2)
    return field, line[carets.index("^") : len(carets)], message
