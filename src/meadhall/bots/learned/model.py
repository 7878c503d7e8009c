"""A learned model as data: its networks' weights by name, in a versioned JSON file."""

import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning

FORMAT = "meadhall-model"
VERSION = 1
MOST_BYTES = 50_000_000
MOST_UNITS = 256

Numbers = list[Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]]


class Weights(msgspec.Struct, frozen=True):
    """A network with one hidden layer of rectified units, beside a linear term.

    `bias`, and each row of `inputs`, has the linear term's weight and then one for each unit.
    """

    bias: Numbers
    output: Numbers
    inputs: dict[str, Numbers]

    def __post_init__(self) -> None:
        lengths = {len(row) for row in [self.bias, *self.inputs.values()]}
        if len(self.output) > MOST_UNITS or lengths != {len(self.output) + 1}:
            raise ValueError("A network's rows have the wrong length")


class _Heading(msgspec.Struct):
    format: str
    version: int


class Model(msgspec.Struct, frozen=True, eq=False, kw_only=True):
    """The networks for one game. `commands` made it, in that order, in this many `games`."""

    format: str = FORMAT
    version: int = VERSION
    game: str
    commands: list[str]
    games: int
    # The logit of a seat's chance to win, and what its bonus will gain by the game's end.
    value: Weights
    bonus: Weights
    # An option's logit.
    policy: Weights

    def dumps(self) -> bytes:
        # A line for each input keeps the file small, and its changes readable.
        return msgspec.json.encode(self).replace(b'],"', b'],\n"') + b"\n"


def untrained(game: Game[Any]) -> Model:
    """The model that repeats the game's rules of thumb."""
    rules_of_thumb = Weights([0.0], [], {"prior": [1.0]})
    nothing = Weights([0.0], [], {})
    return Model(
        game=game.id,
        commands=[],
        games=0,
        value=rules_of_thumb,
        bonus=nothing,
        policy=rules_of_thumb,
    )


def shipped(game: Game[Any]) -> Model:
    """The model that comes with a game which can learn, or else the untrained one."""
    return _beside(game.require(Learning).__name__) or untrained(game)  # type: ignore[attr-defined]


@cache
def _beside(module: str) -> Model | None:
    path = Path(sys.modules[module].__file__ or "").with_name("weights.json")
    return read_model(path) if path.is_file() else None


@lru_cache(maxsize=4)
def parse_model(dumped: bytes) -> Model:
    """Read what `Model.dumps` wrote. Equal bytes give the same object, whose layout is cached."""
    return msgspec.json.decode(dumped, type=Model)


def read_model(path: Path) -> Model:
    """Read a model's file, or raise `InputError`."""
    try:
        status = path.stat()
        if not path.is_file() or status.st_size > MOST_BYTES:
            raise InputError(f"{path} is not a model, which is a file of at most 50 MB.")
        return _read(path, status.st_mtime_ns)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}.") from None


@lru_cache(maxsize=8)
def _read(path: Path, changed_at: int) -> Model:
    """Parse a file. The lab makes new bots for every game, so the result is kept."""
    try:
        text = path.read_text("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise InputError(f"{path} is not a model. `meadhall train` makes one.")
        if heading.version != VERSION:
            raise InputError(
                f"{path} is a model of version {heading.version}, and this Meadhall reads"
                f" version {VERSION}."
            )
        return msgspec.json.decode(text, type=Model)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not a model, or is damaged: {error}.") from None
