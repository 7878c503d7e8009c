"""Assigns bots and decks to seats in each game of a series, and plays one such game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from meadhall.bots import local_bot
from meadhall.bots.learned.binding import bind
from meadhall.bots.learned.model import read_model
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.observer import HOLDERS, Notes, Observer, Statistics, Topic
from meadhall.kernel.rule_options import PerSeat
from meadhall.kernel.state import State
from meadhall.lab.run.play_loop import play_out
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.match.record import Record, whole_record

USUAL_BOT = "heuristic"

_SCORE = "A win scores 1, and a draw or a shared win a half."
TOPICS = {
    "sides": Topic("Score by side", "score", f"{_SCORE} A side is a deck, or else a seat."),
    "seats": Topic("Score by seat", "score", _SCORE),
    "bots": Topic("Score by bot", "score", f"{_SCORE} Each seat that a bot held counts."),
    "draws": Topic("Draws", "rate", "The games that nobody won outright."),
    "length": Topic("Length", "mean", "How long a game lasted. A decision is one pick by a seat."),
    "lengths": Topic("The spread of length", "split", "The games that lasted this long."),
    "endings": Topic("How games end", "split", "The games that ended so."),
}


@dataclass(frozen=True)
class PlayedGame:
    """One finished game."""

    notes: Notes
    length: int
    decisions: int
    ending: str
    # Each pick and outcome of chance.
    inputs: list[int]


@dataclass(frozen=True)
class Outcome:
    """How one game ended, without its statistics. `result`, `sides` and `bots` are by seat."""

    result: tuple[float, ...]
    sides: list[str]
    bots: list[str]
    length: int
    # The last position.
    state: State

    def score(self, side: str) -> float:
        """The score of one of `Lineup.sides`, wherever it sat."""
        return self.result[self.sides.index(side)]


@dataclass(frozen=True)
class Lineup:
    """A game, its bots and a seed. With a game's number, they fix its seating and chance."""

    game: Game[Any]
    # One for each seat, as they sit in game 0.
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, game: Game[Any], bots: Sequence[str], seed: int) -> "Lineup":
        """Check the bots' names, and fill the players' other seats with the last of them."""
        if not 0 < len(bots) <= game.seats:
            raise InputError(f"Name from 1 to {game.seats} bots for this game, not {len(bots)}.")
        for name in bots:
            _check_bot(game, name)
        seated = [*bots, *[bots[-1]] * (game.players - len(bots))]
        return cls(game, (*seated, *[USUAL_BOT] * (game.seats - len(seated))), seed)

    def describe(self) -> dict[str, Any]:
        game = self.game
        pack = {"name": game.pack.get("pack", {}).get("name", ""), "fingerprint": game.fingerprint}
        setting = {"game": game.id, "pack": pack, "players": game.players, "options": game.options}
        return setting | {"bots": list(self.bots), "seed": self.seed}

    def observer(self, game: Game[Any] | None = None) -> Observer[Any]:
        return observer_of(game or self.game)

    def topics(self) -> dict[str, Topic]:
        observer = self.observer()
        own = [each for side in self.sides() for each in observer.topics_of(side).items()]
        return TOPICS | dict(observer.topics) | dict(own)

    def pairings(self) -> list["Lineup"]:
        """A lineup for each set of sides that meet."""
        return [self]

    def games_for_each(self) -> float:
        """How many games are played for each one that a given side has a seat in."""
        return len(self.sides()) / self.game.seats

    def sides(self) -> list[str]:
        """The name of each seat's side in game 0. A deck that is played twice gets a number."""
        game = self.game
        decks = next((game.options[option] for option in _per_seat(game)), None)
        names: list[str] = decks or list(game.seat_names)
        counts = [names[: seat + 1].count(name) for seat, name in enumerate(names)]
        return [f"{name} ({n})" if n > 1 else name for name, n in zip(names, counts, strict=True)]

    def seating(self, number: int) -> tuple[Game[Any], list[str], list[str]]:
        """The game, and each seat's bot and side. Bots rotate every game, and decks every round."""
        players = self.game.players
        bots = _rotated(self.bots[:players], number) + list(self.bots[players:])
        shift = number // players % players if _per_seat(self.game) else 0
        sides = _rotated(self.sides(), shift)
        return _with_decks_rotated(self.game, shift), bots, sides

    def outcome(self, number: int) -> Outcome:
        """Play the same game as `play` does, but faster, for its result and length alone."""
        game, bots, sides = self.seating(number)
        state, decisions = self.play_observed(number, None)
        assert state.result is not None
        return Outcome(state.result, sides, bots, game.guide.clock(state) or decisions, state)

    def play(self, number: int, with_holders: bool = True) -> PlayedGame:
        """Play one game, and collect its statistics. Only a comparison needs the `HOLDERS`."""
        game, bots, sides = self.seating(number)
        observer, inputs = self.observer(game), list[int]()
        state, decisions = self.play_observed(number, observer, inputs)
        assert state.result is not None
        notes = Notes(state.result, sides, bots)
        # In a game without a clock, each decision is a turn.
        length = game.guide.clock(state) or decisions
        played = PlayedGame(notes, length, decisions, observer.ending(state), inputs)
        for seat in range(game.seats):
            notes.score("sides", sides[seat], seat)
            notes.score("seats", game.seat_names[seat], seat)
        for seat in range(game.players):
            notes.score("bots", bots[seat], seat)
        notes.add("draws", "drawn", 1 not in state.result)
        notes.add("length", "decisions", decisions)
        notes.add("length", f"{observer.unit}s", played.length)
        notes.add("lengths", str(played.length))
        notes.add("endings", played.ending)
        observer.at_end(state, notes)
        for (seat, card), use in notes.cards.items() if with_holders else ():
            if use.drawn:
                notes.score(HOLDERS, card, seat)
        return played

    def play_observed(
        self, number: int, observer: Observer[Any] | None, inputs: list[int] | None = None
    ) -> tuple[State, int]:
        """Play one game, and return its last position and its number of decisions.

        `inputs` gets each pick and outcome of chance, up to any crash.
        """
        game, names, _ = self.seating(number)
        seed, state = f"{self.seed}/{number}", game.new()
        bots = [local_bot(name, f"{seed}/bot/{seat}") for seat, name in enumerate(names)]
        watcher = observer.watch(state) if observer else None
        return state, play_out(state, bots, seed, watcher, [] if inputs is None else inputs)

    def record(self, number: int) -> tuple[Record, Exception | None]:
        """Play one game again, and return its record. After a crash, the record goes up to it."""
        inputs: list[int] = []
        try:
            self.play_observed(number, None, inputs)
        except Exception as error:
            return self.record_of(number, inputs), error
        return self.record_of(number, inputs), None

    def record_of(self, number: int, inputs: Sequence[int]) -> Record:
        """The record of a game, from the inputs that it had."""
        game, bots, _ = self.seating(number)
        state, moves = game.new(), []
        for each in inputs:
            if (chance := state.chance) is not None:
                moves.append(Input(type="chance", seat=chance.seat, key=chance.key(each)))
                state.resolve(each)
            else:
                moves.append(Input(type="choice", seat=state.waiting[0], key=game.key(each)))
                state.apply(state.waiting[0], each)
        bots = [name.partition("@")[0] for name in bots]  # A record names no file.
        match = Match.played(game, bots, moves)
        return whole_record(match.state, bots, match.moves)


def observer_of(game: Game[Any]) -> Observer[Any]:
    """The game's collector of statistics, or else the default one."""
    statistics = game.capability(Statistics)
    kind: type[Observer[Any]] = statistics.OBSERVER if statistics else Observer
    return kind(game)


def _per_seat(game: Game[Any]) -> list[str]:
    return [option.name for option in game.offered if isinstance(option, PerSeat)]


def _rotated(items: Sequence[str], places: int) -> list[str]:
    return [items[(index - places) % len(items)] for index in range(len(items))]


@lru_cache(maxsize=64)
def _with_decks_rotated(game: Game[Any], places: int) -> Game[Any]:
    if not places:
        return game
    decks = {option: _rotated(game.options[option], places) for option in _per_seat(game)}
    return game.load(game.pack, game.players, game.options | decks)


def _check_bot(game: Game[Any], name: str) -> None:
    """Refuse a bot's name, or its model, if it cannot play this game."""
    kind, has_file, file = name.partition("@")
    if has_file and not file:
        raise InputError(f"Name a model's file after the @, as in {kind:.60}@mine.json.")
    local_bot(name)
    if file:
        bind(game, read_model(Path(file).expanduser()))
