"""The Runes phase (§5.4, R18 to R22). Protection and Luck are decided in the battle."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import (
    ANYWHERE,
    COURAGE,
    ENERGY,
    GRACE,
    HEALING,
    LOVE,
    LUCK,
    NONE,
    PEACE,
    PROTECTION,
)
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import (
    SLOTS,
    adjacent,
    facing,
    row_of,
    seat_of,
    spot_at,
)
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import causes, moves, previews, stats
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import RESETTLE
from meadhall.games.nordic_glory.rules.hits import HEAL_DAMAGE
from meadhall.games.nordic_glory.rules.phase_moves import ask_again
from meadhall.games.nordic_glory.rules.proposals import propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.script import Frame
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Choice, Fate, Reason, Rule

_RUNE_DIE: Final = [die("rune-die", seat, 8) for seat in range(2)]


def bearers(state: GloryState, seat: int) -> list[int]:
    """The spots of the seat's shields that bear this turn's rune."""
    spots: list[int] = []
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.shield(spot)
        if piece is not None and stats.rune(state, piece) == state.rune:
            spots.append(spot)
    return spots


@final
class RollRune(Fate[GloryState]):
    """Rolls the rune die. A repeat of last turn's face is Luck (R18).

    A card's re-roll `is_again`: it changes the rune, and sets nothing else going.
    """

    NAME: ClassVar[str] = "roll-rune"

    def __init__(self, is_again: bool = False) -> None:
        self.is_again: Final = is_again

    def fields(self) -> tuple[object, ...]:
        return (self.is_again,)

    def request(self, state: GloryState) -> Chance | None:
        return _RUNE_DIE[opponent(state.first)]

    def resolve(self, state: GloryState, outcome: int) -> None:
        state.face, state.rune = outcome, rune_for(state, outcome)
        log.rune_rolled(state)
        if not self.is_again:
            state.push(START_RUNES)
            announce(state, Change(changes.RUNE_ROLL, opponent(state.first), amount=outcome))


def rune_for(state: GloryState, face: int) -> int:
    return LUCK if face == state.last_face else state.config.glossary.rune_faces[face - 1]


def set_rune(state: GloryState, rune: int) -> None:
    """Make this the turn's rune. If the die is still to be rolled, it is not (R63)."""
    state.face, state.rune = state.config.glossary.face_of(rune), rune
    log.rune_set(state)
    skip_rune_roll(state)


def skip_rune_roll(state: GloryState) -> None:
    for index, step in enumerate(state.steps):
        if isinstance(step, RollRune):
            state.steps[index] = START_RUNES


@final
class StartRunes(Rule[GloryState]):
    """Lets the bearers use the rune, now that it is settled which one it is."""

    NAME: ClassVar[str] = "start-runes"

    def run(self, state: GloryState) -> None:
        state.push(UseRunes(opponent(state.first)))
        state.push(UseRunes(state.first))
        if state.config.has_defense_auras:
            state.push(RESETTLE)
        announce(state, Change(changes.RUNE, opponent(state.first), amount=state.rune))


START_RUNES: Final = StartRunes()


