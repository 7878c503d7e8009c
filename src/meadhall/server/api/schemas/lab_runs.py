"""The schemas of the lab's longer studies, which the server runs in the background."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from typing_extensions import TypedDict

from meadhall.server.api.schemas.common import RequestBody, ShortText
from meadhall.server.api.schemas.games import RuleOption, TextChoice
from meadhall.server.api.schemas.packs import SentSheets
from meadhall.server.api.schemas.workshop import Sheets
from meadhall.server.service.lab.job import BOTS, StudyName
from meadhall.server.service.lab.runs import StopReason

MAX_GAMES = 100_000
MAX_TRIALS = 200

# The settings that only some studies have.
_USED_BY = {
    "cards": ("opinion",),
    "decks": ("grid",),
    "since": ("balance", "opinion", "grid"),
    "numbers": ("tuning",),
    "goals": ("tuning",),
    "trials": ("tuning",),
}


def _offered_bot(name: str) -> str:
    if name not in BOTS:
        raise ValueError(f"the lab's bots are {', '.join(BOTS)}")
    return name


class LabDraft(RequestBody):
    sheets: SentSheets
    players: int | None = Field(None, ge=1, le=100, description="Null is the fewest.")


class NewLabRun(LabDraft):
    study: StudyName
    games: int = Field(ge=1, le=MAX_GAMES, description="As the study's command takes `--games`.")
    bot: Annotated[ShortText, AfterValidator(_offered_bot)] = Field(description="One of `bots`.")
    seed: int = Field(0, ge=0, le=999_999_999)
    options: dict[ShortText, Any] = Field({})
    since: int | None = Field(
        None, ge=1, le=999_999, description="List the changes since this version, or the built-in."
    )
    cards: list[ShortText] = Field([], max_length=5, description="To ask the stronger bot about.")
    decks: list[ShortText] = Field([], max_length=12, description="The ids of a grid's decks.")
    numbers: list[ShortText] = Field([], max_length=12, description="Each as NAME=1..5.")
    goals: list[ShortText] = Field([], max_length=8, description="Such as decks=50%.")
    trials: int = Field(20, ge=1, le=MAX_TRIALS)

    @model_validator(mode="after")
    def _refuse_unused(self) -> Self:
        for name, studies in _USED_BY.items():
            if name in self.model_fields_set and self.study not in studies:
                raise ValueError(f'the study "{self.study}" takes no "{name}"')
        return self


class LabStudy(TypedDict):
    name: StudyName
    games: Annotated[int, Field(description="The default.")]
    bot: Annotated[str, Field(description="The default.")]


class TunableNumber(TypedDict):
    name: str
    label: str
    sheet: str
    now: int


class LabChoices(TypedDict):
    studies: Annotated[list[LabStudy], Field(description="Those that the game supports.")]
    bots: list[TextChoice]
    options: list[RuleOption]
    cards: Annotated[list[TextChoice], Field(description="For the study `opinion`.")]
    numbers: list[TunableNumber]
    even_topics: Annotated[list[str], Field(description="For goals of the form TOPIC=even.")]
    unit: Annotated[str, Field(description="What a game's length is counted in.")]


class LabRunStatus(TypedDict):
    id: str
    study: StudyName
    state: Literal["running", "finished", "failed"]
    activity: str
    played: int
    expected: int | None
    stopped_by: StopReason | None
    error: str | None


class FoundDeck(TypedDict):
    name: str
    text: Annotated[str, Field(description="Its deck list.")]
    sheets: Sheets


class LabResult(TypedDict):
    report: Annotated[dict[str, Any], Field(description="As the command's `--json` gives it.")]
    sheets: Sheets
    tuned_sheets: Annotated[Sheets | None, Field(description="With the proposed numbers.")]
    decks: Annotated[list[FoundDeck], Field(description="Each with sheets that also hold it.")]
