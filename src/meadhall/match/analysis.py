"""Analyses a finished game in pages: each seat's chances and luck by turn, and its mistakes.

A move is judged on what its seat knew. The chances after each turn are judged with hindsight.
"""

import time
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from meadhall.bots.base import Sight
from meadhall.bots.hints import OptionValue, find_mistake
from meadhall.bots.search.budget import Budget
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, log_for
from meadhall.match.luck import Pick, PlayedTurn, RandomEvent, chances, words_for
from meadhall.match.replay import frames_of, position_after
from meadhall.match.state import has_unfinished_action

_SEARCH_BUDGET = Budget(simulations=120.0, seconds=1.0)
_MIN_LOSS = 0.02
_MIN_LUCK = 0.02
_PICKS = ("choice", "deadline")
_RULES_CHANGED = "This game cannot be analysed: the rules have changed since it was played."


class RatedOption(BaseModel):
    """An option, with the result that the search expects from it."""

    key: str
    label: str
    chance: float = Field(description="The result that the seat can expect after it, from 0 to 1.")
    then: list[str] = Field(
        default=[], description="The rest of the order that a suggested key begins."
    )

    @classmethod
    def of(cls, state: State, seat: int, estimate: OptionValue, begun: str = "") -> "RatedOption":
        """Rate an option. `begun` is the label of the picks that came before it in its move."""
        key = state.key(seat, estimate.option)
        label = _with_pick(begun, state, seat, estimate.option)
        return cls(key=key, label=label, chance=round(estimate.chance, 3))

    @classmethod
    def recommended(
        cls, state: State, seat: int, estimate: OptionValue, begun: str = ""
    ) -> "RatedOption":
        """Rate an option to recommend. If it only begins an order, the label includes the rest."""
        rated, rng, game = cls.of(state, seat, estimate, begun), Random(0), state.game
        guess = state.resample(seat, rng)
        guess.apply(seat, estimate.option)
        while len(guess.draft(seat).picks) > guess.completed_picks(seat):
            option = game.guide.pick(guess, seat, rng)
            rated.label = _with_pick(rated.label, guess, seat, option)
            rated.then.append(guess.key(seat, option))
            guess.apply(seat, option)
        return rated


class Stroke(BaseModel):
    """The roll or draw that did most for a turn's luck."""

    seat: int = Field(description="The judged seat whose chances it changed most, up or down.")
    status: str
    step: int = Field(description="Just after it, in the log of everything.")
    text: str


class TurnSummary(BaseModel):
    """Each seat's chance to win after one turn, and its luck in that turn."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    status: str
    step: int = Field(description="Where it ends, in the log of everything.")
    chances: list[float] = Field(description="By seat, at its end.")
    luck: list[float] = Field(description="By seat: what its dice and draws added to the chances.")
    stroke: Stroke | None = Field(default=None, description="Null if its luck was slight.")


class Mistake(BaseModel):
    """A pick for which the search found a clearly better one. The labels are of whole moves."""

    seat: int
    status: str
    question: str
    step: int = Field(description="Just before it, in that seat's log.")
    turn_step: int = Field(description="The same moment, in the log of everything.")
    played: RatedOption
    better: RatedOption


class AnalysisPage(BaseModel):
    """The analysis of a range of a game's moves."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    length: int = Field(description="How many moves the game has, chance included.")
    next: int = Field(description="Where to start next. At the end, this is `length`.")
    judged: list[int] = Field(description="The seats whose moves are judged.")
    turns: list[TurnSummary] = []
    mistakes: list[Mistake] = []


def analyse(
    game: Game[Any], moves: Sequence[Input], judged: Collection[int], start: int, seconds: float
) -> AnalysisPage:
    """Analyse from move `start` for about this many seconds, and for at least one move."""
    end = time.monotonic() + seconds
    page = AnalysisPage(length=len(moves), next=min(start, len(moves)), judged=sorted(judged))
    earlier = moves[: page.next]
    state = _position_after(game, earlier[:-1])
    clock = game.guide.clock(state) if earlier else None
    _replay(state, earlier[-1:])
    scripted = _scripted_length(moves)
    for index in range(page.next, len(moves)):
        if game.guide.clock(state) != clock:
            clock = game.guide.clock(state)
            page.turns += _turn(state, moves, index, judged)
        if moves[index].type == "choice" and moves[index].seat in judged and index >= scripted:
            page.mistakes += _mistake(state, moves, index)
        _replay(state, [moves[index]])
        page.next += 1
        if time.monotonic() >= end:
            break
    return page


def _position_after(game: Game[Any], moves: Sequence[Input]) -> State:
    state = position_after(game, moves)
    if state is None:
        raise InputError(_RULES_CHANGED)
    return state


def _replay(state: State, moves: Sequence[Input]) -> None:
    if frames_of(state, moves) is None:
        raise InputError(_RULES_CHANGED)


