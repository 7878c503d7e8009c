"""Writes random lines of the card language from the grammar's table.

It keeps to each form's `needs` and `gives`, so a new form is written with no edit here. It does not
know most of the checker's other rules, so some of what it writes is rightly refused.
"""

from meadhall.games.nordic_glory.cards.syntax.forms import Keyword, Option
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR

COUNTER = "rage"

# Where a form may stand, for the few that `needs` does not say it of.
_PLACES = {"otherwise": "branch", "require": "top", "attach": "top", "stay": "standing host"}
# At even odds, most games would end early, and few lines would use what earlier ones have bound.
_WEIGHTS = {"win": 0.2, "when": 4, "answer": 5, "if": 5, "choose": 3, "offer": 2, "damage": 3}
_WEIGHTS |= {"attach": 3, "chose": 5, "face-down": 3, "count-cards": 4, "plays": 3}
# These are refused in most places where they could be written.
_WEIGHTS |= {"next-turn": 0.3, "activate-from-valhalla": 0.1, "attach-cards": 0.5, "predict": 0.3}
_GATHERED = ("damage", "choose", "if", "for-each", "repeat")
_OPTION_ODDS = {"tests": 0.2, "rest": 0.15, "condition": 0.15, "cause": 0.2, "row": 0.1}


def random_weights(rng):
    """A weight for each form. A few are heavy, so that one pack's cards often meet each other."""
    return {form: _WEIGHTS.get(form, 1) * (12 if rng.random() < 0.1 else 1) for form in FORMS}


class LineWriter:
    """Writes one section or routine. `scope` starts with the keys of `NEEDS` that hold there."""

    def __init__(self, rng, weights, pack_words, scope):
        self.rng, self.weights, self.scope = rng, weights, {"board", *scope}
        self.words = {**pack_words, "counter": [COUNTER]}
        self._open = []
        self._declared = []
        self._names = 0

    def lines(self, most):
        lines = []
        for _ in range(self.rng.randint(1, most)):
            lines.append(self.phrase("line"))
            self.scope -= {"top", "branch"} | (set() if self._open else {"gathering"})
            if lines[-1].startswith(("if ", "you may", "enemy may")) and "\n" not in lines[-1]:
                self.scope.add("branch")
        return "\n".join(lines)

    def phrase(self, name):
        if name == "body":
            return self._body()
        self._open.append(name)
        text = self.rng.choice(self._ways_to_write(name))()
        self._open.pop()
        return text

    def _ways_to_write(self, name):
        category, rng = GRAMMAR[name], self.rng
        words = [*category.words, *category.synonyms, *self.words.get(name, ())]
        forms = [form for form in category.forms if self._is_allowed(form, name)]
        ways = [
            lambda inner=inner: self.phrase(inner)
            for inner in category.includes
            if self._ways_to_write(inner)
        ]
        words += ["hand"] * 3 if name == "pile-name" else []  # Little may leave Valhalla.
        if words:
            ways.append(lambda: rng.choice(words))
        if category.numbers:
            ways.append(lambda: str(self._number(*category.numbers)))
        if category.source == "new-name":
            ways.append(lambda: self._new_name(category.declares))
        if forms and not (ways and self._open.count(name) > 2):
            ways.append(lambda: self._form(rng.choices(forms, [*map(self._weight, forms)])[0]))
        return ways

    def _is_allowed(self, form, category):
        needs = {*form.needs.split(), *_PLACES.get(form.id, "").split()}
        if category == "action" and "standing" in self.scope:
            needs |= {"yes": set(), "host": {"host"}, "no": {"play"}}[form.standing]
        if category == "action" and "gathering" in self.scope and form.id not in _GATHERED:
            return False
        return needs <= self.scope

    def _weight(self, form):
        """Favour a form that is seldom in scope, and shun one that would nest ever deeper."""
        is_rare = form.id in _PLACES or {*form.needs.split()} - {"board", "rune", "dice", "ritual"}
        inner = {getattr(part, "category", "") for part in form.parts}
        nesting = sum(name in inner or (name == "line" and "body" in inner) for name in self._open)
        return self.weights[form.id] * (8 if is_rare else 1) / nesting**nesting

    def _number(self, least, most):
        if self.rng.random() < 0.04:
            return self.rng.choice([least, most])
        return self.rng.randint(max(least, 1), min(most, 3))

    def _new_name(self, category):
        self._names += 1
        self._declared.append((category, f"pick{self._names}"))
        return self._declared[-1][1]

    def _form(self, form):
        words, is_on_board = [], "board" in self.scope
        if form.id == "shields" or form.id.endswith("-cards") or form.id == "filter":
            self.scope = self.scope | {"board"} if form.id == "shields" else self.scope - {"board"}
        self.scope |= {"gathering"} if form.id == "together" else set()
        self._parts(form, form.parts, words)
        self.scope |= {"board"} if is_on_board else set()
        if form.gives or self._open[-1] == "action":
            self._give(form)
        return " ".join(words).replace(": :\n", ":\n")

    def _parts(self, form, parts, words):
        for part in parts:
            if isinstance(part, Keyword):
                words.append(self.rng.choice(part.spellings))
            elif isinstance(part, Option):
                if self.rng.random() < self._odds(part):
                    self._parts(form, part.parts, words)
            elif part.category == "shields" and form.standing == "host" and self._is_standing():
                words.append("host")
            else:
                if part.category in ("body", "inline"):
                    self._give(form)
                words.append(self._slot(part))

    def _odds(self, option):
        name = getattr(option.parts[-1], "name", "")
        return 0 if name == "duration" and self._is_standing() else _OPTION_ODDS.get(name, 0.4)

    def _is_standing(self):
        return "standing" in self.scope

    def _slot(self, slot):
        phrases = [self.phrase(slot.category)]
        odds = 0.97 if slot.category == "new-way" else 0.15
        while slot.separator is not None and self.rng.random() < odds and "\n" not in phrases[-1]:
            self.scope -= {"top", "branch"}
            phrases.append(self.phrase(slot.category))
            odds = 0.15
        return f" {slot.separator} ".join(phrases)

    def _give(self, form):
        self.scope |= {*form.gives.split()}
        for category, name in self._declared:
            self.words[category] = [*self.words.get(category, ()), name]
        self._declared = []

    def _body(self):
        self.scope -= {"top", "branch"}
        if self.rng.random() < 0.8:
            return self.phrase("line")
        block = self.lines(2)
        self.scope.discard("branch")
        return f":\n{block}\nend"
