"""The steps of the rules by their stored names, and the ranges of their fields in a snapshot."""

from typing import Any

from meadhall.games.nordic_glory.model import changes, constants
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.snapshot import SEAT
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import (
    abilities,
    answers,
    battle,
    control,
    draw,
    ending,
    grid,
    hits,
    movement,
    moves,
    nesting,
    placing,
    proposals,
    reactions,
    rituals,
    rolls,
    runes,
    script,
    setup,
    triggers,
    trolls,
    turn,
)
from meadhall.games.nordic_glory.rules.battle import RerollDie
from meadhall.games.nordic_glory.rules.nesting import RestoreSeenCards
from meadhall.games.nordic_glory.rules.proposals import Commit, Proposal
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.kernel.snapshot.checks import OutOfRange
from meadhall.kernel.snapshot.fields import (
    COUNT,
    FLAG,
    NUMBER,
    TEXT,
    Field,
    index,
    maybe,
    row,
    step,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.steps import every_step
from meadhall.kernel.steps import Step

MODULES = (
    *(abilities, answers, battle, changes, control, draw, ending, grid, hits, movement, moves),
    *(nesting, placing, proposals, reactions, rituals, rolls, runes, script, setup, triggers),
    *(trolls, turn),
)
FRAME = step(Frame)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """The range of each of a step's `fields()`, by the step's name."""
    serials, reach = tuple_of(COUNT), whole(0, constants.ANYWHERE)
    picks, change, card = tuple_of(tuple_of(NUMBER)), step(Change), index(config.cards)
    back, side, spot = index(constants.DECK_NAMES), whole(NONE, 1), whole(0, SPOTS - 1)
    frame_place = [SEAT, card, NUMBER, COUNT, COUNT]
    return {
        **{name: [SEAT] for name in ("dealt", "target", "fill")},
        **{name: [SEAT, COUNT] for name in ("control", "give-back")},
        **{name: [FLAG] for name in ("roll-rune", "compare")},
        "spend": [SEAT, index(config.cards, NONE)],
        "change": [
            whole(0, changes.BATTLE),
            side,
            NUMBER,
            COUNT,
            side,
            COUNT,
            index(config.cards, NONE),
        ],
        "proposal": [step(Commit), tuple_of(change), COUNT, picks, whole(0, 2)],
        "reactions": [tuple_of(step(Step))],
        "answer": [SEAT, change, tuple_of(row(card, COUNT))],
        "start-card": [FRAME],
        "replace-loss": [COUNT],
        "propose-draws": [SEAT, back, NUMBER],
        **{name: [SEAT, serials] for name in ("runes", "troll-upkeep", "upkeep")},
        **{name: [SEAT, COUNT] for name in ("roll-dice", "luck", "reroll-die")},
        "draw-cards": [SEAT, back, NUMBER, whole(0, constants.BATTLEFIELD), whole(0, draw.BOTH)],
        "protection": [SEAT, spot],
        "move-pair": [SEAT, spot, spot, TEXT],
        "swap-pairs": [SEAT, tuple_of(spot)],
        "keep-dice": [SEAT, COUNT, whole(0, 6)],
        "place-from-hand": [whole(0, 2)],
        "cast": [*frame_place, NUMBER, picks, index(config.scripts), COUNT, maybe(change)],
        "movement": [SEAT, FLAG, FLAG, serials, tuple_of(row(COUNT, NUMBER, reach)), COUNT],
        "rituals": [SEAT, COUNT, COUNT, COUNT],
        "moment": [whole(0, constants.LAST_ROLL)],
        "open-phase": [index(constants.PHASES)],
        "fire": [FRAME, FLAG],
    }


def check_steps(state: GloryState) -> GloryState:
    """Return the state, or raise `OutOfRange` if a step refers to a line or die that it lacks."""
    for each in every_step(state.steps):
        if not _fits(state, each):
            raise OutOfRange(f"steps.{each.NAME}")
    state.refresh_masks()
    return state


def _fits(state: GloryState, each: Step[Any]) -> bool:
    if isinstance(each, Frame):
        routines = each.code(state).routines
        return each.routine < len(routines) and each.pc <= len(routines[each.routine])
    if isinstance(each, answers.ResponseWindow):
        scripts = [(script_of(state.config.cards[card]), routine) for card, routine in each.fits]
        return all(routine in [a.routine for a in found.answers] for found, routine in scripts)
    if isinstance(each, Proposal):
        return each.index <= len(each.batch) > 0
    if isinstance(each, RestoreSeenCards):
        return all(side.set_aside for side in state.sides)
    return not isinstance(each, RerollDie) or each.index < len(state.sides[each.seat].dice)
