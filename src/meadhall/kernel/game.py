"""`Game`, the base class by which a game registers itself."""

import inspect
import json
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from meadhall.kernel.actions import Action, ActionSpace
from meadhall.kernel.capabilities import (
    GameMaster,
    Negotiation,
    Schedules,
    find_default_module,
    import_as,
)
from meadhall.kernel.draft import Draft
from meadhall.kernel.errors import IllegalMove, InputError
from meadhall.kernel.guide import Guide
from meadhall.kernel.learning import Featurizer
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.pack import PackFiles, PackParts, digest
from meadhall.kernel.phrases import span
from meadhall.kernel.rule_options import RuleOption, resolve_options
from meadhall.kernel.snapshot.checks import OutOfRange, check_common_fields
from meadhall.kernel.snapshot.migrations import Migration, current_numbers, migrated
from meadhall.kernel.snapshot.steps import StepTypes, decode_field, encode_field
from meadhall.kernel.state_protocol import StateProtocol
from meadhall.kernel.steps import Reason, Step

S = TypeVar("S", bound=StateProtocol)
T = TypeVar("T")
# Loads a game of one base pack, from the additions to that pack, the player count and the options.
GameLoader = Callable[[PackFiles, int, Mapping[str, object]], "Game[Any]"]

# What reading a position or running its first step may raise, if it is damaged.
_DECODING_ERRORS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


