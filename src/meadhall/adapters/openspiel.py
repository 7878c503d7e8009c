"""Importing this registers every game with OpenSpiel, as `meadhall_nordic_glory` and so on."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Self
from urllib.request import url2pathname

import numpy as np
from numpy.typing import NDArray

from meadhall.adapters.extra import rl_extra
from meadhall.adapters.information_state import HistoryNode, view_text
from meadhall.adapters.observations import Observations, observations_of
from meadhall.adapters.turns import payoffs
from meadhall.games import game_ids, load, load_with
from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.errors import InputError
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.packs.decks import with_decks

with rl_extra("OpenSpiel"):
    import pyspiel

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
# Between the names in a per-seat option. A comma would end the parameter.
_SEPARATOR = ";"
_FILE_URI = "file://"
_CREATORS: dict[str, type["SpielGame"]] = {}


class SpielGame(pyspiel.Game):
    """One of our games as an OpenSpiel game, which `rules` holds.

    Its parameters are `players`, `pack`, the game's options, and `deck_lists` if it takes any.
    """

    usual: ClassVar[Game[Any]]

    def __init__(
        self, params: dict[str, Any] | None = None, rules: Game[Any] | None = None
    ) -> None:
        """Load the game, unless `rules` were loaded earlier from the same parameters."""
        defaults = _parameters(self.usual)
        given = defaults | (params or {})
        given["pack"] = _as_uri(given["pack"])
        if "deck_lists" in given:
            files = given["deck_lists"].split(_SEPARATOR)
            given["deck_lists"] = _SEPARATOR.join(map(_as_uri, files))
        named = {name: value for name, value in given.items() if value != defaults[name]}
        self.rules = rules = rules or (_load(self.usual, given) if named else self.usual)
        self.observations = observations_of(rules) if rules.has(Features) else None
        self.opening = HistoryNode.opening(rules.new())
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.keys),
            max_chance_outcomes=rules.outcome_count,
            num_players=rules.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=rules.max_decisions,
        )
        super().__init__(_game_type(self.usual), info, named)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the pack itself, since its file may change or be on another machine."""
        return _restore_game, (self.get_parameters(), self.rules)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.opening)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "SpielObserver":
        # Without a type, OpenSpiel passes the parameters first.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_seats = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not is_seats:
            raise pyspiel.SpielError("An observation is all that a seat sees, with no parameters.")
        return SpielObserver(self, kind.perfect_recall)


