"""Parses a line of a Position or Expect cell, such as `Blue Old Scar damage is 4`."""

import re
from dataclasses import dataclass
from typing import NoReturn

from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.kernel.errors import did_you_mean
from meadhall.packs.checks.lines import Span

GAME_TRAITS = ("turn", "phase", "first", "rune", "last rune", "margin", "battle winner", "winner")
ROWS = ("row 1", "row 2", "row 3")
PILES = ("hand", "valhalla", "discard", "shield deck", "ritual deck")
CARD_LISTS = (*PILES, "face down", "elements", "battlefield", "effects", "counters")
SIDE_TRAITS = (
    *("jarl", "jarl defense", "total", "dice count", "dice sum"),
    *ROWS,
    *CARD_LISTS,
    *(f"{cards} size" for cards in (*PILES, "battlefield")),
)
PIECE_TRAITS = (
    *("attack", "defense", "damage", "dr", "damage cap", "row", "column"),
    *("element", "rune", "enhancement", "attachment", "effects", "counters", "caged", "pinned"),
)

_VERB = re.compile(
    r"[:=]|(?<= )(?:(?:is|are)(?: not| at least| at most| more than| less than)?|has|lacks)(?= |$)",
    re.IGNORECASE,
)
_SIDE = re.compile(rf"({'|'.join(SEAT_NAMES)})(?:['\u2019]s)?(?= )", re.IGNORECASE)
_OTHER_SPELLINGS = {
    "defence": "defense",
    "face-down": "face down",
    "jarl counters": "counters",
    "ritual discard": "discard",
    "first player": "first",
}
_FORM = 'Write a line such as "Red hand: Battle Cry" or "Blue jarl defense is 36".'


@dataclass(frozen=True)
class Statement:
    """A trait of the game, of a side or of one of its pieces, with a verb and a value."""

    subject: Span
    seat: int | None
    # The words that name a shield or troll.
    piece: Span | None
    trait: str
    verb: Span
    value: Span

    @property
    def comparison(self) -> str:
        """The verb in its usual spelling."""
        return re.sub("^(:|=|are)", "is", self.verb.text.lower())


def read_statement(line: Span) -> Statement:
    """Parse a line. A card's name may hold a verb, so each is tried in turn."""
    verbs = [line.part(*found.span()) for found in _VERB.finditer(line.text)]
    if not verbs:
        line.fail(f'This lacks "is", "has" or a colon. {_FORM}')
    subjects = [line.part(0, verb.start - line.start) for verb in verbs]
    for subject, verb in zip(subjects, verbs, strict=True):
        if found := _read_subject(subject):
            value = line.part(verb.end - line.start)
            if not value.text:
                verb.fail('A value must follow this. For no cards, write "empty".')
            return Statement(subject, *found, verb, value)
    _explain(subjects[0])


def _read_subject(subject: Span) -> tuple[int | None, Span | None, str] | None:
    side = _SIDE.match(subject.text)
    if side is None:
        return (None, None, trait) if (trait := _plain(subject)) in GAME_TRAITS else None
    seat, rest = SEAT_NAMES.index(side[1].title()), subject.part(side.end())
    if _plain(rest) in SIDE_TRAITS:
        return seat, None, _plain(rest)
    words = rest.words()
    for length in (2, 1):
        if len(words) > length:
            trait = _plain(words[-length].through(words[-1]))
            if trait in PIECE_TRAITS:
                return seat, words[0].through(words[-length - 1]), trait
    return None


def _plain(words: Span) -> str:
    text = re.sub(r"['\u2019]s\b|^the ", "", words.text.lower())
    for other, usual in _OTHER_SPELLINGS.items():
        text = text.replace(other, usual)
    return re.sub(r"\brow(?=\d)", "row ", text)


def _explain(subject: Span) -> NoReturn:
    """Fail at the word that makes a subject unknown."""
    words, sides = subject.words(), " or ".join(f'"{name}"' for name in SEAT_NAMES)
    if not words:
        subject.fail(_FORM)
    if not _SIDE.match(f"{subject.text} "):
        hint = did_you_mean(words[0].text.title(), SEAT_NAMES)
        hint = hint or did_you_mean(_plain(subject), GAME_TRAITS)
        words[0].fail(f"A line starts with {sides}, or with: {', '.join(GAME_TRAITS)}.{hint}")
    choices = (
        f"Of a side, you can name: {', '.join(SIDE_TRAITS)}.\n"
        f"After a shield's name or slot: {', '.join(PIECE_TRAITS)}."
    )
    if len(words) == 1:
        subject.fail(f"Say what of this side is meant.\n{choices}")
    rest = words[1].through(words[-1])
    if hint := did_you_mean(_plain(rest)[:80], SIDE_TRAITS):
        known = hint.split('"')[1].split()
        wrong = next((word for word in words[1:] if _plain(word) not in known), rest)
        wrong.fail(f'A side has no "{rest.text}".{hint}\n{choices}')
    hint = did_you_mean(_plain(words[-1])[:80], PIECE_TRAITS)
    words[-1].fail(f'Nothing has "{words[-1].text}".{hint}\n{choices}')