class Game(ABC, Generic[S]):
    """A game. The class declares what it is, and an instance holds one pack and its options."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    player_counts: ClassVar[Sequence[int]]
    # Whether players who share a device must hide the table when they pass it on.
    has_secrets: ClassVar[bool]
    # For each protocol that the game supports, the name of the module that implements it.
    capabilities: ClassVar[Mapping[type, str | None]] = {}
    # Raised whenever a recorded game would replay differently.
    rules_version: ClassVar[int] = 1
    # May hold `data/`, `web/` and `rules.md`. By default, it is the folder of the game's module.
    home: ClassVar[Path]
    step_types: ClassVar[StepTypes]
    # One function for each older snapshot `version`, oldest first, that upgrades it to the next.
    migrations: ClassVar[Sequence[Migration]] = ()
    # Whether the games that one `loader` makes share their pack's parts, and so are small.
    shares_pack: ClassVar[bool] = False
    # The fields of a position that hold only words for people, which a replay does not compare.
    wording: ClassVar[Sequence[str]] = ()

    # The rule options.
    offered: Sequence[RuleOption] = ()
    seat_names: Sequence[str] = ()
    # Every option's key, by number. With the next two, this is what an adapter must declare.
    keys: Sequence[str]
    outcome_count: int
    max_decisions: int
    # The verb and arguments of each of `keys`. Without it, a key is a verb with no arguments.
    action_space: ActionSpace | None = None
    # The search bot's evaluation, move ordering and rollout policy.
    guide: Guide[Any] = Guide()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not hasattr(cls, "home"):
            # A class that was typed at a prompt has no file.
            file = getattr(sys.modules.get(cls.__module__), "__file__", None)
            cls.home = Path(file).parent if file else Path(os.devnull)

    def __init__(
        self,
        pack: PackFiles,
        players: int | None,
        offered: Sequence[RuleOption],
        options: Mapping[str, object],
    ) -> None:
        """Check the player count and the options. `pack` is already checked and canonical."""
        if players is not None and players not in self.player_counts:
            counts = span(self.player_counts)
            more = " A seat for the Game Master comes after theirs." * self.has(GameMaster)
            raise InputError(f"{self.title} is for {counts} players, not {players!r:.20}.{more}")
        self.pack = pack
        self.players = int(players or self.player_counts[0])
        self.seats = self.seats_for(self.players)
        self.seat_names = self._all_seat_names()[: self.seats]
        self.offered = offered
        self.options = resolve_options(offered, options)

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        """Check a pack and options, raising `PackError` or `InputError`."""
        return cls(pack, players, cls.offered, options)

    @classmethod
    def load_stored(cls, pack: PackFiles, players: int, options: Mapping[str, object]) -> Self:
        """`load` for a table or a record. A game may upgrade what an older version stored."""
        return cls.load(pack, players, options)

    def pack_parts(self) -> PackParts:
        """Split the pack for storing and sending. A game that splits it also overrides `loader`."""
        return PackParts(self.fingerprint, self.pack, {})

    @classmethod
    def loader(cls, base: PackFiles) -> GameLoader:
        """Make a function that loads stored games of this pack, given the rest of `pack_parts`."""
        return lambda _, players, options: cls.load_stored(base, players, options)

    def known_to(self, viewer: int | None) -> Self:
        """This game without what its pack and options keep from a viewer, such as a deck list.

        It has the same keys, and reads the same snapshots. Each determinization asks for it.
        """
        return self

    @classmethod
    def has(cls, protocol: type) -> bool:
        """Whether the game has this capability. Its module is not imported."""
        return cls._module_for(protocol) is not None

    @classmethod
    def capability(cls, protocol: type[T]) -> T | None:
        """The module that implements this protocol for the game, or None."""
        name = cls._module_for(protocol)
        return None if name is None else cast(T, import_as(cast(type, protocol), name))

    @classmethod
    def require(cls, protocol: type[T]) -> T:
        """`capability`, but raises `InputError` if the game lacks it."""
        found = cls.capability(protocol)
        if found is None:
            raise InputError(f"{cls.title} does not support {protocol.__name__}.")
        return found

    @classmethod
    def _module_for(cls, protocol: type) -> str | None:
        if protocol in cls.capabilities:
            return cls.capabilities[protocol]
        return find_default_module(protocol, cls.__module__.rpartition(".")[0])

    @classmethod
    def seats_for(cls, players: int) -> int:
        """How many seats a table of this many players has. A Game Master's comes last."""
        return players + cls.has(GameMaster)

    @abstractmethod
    def new(self) -> S:
        """Return the initial state."""

    @abstractmethod
    def view(self, state: S, viewer: int | None) -> Mapping[str, Any]:
        """Build what a viewer may know. Its `status` says in a few words where play stands."""

    def views(self, state: S, viewers: Sequence[int | None]) -> Sequence[Mapping[str, Any]]:
        """Build `view` for each viewer. A game may override this to build the public part once."""
        return [self.view(state, viewer) for viewer in viewers]

    @classmethod
    def rules_text(cls) -> str:
        """The rules in Markdown: `rules.md`, or else the title and the class's docstring."""
        page = cls.home / "rules.md"
        if page.is_file():
            return page.read_text(encoding="utf-8")
        return f"# {cls.title}\n\n{cls._short_rules()}\n"

    @classmethod
    def _short_rules(cls) -> str:
        return inspect.cleandoc(cls.__doc__ or cls.summary)

    def picture(self, view: dict[str, Any]) -> str:
        """Render a view as text, for the terminal and for screen readers."""
        facts = {name: view[name] for name in view if name not in ("status", "seat", "asking")}
        return "\n".join([view["status"], *_outline(facts)])

    def reference(self) -> Mapping[str, Any]:
        """Build the static data that a board needs, such as the cards' texts.

        The default board teaches the game from the paragraphs of `rules`.
        """
        return {"rules": self._short_rules().split("\n\n")}

    def heuristic_action(self, guess: S, seat: int, rng: Random) -> int:
        """Choose the heuristic bot's option. `guess` is a determinization, and may be changed."""
        return self.guide.pick(guess, seat, rng)

    def seat_name(self, state: S, seat: int) -> str:
        """What everybody calls a seat now. In some games that is chosen in play."""
        return self.seat_names[seat]

    def is_out(self, state: S, seat: int) -> bool:
        """Whether everybody knows that a seat has no further part in a game that goes on."""
        return False

    @abstractmethod
    def encode_position(self, state: S) -> dict[str, Any]:
        """Write the game's own part of a snapshot."""

    @abstractmethod
    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> S:
        """Build a state from the game's own part of a snapshot, and its stack of steps."""

    def describe(self) -> dict[str, Any]:
        """What a lobby needs in order to offer the game."""
        schedules = self.capability(Schedules)
        return {
            "id": self.id,
            "title": self.title,
            "summary": self.summary,
            "players": list(self.player_counts),
            "extra_seats": self.seats - self.players,
            "seat_names": [*self.seat_names, *self._all_seat_names()[self.seats :]],
            "has_secrets": self.has_secrets,
            "has_press": self.has(Negotiation),
            "schedules": dict(schedules.SCHEDULES) if schedules else {},
            "options": [option.describe() for option in self.offered],
        }

    @classmethod
    def _all_seat_names(cls) -> Sequence[str]:
        """The seat names of the largest table."""
        seats = cls.seats_for(cls.player_counts[-1])
        return cls.seat_names or [f"Player {seat + 1}" for seat in range(seats)]

    @cached_property
    def featurizer(self) -> Featurizer[Any] | None:
        """What describes positions and options to a learned model, if the game can learn."""
        learning = self.capability(Learning)
        return None if learning is None else learning.featurizer(self)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the pack's content. The layout of its files does not affect it."""
        return digest(self.pack)

    @cached_property
    def _option_of(self) -> dict[str, int]:
        return {key: option for option, key in enumerate(self.keys)}

    def option(self, key: str) -> int:
        """Return the option that has this key, or raise `IllegalMove`."""
        if not isinstance(key, str) or key not in self._option_of:
            reason = self.why_unknown(key)
            raise IllegalMove(reason.sentence, reason.rule)
        return self._option_of[key]

    def why_unknown(self, key: object) -> Reason:
        """Explain why a key is not one of the game's. A game may override it to say more."""
        return Reason(f"{self.title} has no move called {key!r:.60}.")

    def key(self, option: int) -> str:
        if not 0 <= option < len(self.keys):
            raise IllegalMove(f"{self.title} has no option {option}.")
        return self.keys[option]

    def action(self, option: int) -> Action:
        """The option's verb and arguments."""
        key = self.key(option)
        return Action(key, {}) if self.action_space is None else self.action_space.actions[option]

    def encode(self, state: S) -> dict[str, Any]:
        """A snapshot of the whole state, secrets included, ready for JSON."""
        return {
            **current_numbers(self.migrations),
            "position": self.encode_position(state),
            "steps": encode_field(tuple(state.steps)),
            "drafts": [[[*map(self.key, d.picks)], d.confirmed] for d in state.drafts],
            "result": None if state.result is None else list(state.result),
            "ending": state.ending,
        }

    def decode(self, snapshot: dict[str, Any]) -> S:
        """Restore the state from a snapshot that was made with this pack."""
        try:
            snapshot = migrated(snapshot, self.migrations)
            steps = list(decode_field(snapshot["steps"], self.step_types))
            check_common_fields(snapshot, steps, self.seats)
            state = self.decode_position(snapshot["position"], steps)
            state.drafts = tuple(
                Draft(tuple(map(self.option, picks)), confirmed)
                for picks, confirmed in snapshot["drafts"]
            )
            if snapshot["result"] is not None:
                state.finish(tuple(map(float, snapshot["result"])), snapshot["ending"])
            state.advance()
        except OutOfRange as field:
            raise InputError(f'The saved position is damaged: "{field}" is out of range.') from None
        except InputError:
            raise
        except _DECODING_ERRORS as error:
            raise InputError("The saved position is damaged.") from error
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return _reload, (type(self), self._load_arguments)

    @cached_property
    def _load_arguments(self) -> str:
        return json.dumps([self.pack, self.players, self.options])

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self


def is_game_master(game: Game[Any], seat: int | None) -> bool:
    """Whether this is the seat that follows the players' own, in a game that has one."""
    return seat == game.players and game.has(GameMaster)


def _outline(facts: dict[str, Any]) -> Iterator[str]:
    """Outline a view as text: a line for each field, and for each entry in a list of objects."""
    for name, fact in facts.items():
        if isinstance(fact, list) and any(isinstance(entry, dict) for entry in fact):
            yield f"{name}:"
            yield from (f"  {_inline(entry)}" for entry in fact)
        else:
            yield f"{name}: {_inline(fact)}"


def _inline(fact: object) -> str:
    if isinstance(fact, dict):
        return "; ".join(f"{name}: {_inline(part)}" for name, part in fact.items())
    if isinstance(fact, list):
        return ", ".join(map(_inline, fact)) or "-"
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return "-" if fact is None else str(fact)


@lru_cache(maxsize=16)
def _reload(kind: type[Game[Any]], arguments: str) -> Game[Any]:
    """Load a game for unpickling. The cache lets a process check each pack only once."""
    return kind.load(*json.loads(arguments))
