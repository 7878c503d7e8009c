"""The Movement phase (§5.2): one placement, one free swap, each Raven, and granted moves."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import ANYWHERE, NONE, ONE_STEP, RAVEN, SHIELD_DECK
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import NEIGHBOURS, SLOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import abilities, causes, modifiers, moves, previews, stats
from meadhall.games.nordic_glory.rules.grid import column_refusal
from meadhall.games.nordic_glory.rules.phase_moves import ask_again
from meadhall.games.nordic_glory.rules.placing import place_from_hand
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.actions import ActionRange
from meadhall.kernel.bitsets import has, lowest, only
from meadhall.kernel.steps import Choice, Reason


@final
class Movement(Choice[GloryState]):
    """Asks for a seat's next move of the Movement phase, until it is done.

    `flown` holds the Ravens that have moved, and `granted` each (shield, source, reach) used.
    `activated` counts the abilities.
    """

    NAME: ClassVar[str] = "movement"

    def __init__(
        self,
        seat: int,
        placed: bool = False,
        swapped: bool = False,
        flown: tuple[int, ...] = (),
        granted: tuple[tuple[int, ...], ...] = (),
        activated: int = 0,
    ) -> None:
        super().__init__(seat)
        self.placed: Final = placed
        self.swapped: Final = swapped
        self.flown: Final = flown
        self.granted: Final = granted
        self.activated: Final = activated

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.placed, self.swapped, self.flown, self.granted, self.activated

    def moves_made(self) -> int:
        usual = int(self.placed) + int(self.swapped)
        return usual + len(self.flown) + len(self.granted) + self.activated

    def options(self, state: GloryState) -> list[int]:
        """List the options that `refusal` allows, using bitsets, since this is the hottest path."""
        options: list[int] = []
        first, free, empty, swappable = self.seat * SLOTS, 0, 0, 0
        for spot in range(first, first + SLOTS):
            if state.grid[spot] is None:
                empty |= only(spot)
            elif moves.immobile_refusal(state, spot) is None:
                bit = only(spot)
                free |= bit
                swappable |= 0 if _is_fresh(state, spot) else bit
        if not self.placed and not modifiers.side_has(state, self.seat, effects.NO_PLACING):
            self._add_placements(state, options)
        if not self.swapped:
            for spot in range(first, first + SLOTS):
                ends = moves.ends(spot, ONE_STEP, swappable, empty)
                ends |= NEIGHBOURS[spot] & swappable if has(empty, spot) else 0
                _add_moves(options, keys.SWAP, spot, ends & -only(spot))
        lines = modifiers.lines_in_force(state, effects.GRANT)
        may_be_granted = len(lines) > 0 or state.has_effect(effects.GRANT)
        for spot in range(first, first + SLOTS):
            if not has(free, spot):
                continue
            piece = state.piece(spot)
            if stats.enhancement(state, piece) == RAVEN and piece.serial not in self.flown:
                _add_moves(options, keys.RAVEN_MOVE, spot, moves.ends(spot, ANYWHERE, free, empty))
            if may_be_granted:
                grants = modifiers.on_shield_from_lines(state, spot, effects.GRANT, lines)
                reach = self._longest_reach(piece.serial, grants)
                if reach != NONE:
                    _add_moves(options, keys.GRANTED, spot, moves.ends(spot, reach, free, empty))
        abilities.add_options(state, self.seat, options)
        options.append(keys.DONE)
        return options

    def _add_placements(self, state: GloryState, options: list[int]) -> None:
        columns = [c for c in range(3) if column_refusal(state, self.seat, c) is None]
        if columns:
            for card in state.sides[self.seat].hand.distinct():
                if state.config.backs[card] == SHIELD_DECK:
                    for column in columns:
                        options.append(keys.card_option(card, keys.PLACE + column))

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if keys.SWAP.has(option):
            return self._swap_refusal(state, option)
        if keys.use_in(option) >= keys.PLACE:
            return self._place_refusal(state, option)
        if keys.RAVEN_MOVE.has(option):
            return self._raven_refusal(state, option)
        if keys.GRANTED.has(option):
            return self._grant_refusal(state, option)
        if abilities.is_activation(option):
            return abilities.refusal(state, self.seat, option)
        return None if option == keys.DONE else refusals.wrong_kind_of_option(option)

    def _place_refusal(self, state: GloryState, option: int) -> Reason | None:
        card = keys.card_in(option)
        if not state.sides[self.seat].hand.has(card):
            return refusals.NOT_IN_HAND
        if state.config.backs[card] != SHIELD_DECK:
            return refusals.NOT_A_SHIELD
        if self.placed:
            return refusals.ONE_PLACEMENT
        if modifiers.side_has(state, self.seat, effects.NO_PLACING):
            return refusals.IS_FORBIDDEN
        return column_refusal(state, self.seat, keys.use_in(option) - keys.PLACE)

    def _swap_ends(self, state: GloryState, option: int) -> tuple[int, int]:
        """A swap's start and end. Its key has the slots in order, so the first may be empty."""
        one, other = keys.pair_in(keys.SWAP, option, self.seat)
        return (other, one) if state.grid[one] is None else (one, other)

    def _swap_refusal(self, state: GloryState, option: int) -> Reason | None:
        one, other = keys.pair_in(keys.SWAP, option, self.seat)
        if self.swapped:
            return refusals.ONE_SWAP
        if one > other:
            return refusals.SLOTS_IN_ORDER
        if _is_fresh(state, one) or _is_fresh(state, other):
            return refusals.JUST_PLACED
        start, end = self._swap_ends(state, option)
        return moves.refusal(state, start, end, ONE_STEP)

    def _raven_refusal(self, state: GloryState, option: int) -> Reason | None:
        start, end = keys.pair_in(keys.RAVEN_MOVE, option, self.seat)
        piece = state.shield(start)
        if piece is not None and stats.enhancement(state, piece) != RAVEN:
            return refusals.NO_RAVEN
        if piece is not None and piece.serial in self.flown:
            return refusals.RAVEN_HAS_FLOWN
        return moves.refusal(state, start, end, ANYWHERE)

    def _grants(self, state: GloryState, spot: int) -> list[tuple[int, ...]]:
        return self._unused(
            state.piece(spot).serial, modifiers.on_shield(state, spot, effects.GRANT)
        )

    def _unused(
        self, serial: int, contributions: list[modifiers.Contribution]
    ) -> list[tuple[int, ...]]:
        """The shield's unused grants, as it qualifies now, shortest reach first (R16)."""
        grants: list[tuple[int, ...]] = []
        used = list(self.granted)
        for contribution in contributions:
            grant: tuple[int, ...] = (serial, contribution.frame.source, contribution.value)
            if grant in used:
                used.remove(grant)
            else:
                grants.append(grant)
        return grants if len(grants) < 2 else sorted(grants, key=lambda grant: grant[2])

    def _longest_reach(self, serial: int, contributions: list[modifiers.Contribution]) -> int:
        """The longest reach among the shield's unused grants, or NONE."""
        for used in self.granted:
            if used[0] == serial:
                grants = self._unused(serial, contributions)
                return grants[-1][2] if grants else NONE
        reach = NONE
        for contribution in contributions:
            reach = max(reach, contribution.value)
        return reach

    def _grant_refusal(self, state: GloryState, option: int) -> Reason | None:
        start, end = keys.pair_in(keys.GRANTED, option, self.seat)
        if state.shield(start) is None:
            return refusals.no_shield(state, start)
        grants = modifiers.on_shield(state, start, effects.GRANT)
        reach = self._longest_reach(state.piece(start).serial, grants)
        return refusals.NO_GRANT if reach == NONE else moves.refusal(state, start, end, reach)

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            if self.moves_made() == 0:
                log.passed(state, self.seat, "makes no move")
            return
        seat, flown, granted = self.seat, self.flown, self.granted
        activated, made = self.activated, self.moves_made() + 1
        if abilities.is_activation(option):
            following = Movement(seat, self.placed, self.swapped, flown, granted, activated + 1)
            ask_again(state, following, made)
            abilities.activate(state, seat, option)
            return
        if keys.use_in(option) >= keys.PLACE:
            ask_again(state, Movement(seat, True, self.swapped, flown, granted, activated), made)
            place_from_hand(state, seat, keys.card_in(option), keys.use_in(option) - keys.PLACE)
            return
        start, end = self.ends(state, option)
        means = "the free swap"
        if keys.RAVEN_MOVE.has(option):
            flown += (state.piece(start).serial,)
            means = "Raven"
        elif keys.GRANTED.has(option):
            # Of several grants that allow the move, spend the one that allows least.
            grants = self._grants(state, start)
            fitting = [g for g in grants if moves.refusal(state, start, end, g[2]) is None]
            granted += (fitting[0],)
            means = causes.of_grant(state, start, fitting[0][1])
            if state.monitor is not None:
                state.monitor.move_granted(start, fitting[0][1])
        swapped = self.swapped or keys.SWAP.has(option)
        ask_again(state, Movement(seat, self.placed, swapped, flown, granted, activated), made)
        moves.move(state, seat, start, end, means)

    def ends(self, state: GloryState, option: int) -> tuple[int, int]:
        """Where a move starts, and where it ends."""
        if keys.SWAP.has(option):
            return self._swap_ends(state, option)
        return keys.pair_in(
            keys.RAVEN_MOVE if keys.RAVEN_MOVE.has(option) else keys.GRANTED, option, self.seat
        )

    def question(self, state: GloryState) -> str:
        if self.placed and self.swapped:
            return "Make any Raven or granted moves, then finish your Movement."
        if self.placed:
            return "You may swap two neighbouring shields, or finish your Movement."
        if self.swapped:
            return "You may place a shield from your hand, or finish your Movement."
        return "You may place a shield from your hand, and swap two neighbouring shields."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Finish Movement"
        if abilities.is_activation(option):
            return abilities.label(state, self.seat, option)
        use = keys.use_in(option)
        if use >= keys.PLACE:
            return labels.placing(state, self.seat, keys.card_in(option), use - keys.PLACE)
        start, end = self.ends(state, option)
        how = (
            "Free swap"
            if keys.SWAP.has(option)
            else "Raven"
            if keys.RAVEN_MOVE.has(option)
            else "Granted"
        )
        return f"{how}: {labels.move(state, start, end)}"

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        if option == keys.DONE or abilities.is_activation(option):
            return abilities.preview(state, self.seat, option)
        use = keys.use_in(option)
        if use >= keys.PLACE:
            return previews.of_placement(state, self.seat, keys.card_in(option), use - keys.PLACE)
        start, end = self.ends(state, option)
        return previews.of_move(state, self.seat, start, end)

    def detail(self, state: GloryState) -> Detail:
        detail: Detail = {"placed": self.placed, "swapped": self.swapped}
        if abilities.may_have_any(state, self.seat):
            detail["has_abilities"] = True
        return detail


def _is_fresh(state: GloryState, spot: int) -> bool:
    piece = state.grid[spot]
    return piece is not None and piece.fresh


def _add_moves(options: list[int], pairs: ActionRange, start: int, ends: int) -> None:
    """Add the option from `start` to each spot in the bitset `ends`."""
    while ends != 0:
        options.append(keys.pair_option(pairs, start, lowest(ends)))
        ends &= ends - 1
