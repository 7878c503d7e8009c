"""Runs a pack's checks, and says where and why each one fails."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from meadhall.kernel.game import Game
from meadhall.kernel.state import Journal
from meadhall.packs.capabilities import Checks
from meadhall.packs.checks.language import CheckLanguage, Verifier
from meadhall.packs.checks.lines import CheckFailure, Span, lines_of
from meadhall.packs.checks.tables import CHECKS, Check, location_of
from meadhall.packs.loader import PackSource
from meadhall.packs.locations import as_json
from meadhall.packs.names import fold
from meadhall.workshop.checks.matching import offer
from meadhall.workshop.checks.moves import MovePlayer, Refusal

_REFUSED = re.compile(r"refused(?:\s*:|\s+because\b|$)(.*)", re.IGNORECASE)
_LOGGED = re.compile(r"(?:the )?log (has|lacks)\b(.+)", re.IGNORECASE)
_MOST_FAILURES = 20
_LOG_LINES_SHOWN = 12


class Failure(NamedTuple):
    """One reason that a check fails, and the field that it concerns."""

    field: str
    message: str


class CheckOutcome(NamedTuple):
    """A check that has been run. It passed if it has no failures, which are `Problem`s."""

    id: str
    name: str
    # In the Checks sheet, if the pack was read from sheets.
    row: int | None
    failures: list[str]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"failures": [as_json(failure) for failure in self.failures]}


def run_checks(source: PackSource, game: Game[Any], first_row: int = 0) -> Iterator[CheckOutcome]:
    """Run a valid pack's checks, one for each item taken, starting with any in `first_row`."""
    if not (checks := source.checks()):
        return
    language, parsed = game.require(Checks).check_language(game), source.parsed
    refs = {check: parsed.cell_refs.get((CHECKS, check)) for check in checks}
    rows = {check: ref.row if ref else None for check, ref in refs.items()}
    for check in sorted(checks, key=lambda check: rows[check] != first_row):
        failures = [
            parsed.locate(location_of(check).at(field).problem(message))
            for field, message in failures_of(language, checks[check])
        ]
        yield CheckOutcome(check, checks[check].name, rows[check], failures)


def failures_of(language: CheckLanguage, check: Check) -> list[Failure]:
    """Run one check. Its first fault of position or moves ends it; every expectation is tried."""
    failures: list[Failure] = []

    @contextmanager
    def reading(field: str) -> Iterator[None]:
        try:
            yield
        except CheckFailure as failure:
            failures.append(Failure(field, str(failure)))

    with reading("position"):
        state = language.start(lines_of(check.position))
    with reading("expect"):
        if not (expected := lines_of(check.expect)):
            raise CheckFailure("It expects nothing, so it could never fail. Write what should be.")
    if any(failure.field == "position" for failure in failures):
        return failures
    journal = state.journal = Journal()
    with reading("moves"):
        refusal = MovePlayer(language, state).play(lines_of(check.moves))
    if failures:
        return failures
    if refusal and not any(_REFUSED.match(line.text) for line in expected):
        with reading("moves"):
            refusal.line.fail(f"This is refused. {refusal.reason}\n{offer(language, state)}")
        return failures
    log, verifier = [event.text for event in journal.events], language.verifier(state)
    for line in expected:
        with reading("expect"):
            _verify(line, verifier, refusal, log)
        if len(failures) == _MOST_FAILURES:
            break
    return failures


def _verify(line: Span, verifier: Verifier, refusal: Refusal | None, log: Sequence[str]) -> None:
    if refused := _REFUSED.match(line.text):
        if refusal is None:
            line.fail("Expected a refusal, but every move was allowed.")
        if not _says(refusal.reason, refused[1]):
            line.part(refused.start(1)).fail(f"Expected this reason, but it is: {refusal.reason}")
    elif logged := _LOGGED.match(line.text):
        words, found = line.part(logged.start(2)), [text for text in log if _says(text, logged[2])]
        if logged[1].lower() == "lacks" and found:
            words.fail(f"Expected no such line, but the log has: {found[0]}")
        if logged[1].lower() == "has" and not found:
            last = "".join(f"\n- {text}" for text in log[-_LOG_LINES_SHOWN:]) or " nothing."
            words.fail(f"Expected these words, but the log ends with:{last}")
    else:
        verifier(line)


def _says(sentence: str, words: str) -> bool:
    """Whether a sentence has these whole words in a row, whatever their case and punctuation."""
    return not fold(words) or f" {fold(words)} " in f" {fold(sentence)} "
