"""Writes the tables of `cards.md` from the grammar, for the Help sheet and the editor too."""

import re
from collections.abc import Iterable, Iterator, Sequence

from meadhall.games.nordic_glory.cards.syntax import action_forms, shield_forms
from meadhall.games.nordic_glory.cards.syntax.forms import Form, Keyword, Option, Part, Slot
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR


def _forms(*categories: str) -> tuple[Form, ...]:
    return tuple(form for category in categories for form in GRAMMAR[category].forms)


# The page's tables of forms, in their order.
TABLES = (
    (*_forms("line"), *action_forms.CONTROL),
    action_forms.CHOICES,
    shield_forms.SHIELD_ACTIONS,
    shield_forms.LASTING,
    _forms("duration"),
    action_forms.CARD_ACTIONS,
    _forms("cards", "filter", "pile", "deck"),
    action_forms.DICE_ACTIONS,
    _forms("dice"),
    _forms("heading", "inline"),
    _forms("event"),
    _forms("cause"),
    action_forms.REPLACING,
    _forms("shields", "group", "one", "target"),
    _forms("alternatives", "test"),
    _forms("amount", "operation", "term"),
    _forms("condition", "clause", "fact"),
)
_FORM_TABLE = re.compile(r"(?<=\| Form \| Example \| Meaning \|\n\|---\|---\|---\|\n)(\|.*\n)*")
_WORD_TABLE = re.compile(r"(?<=\| Word \| May be \|\n\|---\|---\|\n)(\|.*\n)*")
# A list of words that is no longer than this is written out in the forms that use it.
_MOST_INLINE = 3
_NAMES = {"body": "ACTIONS", "line": "ACTIONS"}


def notation(form: Form) -> str:
    """A form as the reference shows it, such as "heal TARGET by AMOUNT"."""
    return _parts(form.parts)


def with_tables(page: str) -> str:
    """The page with its tables of forms and of words written afresh."""
    tables = iter(TABLES)
    page = _FORM_TABLE.sub(lambda _: _rows(map(_form_row, next(tables))), page)
    return _WORD_TABLE.sub(lambda _: _rows(_word_rows()), page)


def _rows(rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _form_row(form: Form) -> tuple[str, ...]:
    return notation(form), f"`{form.example}`", form.help.removesuffix(".")


def _word_rows() -> Iterator[tuple[str, str]]:
    used = {slot.category for form in FORMS.values() for slot in _slots(form.parts)}
    for name in sorted(used):
        kind = GRAMMAR[name]
        if kind.words and not _is_inline(name):
            words = [word for each in (name, *kind.includes) for word in GRAMMAR[each].words]
            numbers = ", or a number from {} to {}".format(*kind.numbers) if kind.numbers else ""
            yield name.upper(), ", ".join(f"`{word}`" for word in words) + numbers
    from_pack = [name.upper() for name, kind in GRAMMAR.items() if kind.source == "pack"]
    yield ", ".join(from_pack), "The name of one that the rulebook or the pack has"
    yield (
        "COUNTER",
        "One word of your own. Some line of the pack must put such counters on something",
    )


def _slots(parts: Sequence[Part]) -> Iterator[Slot]:
    for part in parts:
        if isinstance(part, Option):
            yield from _slots(part.parts)
        elif isinstance(part, Slot):
            yield part


def _is_inline(category: str) -> bool:
    kind = GRAMMAR[category]
    is_short = 0 < len(kind.words) <= _MOST_INLINE and len("/".join(kind.words)) <= 40
    return is_short and not kind.includes and not kind.numbers


def _parts(parts: Sequence[Part]) -> str:
    return " ".join(map(_part, parts)).replace(" :", ":")


def _part(part: Part) -> str:
    if isinstance(part, Keyword):
        return part.spellings[0]
    if isinstance(part, Option):
        return f"[{_parts(part.parts)}]"
    kind = GRAMMAR[part.category]
    if part.category == "inline":
        return ": ACTIONS"
    if part.category == "alternatives":
        return "TESTS"
    if _is_inline(part.category):
        return "/".join(kind.words)
    if kind.numbers and not kind.words:
        return "N"
    name = "NAME" if kind.declares else _NAMES.get(part.category, part.category.upper())
    return name if part.separator is None else " ".join([name, *part.separator.split(), "..."])