@final
class UseRunes(Choice[GloryState]):
    """Asks which bearer uses the rune next (R19). `used` holds those that have."""

    NAME: ClassVar[str] = "runes"

    def __init__(self, seat: int, used: tuple[int, ...] = ()) -> None:
        super().__init__(seat)
        self.used: Final = used

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.used

    def is_due(self, state: GloryState) -> bool:
        if state.rune not in (PROTECTION, LUCK):
            for option in self.candidates(state):
                if option != keys.DONE and self.refusal(state, option) is None:
                    return True
        return False

    def candidates(self, state: GloryState) -> list[int]:
        options: list[int] = []
        for bearer in bearers(state, self.seat):
            if _is_aimed(state.rune):
                options += [keys.pair_option(keys.AIM_RUNE, bearer, end) for end in range(SLOTS)]
            else:
                options.append(keys.USE_RUNE.at(bearer % SLOTS))
        options.append(keys.DONE)
        return options

    def _ends(self, option: int) -> tuple[int, int]:
        """The bearer, and the shield that it acts on or NONE."""
        if keys.AIM_RUNE.has(option):
            return keys.pair_in(keys.AIM_RUNE, option, self.seat)
        return spot_at(self.seat, keys.USE_RUNE.index(option)), NONE

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not (keys.USE_RUNE.has(option) or keys.AIM_RUNE.has(option)):
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        bearer, aim = self._ends(option)
        piece = state.shield(bearer)
        if piece is None:
            return refusals.no_shield(state, bearer)
        if stats.rune(state, piece) != state.rune:
            return refusals.NOT_THE_RUNE
        if piece.serial in self.used:
            return refusals.RUNE_IS_USED
        if _is_aimed(state.rune):
            return refusals.RUNE_NEEDS_AIM if aim == NONE else _aim_refusal(state, bearer, aim)
        return _row_refusal(state, bearer) if aim == NONE else refusals.RUNE_HAS_NO_AIM

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            if not self.used:
                log.passed(state, self.seat, "declines the rune")
            return
        bearer, aim = self._ends(option)
        used = self.used + (state.piece(bearer).serial,)
        ask_again(state, UseRunes(self.seat, used), len(used))
        if state.rune > LUCK:
            state.schedule([_added_rune_frame(state, bearer), CHECK_END])
        elif aim == NONE:
            _add_rune_effect(state, self.seat, bearer)
        log.rune_used(state, bearer, causes.of_rune(state, bearer))
        if state.rune == HEALING:
            seat, amount = self.seat, state.config.numbers.healing_rune
            healing = Change(changes.HEAL, seat, state.piece(aim).serial, amount, seat)
            propose(state, HEAL_DAMAGE, [healing])
        elif aim != NONE:
            moves.move(state, self.seat, bearer, aim, "Energy" if state.rune == ENERGY else "Grace")

    def question(self, state: GloryState) -> str:
        name, power = labels.rune_name(state), labels.rune(state.config, state.rune)
        return f"Your shields that bear {name} may use it. {power}"

    def label(self, state: GloryState, option: int) -> str:
        name = labels.rune_name(state)
        if option == keys.DONE:
            return f"No more {name}" if self.used else f"Decline {name}"
        bearer, aim = self._ends(option)
        if aim == NONE:
            return f"{name}: {labels.piece_at(state, bearer)}"
        if state.rune == HEALING:
            return f"{state.piece(bearer).card.name} heals {labels.piece_at(state, aim)}"
        return f"{name}: {labels.move(state, bearer, aim)}"

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        if option == keys.DONE:
            return {}
        if state.rune in (ENERGY, GRACE):
            bearer, aim = self._ends(option)
            return previews.of_move(state, self.seat, bearer, aim)
        return previews.of_option(state, self.seat, option)


def _is_aimed(rune: int) -> bool:
    """Whether a rune acts on a second shield."""
    return rune in (ENERGY, GRACE, HEALING)


def _aim_refusal(state: GloryState, bearer: int, aim: int) -> Reason | None:
    other = state.shield(aim)
    if other is None:
        return refusals.no_shield(state, aim)
    if state.rune == HEALING:
        if not adjacent(bearer, aim):
            return refusals.HEALS_NEIGHBOURS
        return None if stats.healable(state, other) > 0 else refusals.NOTHING_TO_HEAL
    if state.rune == ENERGY and row_of(aim) >= row_of(bearer):
        return refusals.NOT_FURTHER_FORWARD
    if state.rune == GRACE and row_of(aim) <= row_of(bearer):
        return refusals.NOT_FURTHER_BACK
    return moves.refusal(state, bearer, aim, ANYWHERE)


def _row_refusal(state: GloryState, bearer: int) -> Reason | None:
    if state.rune > LUCK:
        return _added_rune_frame(state, bearer).unmet(state)
    # R19 checks the row as Battle opens. Nothing can move before then, so it is checked now.
    if state.rune == COURAGE:
        return None if row_of(bearer) == 1 else refusals.RUNE_NEEDS_ROW_2
    if row_of(bearer) != 0:
        return refusals.RUNE_NEEDS_ROW_1
    if state.rune == PEACE and state.shield(facing(bearer)) is None:
        return refusals.FACES_NO_SHIELD
    return None


def _add_rune_effect(state: GloryState, seat: int, bearer: int) -> None:
    rune, spot, kind = state.rune, bearer, effects.STRONG
    if rune == COURAGE:
        kind = effects.COURAGEOUS
    elif rune == LOVE:
        kind = effects.LOVED
    elif rune == PEACE:
        spot, kind = facing(bearer), effects.AT_PEACE
    state.add_effect(Effect(kind, 1, NONE, seat, 0, state.piece(spot).serial, state.turn_end()))


def _added_rune_frame(state: GloryState, bearer: int) -> Frame:
    """The frame in which a bearer uses a rune of the pack's own."""
    piece, script = state.piece(bearer), state.config.glossary.added_runes[state.rune].script
    return Frame(seat_of(bearer), piece.card.number, piece.serial, script=script)
