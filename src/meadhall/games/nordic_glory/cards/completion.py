"""Finds the words that may come next in a section, following the grammar's table to the caret."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from meadhall.games.nordic_glory.cards.checker import Subject, starting_scope
from meadhall.games.nordic_glory.cards.parser.line_parser import MAX_LINE, NAME, WORD, tidy
from meadhall.games.nordic_glory.cards.syntax.forms import Category, Form, Keyword, Option, Part
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR, RESERVED
from meadhall.games.nordic_glory.cards.syntax.reference import notation
from meadhall.packs.completion import Completion, Suggestion

# Each word may open a phrase within the last, so this bounds the depth of recursion.
_MAX_WORDS = 60
_TYPED = re.compile(r"[^\s:]*\Z")
_END = Suggestion("end", "end", "Closes the lines under one that ends in a colon.", "end")

# The names that a reading has given, each with its category.
_Given = frozenset[tuple[str, str]]
# For each word at which a phrase can end, the names that it gives.
_Ends = dict[int, _Given]


class Vocabulary(NamedTuple):
    """What a card brings to the grammar: its pack's words by category, and its own numbers."""

    pack: Mapping[str, Sequence[str]]
    numbers: Mapping[str, int]


def complete(
    section: str, before: str, play: str, subject: Subject, vocabulary: Vocabulary
) -> Completion:
    """What may follow the start of a section. The card's `play` lines may bring a host."""
    *earlier, line = before.split("\n")
    typed = _TYPED.findall(line)[0]
    if "#" in line or len(line) > MAX_LINE:
        return Completion(typed, [], [])
    from_play = _Walker("play", subject, vocabulary, set())
    for each in play.splitlines() if section != "play" else ():
        from_play.read(each, "line")
    walker = _Walker(section, subject, vocabulary, from_play.scope)
    earlier = [each for each in map(tidy, earlier) if each]
    open_blocks = 0
    for each in earlier:
        if section == "trigger" and walker.read_heading(each):
            open_blocks = 0
        else:
            walker.read(each, "line")
            is_opening = each.endswith(":") and not each.startswith(("otherwise", "else"))
            open_blocks += is_opening - (each == "end")
    root = {"lasts": "duration", "trigger": "trigger-line" if earlier else "heading"}
    start = line.removesuffix(typed)
    walker.read(start, root.get(section, "line"))
    found = [_END] * (open_blocks > 0 and not start.strip()) + walker.suggestions()
    matching = [
        each for each in found if each.text.lstrip("{").startswith(typed.lower().lstrip("{"))
    ]
    if typed.startswith("{"):
        matching = [each for each in matching if each.text.startswith("{")]
    return Completion(typed, matching, [] if typed else list(walker.unlisted))


