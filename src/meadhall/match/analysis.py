"""Analyses a finished game in pages: each seat's chances and luck by turn, and its mistakes.

A move is judged on what its seat knew. The chances after each turn are judged with hindsight.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random
from statistics import fmean
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from meadhall.bots.base import Sight
from meadhall.bots.hints import OptionValue, find_mistake
from meadhall.bots.search.bot import expectation
from meadhall.bots.search.budget import Budget
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, log_for
from meadhall.match.replay import frames_of, position_after

_SEARCH_BUDGET = Budget(simulations=120.0, seconds=1.0)
_RERUNS = 24
_MIN_LOSS = 0.02
_RULES_CHANGED = "This game cannot be analysed: the rules have changed since it was played."

# For each seat and kind of question, the picks that were made, in order.
Script = dict[tuple[int, str], list[int]]


class RatedOption(BaseModel):
    """An option, with the result that the search expects from it."""

    key: str
    label: str
    chance: float = Field(description="The result that the seat can expect after it, from 0 to 1.")

    @classmethod
    def of(cls, state: State, seat: int, estimate: OptionValue) -> "RatedOption":
        key, label = state.key(seat, estimate.option), state.label(seat, estimate.option)
        return cls(key=key, label=label, chance=round(estimate.chance, 3))

    @classmethod
    def recommended(cls, state: State, seat: int, estimate: OptionValue) -> "RatedOption":
        """Rate an option to recommend. If it only begins an order, the label includes the rest."""
        rated, rng, game = cls.of(state, seat, estimate), Random(0), state.game
        guess = state.resample(seat, rng)
        guess.apply(seat, estimate.option)
        while len(guess.draft(seat).picks) > guess.completed_picks(seat):
            option = game.guide.pick(guess, seat, rng)
            rated.label += f" → {guess.label(seat, option)}"
            guess.apply(seat, option)
        return rated


class TurnSummary(BaseModel):
    """Each seat's chance to win after one turn, and its luck in that turn."""

    status: str
    step: int = Field(description="Where it ends, in the log of everything.")
    chances: list[float] = Field(description="By seat, at its end.")
    luck: list[float] = Field(description="By seat: what its dice and draws added to the chances.")


class Mistake(BaseModel):
    """A move for which the search found a clearly better one."""

    seat: int
    status: str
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
    state = position_after(game, earlier[:-1])
    if state is None:
        raise InputError(_RULES_CHANGED)
    clock = game.guide.clock(state) if earlier else None
    _replay(state, earlier[-1:])
    for index in range(page.next, len(moves)):
        if game.guide.clock(state) != clock:
            clock = game.guide.clock(state)
            page.turns += _turn(state, moves, index)
        if moves[index].type == "choice" and moves[index].seat in judged:
            page.mistakes += _mistake(state, moves, index)
        _replay(state, [moves[index]])
        page.next += 1
        if time.monotonic() >= end:
            break
    return page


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
    mistake = Mistake(
        seat=seat,
        status=state.view(None)["status"],
        step=len(log_for(moves[:index], seat)),
        turn_step=_steps(moves[:index]),
        played=RatedOption.of(state, seat, verdict[0]),
        better=RatedOption.recommended(state, seat, verdict[1]),
    )
    return [mistake]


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


def _turn(state: State, moves: Sequence[Input], start: int) -> list[TurnSummary]:
    """Rate the turn that begins here, if it was finished. Luck is its lead over its reruns."""
    guide, after, end = state.game.guide, state.clone(), start
    script: Script = defaultdict(list)
    while end < len(moves) and not after.over and guide.clock(after) == guide.clock(state):
        move = moves[end]
        if move.type in ("resign", "forfeit", "cancel", "position"):
            return []
        asked = None if move.seat is None else after.choice(move.seat)
        if asked and move.type in ("choice", "deadline") and not _is_withdrawn(after, moves[end:]):
            script[asked.seat, asked.NAME].append(state.game.option(move.key))
        _replay(after, [move])
        end += 1
    rng, chances = Random(start), _chances(after)
    reruns = [_chances(_rerun(state, script, rng)) for _ in range(_RERUNS)]
    luck = [chance - fmean(others) for chance, *others in zip(chances, *reruns, strict=True)]
    turn = TurnSummary(
        status=after.view(None)["status"],
        step=_steps(moves[:end]),
        chances=[round(chance, 3) for chance in chances],
        luck=[round(each, 3) for each in luck],
    )
    return [turn]


def _rerun(start: State, script: Script, rng: Random) -> State:
    """Play a turn again with new random outcomes and the same picks, while they are legal."""
    state, guide = start.clone(), start.game.guide
    left = {asked: picks[::-1] for asked, picks in script.items()}
    while not state.over and guide.clock(state) == guide.clock(start):
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        question = state.choice(seat)
        assert question is not None
        picks = left.get((seat, question.NAME))
        if not picks or (pick := picks.pop()) not in state.options(seat):
            pick = guide.pick(state, seat, rng)
        state.apply(seat, pick)
    return state


def _chances(state: State) -> list[float]:
    return [expectation(state.game.guide, state, seat) for seat in range(state.game.seats)]


def _steps(moves: Sequence[Input]) -> int:
    """Count these moves' events in the log that shows everything."""
    return sum(not event.is_redacted() for move in moves for event in move.events)