class SpielState(pyspiel.State):
    """A position as an OpenSpiel state. OpenSpiel copies each attribute, so it has only one."""

    def __init__(self, game: SpielGame, node: HistoryNode) -> None:
        super().__init__(game)
        self.node = node

    @property
    def position(self) -> Any:
        """A copy of the true state, for one of our bots to play from."""
        return self.node.state.clone()

    def current_player(self) -> int:
        if self.is_terminal():
            return _TERMINAL
        return _CHANCE if self.node.mover is None else self.node.mover

    def is_terminal(self) -> bool:
        """Whether the game is over. One that reaches its declared length is drawn."""
        state = self.node.state
        return state.over or self.node.decisions >= state.game.max_decisions

    def returns(self) -> list[float]:
        return payoffs(self.node.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance = self.node.state.chance
        if chance is None:
            raise pyspiel.SpielError("The game is not waiting for chance.")
        return chance.outcomes()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A determinization. Its `history()` is empty, since the true one holds the secrets."""
        game, node = self.get_game(), self.node.resampled(player, Random(sampler()))
        if node.state.game is not self.node.state.game:
            game = _known_game(node.state.game)
        return SpielState(game, node)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.node.state.options(player))

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise pyspiel.SpielError("The game is over.")
        try:
            self.node = self.node.after(action)
        except InputError as refusal:
            raise pyspiel.SpielError(f"Illegal action {action}: {refusal}") from None

    def _action_to_string(self, player: int, action: int) -> str:
        """An action's key. OpenSpiel's own errors also ask about actions that do not exist."""
        state = self.node.state
        keys = state.game.keys if player != _CHANCE else state.chance.keys if state.chance else ()
        return keys[action] if 0 <= action < len(keys) else f"action:{action}"

    def __str__(self) -> str:
        return _snapshot(self.node)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_state, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: dict[int, object]) -> Any:
        return self.clone()


class SpielObserver:
    """An OpenSpiel observer, which gives a seat's view as JSON and as a tensor.

    For an information state, the string starts with a hash of all that the seat has seen and done,
    and the tensor goes on with the seat's `Recall`.
    """

    def __init__(self, game: SpielGame, recalls: bool) -> None:
        self._recalls = recalls
        self._observations = game.observations
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[np.float32]] = {}
        if self._observations is None:
            return
        columns, actions = len(self._observations.names), len(game.rules.keys)
        sizes = {"observation": columns}
        if recalls:
            sizes |= {"last_observation": columns, "last_action": actions, "action_counts": actions}
        self.tensor = np.zeros(sum(sizes.values()), np.float32)
        parts = np.split(self.tensor, np.cumsum(list(sizes.values()))[:-1])
        self.dict = dict(zip(sizes, parts, strict=True))

    def set_from(self, state: SpielState, player: int) -> None:
        if self._observations is None or self.tensor is None:
            return
        self.tensor.fill(0)
        self.dict["observation"][:] = _observation(self._observations, state.node, player)
        recall = state.node.recalls[player]
        if self._recalls and recall.actions:
            self.dict["last_observation"][:] = recall.last_observation()
            self.dict["last_action"][recall.actions[-1]] = 1
            counts = np.bincount(recall.actions)
            self.dict["action_counts"][: len(counts)] = counts

    def string_from(self, state: SpielState, player: int) -> str:
        seen = view_text(state.node, player)
        return f"{state.node.information_states()[player]}\n{seen}" if self._recalls else seen


# For every tensor, OpenSpiel first encodes the opening again to learn the shape.
@lru_cache(maxsize=32)
def _observation(observations: Observations, node: HistoryNode, seat: int) -> NDArray[np.float32]:
    return observations.one(node.state, seat)


@lru_cache(maxsize=2)
def _snapshot(node: HistoryNode) -> str:
    return json.dumps(node.state.game.encode(node.state))


@lru_cache(maxsize=16)
def _known_game(rules: Game[Any]) -> SpielGame:
    """The OpenSpiel game of a determinization. It names no file, since one holds a hidden list."""
    params = {name: value for name, value in rules.options.items() if not isinstance(value, list)}
    return _restore_game(params | {"players": rules.players}, rules)


def _restore_game(params: dict[str, Any], rules: Game[Any]) -> SpielGame:
    return _CREATORS[rules.id](params, rules)


def _restore_state(game: SpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


def _parameters(game: Game[Any]) -> dict[str, Any]:
    """The default of each parameter. One that depends on the pack is empty.

    OpenSpiel fills in defaults before we see them, so they cannot be told from a user's values.
    """
    options = {
        name: "" if isinstance(value, list) else value for name, value in game.options.items()
    }
    lists = {"deck_lists": ""} if game.has(DeckLists) else {}
    return options | lists | {"players": game.players, "pack": ""}


def _as_uri(path: str) -> str:
    """Escape a file's path. It becomes part of the game's name, where `,=()` are syntax."""
    return path if not path or path.startswith(_FILE_URI) else Path(path).resolve().as_uri()


def _as_path(uri: str) -> str:
    return url2pathname(uri.removeprefix(_FILE_URI))


def _load(usual: Game[Any], params: dict[str, Any]) -> Game[Any]:
    options = {
        name: params[name].split(_SEPARATOR) if isinstance(default, list) else params[name]
        for name, default in usual.options.items()
        if params[name] != ""
    }
    lists = params.get("deck_lists")
    try:
        game = load_with(usual.id, params["players"], _as_path(params["pack"]) or None, options)
        return with_decks(game, [*map(_as_path, lists.split(_SEPARATOR))]) if lists else game
    except InputError as error:
        raise pyspiel.SpielError(str(error)) from None


def _game_type(game: Game[Any]) -> Any:
    kinds, information = pyspiel.GameType, pyspiel.GameType.Information
    return kinds(
        short_name=f"meadhall_{game.id.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if game.has_secrets
            else information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.seats_for(game.player_counts[-1]),
        min_num_players=game.seats_for(game.player_counts[0]),
        provides_information_state_string=True,
        provides_information_state_tensor=game.has(Features),
        provides_observation_string=True,
        provides_observation_tensor=game.has(Features),
        parameter_specification=_parameters(game),
    )


def _register(game: Game[Any]) -> None:
    # OpenSpiel releases this after Python has shut down, which only a class survives.
    _CREATORS[game.id] = type(type(game).__name__, (SpielGame,), {"usual": game})
    pyspiel.register_game(_game_type(game), _CREATORS[game.id])


for _id in game_ids():
    _register(load(_id))