class _Walker:
    """Reads lines in every way that the grammar allows, and notes what each way wants at the end.

    Unlike the parser it builds no tree, and it passes over the forms that are out of scope.
    """

    def __init__(
        self, section: str, subject: Subject, vocabulary: Vocabulary, from_play: set[str]
    ) -> None:
        self._section, self._vocabulary = section, vocabulary
        self._start = starting_scope(subject, section, from_play)
        self.scope, self._names = set(self._start), set[tuple[str, str]]()
        self._words: list[str] = []
        self._memo: dict[tuple[str, int], _Ends] = {}
        # For the words that may come next, each form that they belong to.
        self._wanted: dict[str, list[Suggestion]] = {}
        self.unlisted: dict[str, None] = {}

    def read(self, line: str, category: str) -> bool:
        """Read a line or the start of one, and say whether it is a whole phrase."""
        self._words, self._memo = WORD.findall(tidy(line)), {}
        self._wanted, self.unlisted = {}, {}
        if len(self._words) > _MAX_WORDS:
            return False
        return len(self._words) in self._phrase(category, 0, FORMS["line"])

    def read_heading(self, line: str) -> bool:
        """Read a line if it is a heading, which starts afresh."""
        before = self.scope, self._names
        self.scope, self._names = set(self._start), set()
        if self.read(line, "heading") or self.read(line.partition(":")[0], "heading"):
            return True
        self.scope, self._names = before
        return False

    def suggestions(self) -> list[Suggestion]:
        """One for each run of words: the card's own names and numbers, then the others by name."""
        own = {name for _, name in self._names}
        order = sorted(self._wanted, key=lambda text: (text not in own, text[0] != "{", text))
        return [
            Suggestion(text, help="A name that this card has given.")
            if text in own
            else _merged(self._wanted[text])
            for text in order
        ]

    def _want(self, text: str, form: Form) -> None:
        suggestion = Suggestion(text, notation(form), form.help, form.example)
        if suggestion not in self._wanted.setdefault(text, []):
            self._wanted[text].append(suggestion)

    def _phrase(self, category: str, at: int, owner: Form) -> _Ends:
        """Where a phrase can end. `owner` is the form that has it in a slot."""
        kind, ends = GRAMMAR[category], _Ends()
        for other in kind.includes:
            ends |= self._phrase(other, at, owner)
        for form in filter(self._is_allowed, kind.forms):
            if (form.id, at) not in self._memo:
                self._memo[form.id, at] = self._form(form, at)
            ends |= self._memo[form.id, at]
        return ends | dict(self._leaves(category, kind, at, owner))

    def _is_allowed(self, form: Form) -> bool:
        is_standing = self._section == "standing"
        if form.id == "stay":
            return is_standing and "host" in self.scope
        if is_standing and form.standing == "no" and form.id in _ACTIONS:
            return False
        # Any card may hold counters on "this".
        is_holder = form.id == "this" and bool({"counter", "counters"} & set(self._words))
        return is_holder or self.scope.issuperset(form.needs.split())

    def _form(self, form: Form, at: int) -> _Ends:
        ends = self._sequence(form.parts, {at: frozenset()}, form)
        if ends:
            self.scope.update(form.gives.split())
            self._names.update(*ends.values())
        return dict.fromkeys(ends, frozenset())

    def _sequence(self, parts: Sequence[Part], ends: _Ends, form: Form) -> _Ends:
        for index, part in enumerate(parts):
            further = _Ends()
            for at, given in ends.items():
                if isinstance(part, Keyword):
                    further |= dict.fromkeys(self._keyword(parts[index:], at, form), given)
                elif isinstance(part, Option):
                    further |= {at: given} | self._sequence(part.parts, {at: given}, form)
                else:
                    if part.category == "body":  # "For each" gives its name to its body.
                        self._names |= given
                    found = self._slot(part.category, part.separator, at, form)
                    further |= {end: given | more for end, more in found.items()}
            ends = further
        return ends

    def _keyword(self, parts: Sequence[Part], at: int, form: Form) -> list[int]:
        run = [
            p for p in takewhile(lambda p: isinstance(p, Keyword), parts) if isinstance(p, Keyword)
        ]
        if at < len(self._words):
            return [at + 1] * (self._words[at] in run[0].spellings)
        self._want(" ".join(word.spellings[0] for word in run).replace(" :", ":"), form)
        return []

    def _slot(self, category: str, separator: str | None, at: int, form: Form) -> _Ends:
        ends = self._phrase(category, at, form)
        queue = list(ends) if separator is not None else []
        for end in queue:
            starts = self._keyword([Keyword((separator,))], end, form) if separator else [end]
            for start in starts:
                for further, given in self._phrase(category, start, form).items():
                    if further not in ends:
                        ends[further] = ends[end] | given
                        queue.append(further)
        return ends

    def _leaves(
        self, category: str, kind: Category, at: int, owner: Form
    ) -> Iterator[tuple[int, _Given]]:
        """The ends of a category's words, names and numbers."""
        rest = self._words[at:]
        listed = [*kind.words, *self._vocabulary.pack.get(category, ())]
        listed += [name for of, name in self._names if of == category]
        for phrase in (*listed, *kind.synonyms):
            words = phrase.split()
            if rest[: len(words)] == words:
                yield at + len(words), frozenset()
            elif words[: len(rest)] == rest and phrase in listed:
                self._want(" ".join(words[len(rest) :]), owner)
        is_new_counter = owner.id == "put-counters" and kind.source == "counter"
        if not rest:
            self._want_own(kind, is_new_counter)
        elif kind.numbers and (rest[0].isdecimal() or rest[0].startswith("{")):
            yield at + 1, frozenset()
        elif NAME.fullmatch(rest[0]) and kind.source == "new-name" and rest[0] not in RESERVED:
            yield at + 1, frozenset({(kind.declares, rest[0])})
        elif is_new_counter or (kind.source == "counter" and rest[1:2] == ["counters"]):
            yield at + 1, frozenset()

    def _want_own(self, kind: Category, is_new_counter: bool) -> None:
        """Note the designer's numbers, and what only they can supply."""
        if kind.source == "new-name" or is_new_counter:
            self.unlisted["a name of your own"] = None
        if kind.numbers:
            self.unlisted["a number"] = None
            for name, value in self._vocabulary.numbers.items():
                if kind.numbers[0] <= value <= kind.numbers[1]:
                    self._wanted[f"{{{name}}}"] = [
                        Suggestion(f"{{{name}}}", help=f"This card's number, which is {value}.")
                    ]


_ACTIONS = frozenset(form.id for form in GRAMMAR["action"].forms)


def _merged(alike: list[Suggestion]) -> Suggestion:
    """The first of the suggestions that have the same words, with the forms of the next few."""
    first, forms = alike[0], list(dict.fromkeys(each.form for each in alike))
    return Suggestion(first.text, "\n".join(forms[:4]), first.help, first.example)