def _mistake(state: State, moves: Sequence[Input], index: int) -> list[Mistake]:
    """Compare a move with the search's best, and return the mistake if there is one."""
    seat, played = moves[index].seat, state.game.option(moves[index].key)
    if seat is None or len(state.options(seat)) < 2 or _is_withdrawn(state, moves[index:]):
        return []
    verdict = find_mistake(Sight(state, seat), played, _SEARCH_BUDGET, Random(index))
    if verdict is None or verdict[1].chance - verdict[0].chance < _MIN_LOSS:
        return []
    question = state.choice(seat)
    assert question is not None
    begun = _label_so_far(state, seat, moves[:index])
    mistake = Mistake(
        seat=seat,
        status=state.view(None)["status"],
        question=question.question(state),
        step=len(log_for(moves[:index], seat)),
        turn_step=_steps(moves[:index]),
        played=RatedOption.of(state, seat, verdict[0], begun),
        better=RatedOption.recommended(state, seat, verdict[1], begun),
    )
    mistake.played.label = _with_later_picks(mistake.played.label, state, seat, moves[index:])
    return [mistake]


def _with_pick(label: str, state: State, seat: int, option: int) -> str:
    """Add a pick to the label of a move, unless the game has words for the whole move."""
    choice = state.choice(seat)
    assert choice is not None
    pick = state.label(seat, option)
    return choice.move_label(state, option) or (f"{label} → {pick}" if label else pick)


def _label_so_far(state: State, seat: int, before: Sequence[Input]) -> str:
    """Label the picks with which the seat began the move that it is making, such as a card."""
    labels: list[str] = []
    game, position = state.game, state
    for index in reversed(range(len(before))):
        move = before[index]
        if move.seat != seat or move.type == "chance":
            continue
        if move.type != "choice" or not has_unfinished_action(position, seat):
            break
        position = _position_after(game, before[:index])
        labels.insert(0, position.label(seat, game.option(move.key)))
    return " → ".join(labels)


def _with_later_picks(label: str, state: State, seat: int, moves: Sequence[Input]) -> str:
    """Add the picks that finished the move of which the first of these inputs is a part."""
    position = state.clone()
    _replay(position, moves[:1])
    for move in moves[1:]:
        is_own = move.seat == seat
        if not has_unfinished_action(position, seat) or (is_own and move.type != "choice"):
            break
        if is_own:
            label = _with_pick(label, position, seat, state.game.option(move.key))
        _replay(position, [move])
    return label


def _is_withdrawn(state: State, moves: Sequence[Input]) -> bool:
    """Whether the first of these moves is a pick in a sealed order that is later taken back."""
    seat = moves[0].seat
    goes_back = [move.seat == seat and move.type in ("retract", "clear") for move in moves]
    if seat is None or not state.drafts or not any(goes_back):
        return False
    later, depth = state.clone(), len(state.draft(seat).picks)
    for move, is_step_back in zip(moves, goes_back, strict=True):
        _replay(later, [move])
        if later.phase_id != state.phase_id:
            break
        if is_step_back and len(later.draft(seat).picks) <= depth:
            return True
    return False


def _turn(
    state: State, moves: Sequence[Input], start: int, judged: Collection[int]
) -> list[TurnSummary]:
    """Rate the turn that begins here, if it was finished."""
    guide, after, end = state.game.guide, state.clone(), start
    played = PlayedTurn(state, seed=start)
    while end < len(moves) and not after.over and guide.clock(after) == guide.clock(state):
        move = moves[end]
        if move.type in ("resign", "forfeit", "cancel", "position"):
            return []
        asked = None if move.seat is None else after.choice(move.seat)
        if move.type == "chance":
            played.add_chance(after, move, end)
        elif asked and move.type in _PICKS and not _is_withdrawn(after, moves[end:]):
            played.add_pick(Pick(asked.seat, asked.NAME, state.game.option(move.key)))
        _replay(after, [move])
        end += 1
    actual = chances(after)
    expected = actual if start < _scripted_length(moves) else played.expected()
    turn = TurnSummary(
        status=after.view(None)["status"],
        step=_steps(moves[:end]),
        chances=[round(chance, 3) for chance in actual],
        luck=[round(got - due, 3) for got, due in zip(actual, expected, strict=True)],
    )
    # In a duel one side's luck is the other's loss, and the stroke is given as the gain.
    seat = max(judged, key=lambda each: (abs(turn.luck[each]), turn.luck[each]), default=None)
    if seat is None or abs(turn.luck[seat]) < _MIN_LUCK:
        return [turn]
    if event := played.luckiest(seat, expected[seat], actual[seat]):
        turn.stroke = _stroke(state.game, seat, event, moves[: event.end])
    return [turn]


def _stroke(game: Game[Any], seat: int, event: RandomEvent, moves: Sequence[Input]) -> Stroke:
    """Describe the roll or draw with which these moves end."""
    state = _position_after(game, moves[:-1])
    frames = frames_of(state, moves[-1:])
    return Stroke(
        seat=seat,
        status=(frames[0][1] if frames else state).view(None)["status"],
        step=_steps(moves[:-1]) + 1,
        text=words_for(event, moves[-1]),
    )


def _scripted_length(moves: Sequence[Input]) -> int:
    """Count the first moves that a tutorial dictated, which are neither mistakes nor luck."""
    if not moves or moves[0].type != "tutorial":
        return 0
    return next((n for n, move in enumerate(moves) if move.type == "tutorial-end"), len(moves))


def _steps(moves: Sequence[Input]) -> int:
    """Count these moves' events in the log that shows everything."""
    return sum(not event.is_redacted() for move in moves for event in move.events)
