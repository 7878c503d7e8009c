"""Finds every script that is in force, in the order in which they act (R54)."""

from typing import Final

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import ICE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.memory import uses_of
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules.script import NEXT_TIME, ONCE_A_GAME, ONCE_A_TURN, Frame
from meadhall.kernel.bitsets import only

_GRANTED_SCRIPTS: Final = only(effects.KEYWORD) | only(effects.SET_ENHANCEMENT)
# An ability with no limit of its own is used at most this often in a turn (R60).
MOST_USES: Final = 10


def frame_of(effect: Effect) -> Frame:
    """A frame for the card that made an effect, in which its lines can be evaluated."""
    return Frame(effect.seat, effect.card, effect.source)


def jarl_frame(state: GloryState, seat: int) -> Frame:
    return Frame(seat, state.sides[seat].jarl.number, changes.jarl_entity(seat))


def in_force(state: GloryState) -> list[Frame]:
    """A frame for each script: rituals as they were played, then Jarls, then `permanents`."""
    frames = [frame_of(e) for e in state.effects if e.kind in (effects.IN_FORCE, effects.ATTACHED)]
    return frames + [jarl_frame(state, seat) for seat in in_turn(state)] + permanents(state)


def in_turn(state: GloryState) -> list[int]:
    """The seats, the first player's first."""
    return [1, 0] if state.first == 1 else [0, 1]


def has_permanents(state: GloryState) -> bool:
    """Whether `permanents` may find any script. It spares a hot caller the list."""
    return state.has_permanents or _has_grants(state)


def _has_grants(state: GloryState) -> bool:
    """Whether a card has given a piece a keyword, or an enhancement of the pack's own."""
    if state.may_have(_GRANTED_SCRIPTS):
        for effect in state.effects:
            is_added = effect.kind == effects.SET_ENHANCEMENT and effect.value > ICE
            if is_added or effect.kind == effects.KEYWORD:
                return True
    return False


def permanents(state: GloryState, standing_kinds: int = 0) -> list[Frame]:
    """A frame for each script of the Elements and pieces, side by side and slot by slot.

    Given a bitset of `standing_kinds`, it may leave out cards that have no such standing line.
    """
    frames: list[Frame] = []
    if not has_permanents(state):
        return frames
    config = state.config
    for seat in in_turn(state):
        for element, card in config.elements_with_abilities:
            if state.sides[seat].elements[element] > 0:
                frames.append(Frame(seat, card, changes.jarl_entity(seat)))
        for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
            piece = state.grid[spot]
            if piece is not None and _may_have_lines(state, piece, standing_kinds):
                _add_piece(state, seat, piece, frames)
    return frames


def _may_have_lines(state: GloryState, piece: Piece, standing_kinds: int) -> bool:
    """A quick first check, which saves making frames for most pieces."""
    config, card = state.config, piece.card.number
    if standing_kinds == 0 and config.has_abilities[card]:
        return True
    if config.printed_standing_kinds[card] & standing_kinds != 0:
        return True
    has_keyword = state.effect_on(piece, effects.KEYWORD) is not None
    return has_keyword or state.effect_on(piece, effects.SET_ENHANCEMENT) is not None


def _add_piece(state: GloryState, seat: int, piece: Piece, frames: list[Frame]) -> None:
    glossary, card, serial = state.config.glossary, piece.card.number, piece.serial
    if state.config.has_abilities[card] and state.effect_on(piece, effects.SILENCED) is None:
        frames.append(Frame(seat, card, serial))
    for value in keywords(state, piece):
        script = glossary.keywords[effects.keyword_in(value)].script
        frames.append(Frame(seat, card, serial, script=script, number=effects.number_in(value)))
    granted = state.effect_on(piece, effects.SET_ENHANCEMENT)
    enhancement = piece.card.enhancement if granted is None else granted.value
    if enhancement in glossary.added_enhancements:
        script = glossary.added_enhancements[enhancement].script
        frames.append(Frame(seat, card, serial, script=script))


def keywords(state: GloryState, piece: Piece) -> list[int]:
    """The `keyword_value` of each keyword that a piece has, printed or granted."""
    if state.effect_on(piece, effects.SILENCED) is not None:
        return []
    if state.effect_on(piece, effects.KEYWORD) is None:
        return list(piece.card.keywords)
    granted = [
        e.value for e in state.effects if e.kind == effects.KEYWORD and e.shield == piece.serial
    ]
    return list(piece.card.keywords) + granted


def is_unlocked(state: GloryState, frame: Frame, level: int) -> bool:
    """Whether a Jarl has the Elements for an ability. Other cards' lines have level 0."""
    return level <= state.sides[frame.seat].unlocked


def is_spent(state: GloryState, frame: Frame, limit: int) -> bool:
    """Whether a routine has been used as often as its limit allows."""
    mark = state.counters.get(frame.source, uses_of(frame.script, frame.routine))
    if limit in (ONCE_A_GAME, NEXT_TIME):
        return mark != 0
    return mark >= _no_uses(state) + (1 if limit == ONCE_A_TURN else MOST_USES)


def note_use(state: GloryState, frame: Frame) -> None:
    name = uses_of(frame.script, frame.routine)
    mark = max(state.counters.get(frame.source, name), _no_uses(state)) + 1
    state.counters = state.counters.with_value(frame.source, name, mark)


def _no_uses(state: GloryState) -> int:
    """The mark from which this turn's uses count up. It is above those of all earlier turns."""
    return state.turn * (MOST_USES + 1)
