"""The schemas that describe a game in the lobby."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict


class Setting(TypedDict):
    name: str
    label: str
    help: str


class TextChoice(TypedDict):
    value: str
    label: str


class NumberChoice(TypedDict):
    value: int
    label: str


class Switch(Setting):
    kind: Literal["switch"]
    default: bool


class OneOf(Setting):
    kind: Literal["one_of"]
    default: str | int
    choices: list[TextChoice | NumberChoice]


class PerSeat(Setting):
    kind: Literal["per_seat"]
    default: list[str]
    choices: list[TextChoice]


RuleOption = Switch | OneOf | PerSeat


class BotName(TypedDict):
    name: str
    label: str


class ToolLink(TypedDict):
    id: str
    label: str
    path: str


class Game(TypedDict):
    id: str
    title: str
    summary: str
    players: list[int]
    extra_seats: Annotated[int, Field(description="After the players' own, for a Game Master.")]
    seat_names: list[str]
    has_secrets: bool
    has_press: bool
    schedules: Annotated[dict[str, str], Field(description="Each with its label.")]
    options: list[RuleOption]
    bots: list[BotName]
    tools: list[ToolLink]
    has_sheets: Annotated[bool, Field(description="Whether the workshop can edit it.")]
    has_tutorial: Annotated[bool, Field(description="Whether it has a guided first game.")]
    has_typed_dice: bool
    can_play_on: Annotated[bool, Field(description="Whether a replay can make a position.")]
    pack: NotRequired[Annotated[str, Field(description="The stored pack, if one is described.")]]
