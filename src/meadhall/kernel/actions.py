"""What options mean, and how a move of several picks is asked for.

An option is a small integer inside the engine, and a stable key outside it. An `ActionSpace`
makes both from a verb and its named arguments. A move with too many forms to list is a `Verb`
with `Slot`s: one pick for the verb, and then one for each slot.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any, ClassVar, Final, Generic, TypedDict, TypeVar, final

from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.steps import Reason

S = TypeVar("S")
P = TypeVar("P")

Args = dict[str, str | int]


class OptionInfo(TypedDict):
    """A legal option, as it is sent to the seat that may pick it."""

    key: str
    label: str
    verb: str
    args: Args
    preview: dict[str, Any]


@final
class Action:
    """What an option means. Like its key, this is the same in every state."""

    def __init__(self, verb: str, args: Args) -> None:
        self.verb: Final = verb
        self.args: Final = args


@final
class ActionRange:
    """Consecutive options that share a verb, such as the nine `target:` options."""

    def __init__(self, first: int, size: int) -> None:
        self.first: Final = first
        self.size: Final = size
        self._options: Final = list(range(first, first + size))

    def has(self, option: int) -> bool:
        return self.first <= option < self.first + self.size

    def at(self, index: int) -> int:
        return self.first + index

    def index(self, option: int) -> int:
        return option - self.first

    def every(self) -> list[int]:
        return self._options.copy()


@final
class ActionSpace:
    """All of a game's options, numbered in the order in which they are added."""

    def __init__(self) -> None:
        self.keys: Final[list[str]] = []
        self.actions: Final[list[Action]] = []

    def add(self, verb: str, args: Args | None = None, key: str = "") -> int:
        """Add one option. Unless a key is given, it is the verb and the values, with colons."""
        action = Action(verb, args or {})
        self.keys.append(key or _spell(verb, action.args, ":"))
        self.actions.append(action)
        return len(self.keys) - 1

    def add_each(self, verb: str, forms: list[Args], separator: str = ":") -> ActionRange:
        """Add an option for each set of arguments. `separator` goes between a key's values."""
        added = ActionRange(len(self.keys), len(forms))
        for args in forms:
            self.add(verb, args, _spell(verb, args, separator))
        return added

    def add_all(
        self, verb: str, domains: dict[str, Sequence[str | int]], separator: str = ":"
    ) -> ActionRange:
        """Add an option for each combination of the domains' values. The last varies fastest."""
        forms = [dict(zip(domains, values, strict=True)) for values in product(*domains.values())]
        return self.add_each(verb, forms, separator)

    def copy(self) -> "ActionSpace":
        """A space with the same options, to which a pack's own can be added."""
        space = ActionSpace()
        space.keys.extend(self.keys)
        space.actions.extend(self.actions)
        return space


def _spell(verb: str, args: Args, separator: str) -> str:
    return f"{verb}:{separator.join([str(value) for value in args.values()])}" if args else verb


@final
class Slot:
    """One question within a move.

    `domain` is the game's number for the `ActionRange` that answers it, since the range itself may
    depend on the pack. `no_answer` is the refusal for a move that has no legal answer to it.
    A slot with a single legal answer is filled in without asking, unless it is `always_asked`.
    """

    def __init__(
        self, name: str, domain: int, question: str, no_answer: Reason, always_asked: bool = False
    ) -> None:
        self.name: Final = name
        self.domain: Final = domain
        self.question: Final = question
        self.no_answer: Final = no_answer
        self.always_asked: Final = always_asked


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Generic[S, P]):
    """A kind of move that is given slot by slot.

    `plan` is what the seat has decided before this move, and `args` holds the values picked so
    far, each an index into its slot's domain. Every check reads only what the seat may know.
    """

    KEY: ClassVar[str] = ""
    LABEL: ClassVar[str] = ""
    # Whether the first slot is asked even if it has one answer, because the move affects others.
    ASKS_FIRST_SLOT: ClassVar[bool] = False

    def __init__(self, slots: list[Slot], completable_after: int) -> None:
        """Once `completable_after` values have been picked, the move can always be completed."""
        self.slots: Final = slots
        self.completable_after: Final = completable_after

    def why_unavailable(self, state: S, plan: P) -> Reason | None:
        """Why the move cannot even be begun."""
        return None

    def slot(self, state: S, plan: P, args: list[int]) -> Slot | None:
        """The next question, or None once the move is whole."""
        return self.slots[len(args)] if len(args) < len(self.slots) else None

    def values(self, state: S, plan: P, args: list[int], slot: Slot) -> list[int]:
        """A cheap list that holds every legal value, and perhaps others."""
        raise NotImplementedError

    def refusal(self, state: S, plan: P, args: list[int], slot: Slot, value: int) -> Reason | None:
        """Why this value is wrong in itself, whatever may follow it."""
        return None

    def apply(self, state: S, plan: P, args: list[int]) -> None:
        """Apply the whole move to the plan, or to the state if it takes effect at once."""

    def describe(self, state: S, plan: P, args: list[int]) -> str:
        """The whole move, in words."""
        return self.LABEL

    def why_not(self, state: S, plan: P, args: list[int], slot: Slot, value: int) -> Reason | None:
        """Why a value is illegal: it is refused, or the move could not then be completed."""
        reason = self.refusal(state, plan, args, slot, value)
        if reason is None and len(args) + 1 < self.completable_after:
            return self.dead_end(state, plan, args + [value])
        return reason

    def dead_end(self, state: S, plan: P, args: list[int]) -> Reason | None:
        """Why the move cannot be completed from these values, or None if it can."""
        slot = self.slot(state, plan, args)
        if slot is None:
            return None
        first: Reason | None = None
        for value in self.values(state, plan, args, slot):
            reason = self.why_not(state, plan, args, slot, value)
            if reason is None:
                return None
            if first is None:
                first = reason
        return slot.no_answer if first is None else first

    def only_value(self, state: S, plan: P, args: list[int], slot: Slot) -> int:
        """The value of a slot that need not be asked, or -1."""
        if slot.always_asked or (self.ASKS_FIRST_SLOT and not args):
            return -1
        found = -1
        for value in self.values(state, plan, args, slot):
            if self.why_not(state, plan, args, slot, value) is None:
                if found >= 0:
                    return -1
                found = value
        return found
