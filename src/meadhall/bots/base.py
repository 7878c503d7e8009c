"""The base class of bots, and `Sight`, which keeps the true state from them."""

from random import Random
from typing import Any, Final, final

from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Featurizer, Sink
from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.state import State


@final
class Sight:
    """One seat's information set: its view, its options, and a sampler of the hidden rest."""

    def __init__(self, state: State, seat: int) -> None:
        self._state: Final = state
        self.seat: Final = seat
        self.options: Final = state.options(seat)

    def game(self) -> Game[Any]:
        """The game, without any deck list that is hidden from the seat."""
        return self._state.known_game(self.seat)

    def view(self) -> dict[str, Any]:
        return self._state.view(self.seat)

    def question(self) -> str:
        """The kind of step that is asking."""
        return self._state.steps[-1].NAME

    def key(self, option: int) -> str:
        return self._state.key(self.seat, option)

    def sample(self, rng: Random) -> State:
        """Return a determinization: a whole state that agrees with all that the seat has seen."""
        return self._state.resample(self.seat, rng)

    def describe_options(self, rng: Random, sink: Sink) -> None:
        """Write the options' features, in a game that can learn. They hold no secret."""
        featurizer: Featurizer[Any] | None = self._state.game.featurizer
        assert featurizer is not None
        state = self.sample(rng) if featurizer.needs_sample(self._state, self.seat) else self._state
        featurizer.options(state, self.seat, self.options, rng, sink)


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A computer player. Subclass this and implement `decide`."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = Random(seed)

    def choose(self, state: State, seat: int) -> int:
        """The option that this bot would pick. The state is not changed."""
        sight = Sight(state, seat)
        if not sight.options:
            raise IllegalMove(f"Seat {seat} has no choice to make.")
        return sight.options[0] if len(sight.options) == 1 else self.decide(sight)

    def decide(self, sight: Sight) -> int:
        """Choose one of `sight.options`. It is called only if there are at least two."""
        raise NotImplementedError
