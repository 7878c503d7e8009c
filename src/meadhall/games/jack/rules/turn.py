"""A turn (§4) and the ending (§7)."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import ACTIONS_PER_DRAW, GRAIDON, JACK, NONE, SEAT_NAMES
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules.abilities import ABILITIES, add_ability_options
from meadhall.games.jack.rules.attack import ATTACKS, add_attack_options
from meadhall.games.jack.rules.battle_line import unequip
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import Draw, PaySacrifice, discard, discard_from_hand
from meadhall.games.jack.rules.plays import PLAYS, actions_to_play, add_play_options
from meadhall.games.jack.text import labels, log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.duel import DRAWN, opponent, won_by
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class NextTurn(Rule[JackState]):
    """Starts the next turn, or ends the game if that was the last (R23)."""

    NAME: ClassVar[str] = "next-turn"

    def run(self, state: JackState) -> None:
        numbers = state.config.numbers
        if state.turn > 0 and state.draw_pile.count() == 0 and not state.closes_after:
            state.closes_after = min(numbers.turn_limit, state.turn + numbers.closing_turns)
            log.ran_out(state)
        if state.turn >= state.last_turn():
            _finish(state)
            return
        state.turn += 1
        state.actions = numbers.actions
        log.turn_began(state)
        state.push(_JACKS_TURN if state.mover() == JACK else _GRAIDONS_TURN)


def _finish(state: JackState) -> None:
    winner = JACK if state.jack.score > state.graidon.score else GRAIDON
    most, least = state.side(winner).score, state.side(opponent(winner)).score
    points = counted(most, "point")
    if most == least:
        state.finish(DRAWN, f"The game is drawn, at {points} each.")
    else:
        state.finish(won_by(winner), f"{SEAT_NAMES[winner]} wins by {points} to {least}.")


@final
class Turn(Choice[JackState]):
    """Asks for the mover's next move, until the turn is ended."""

    NAME: ClassVar[str] = "turn"

    def candidates(self, state: JackState) -> list[int]:
        side, options = state.side(self.seat), [state.keys.end]
        self._add_line_options(state, options)
        if side.curse != NONE:
            options.append(state.keys.of(keys.LIFT, side.curse))
        held = side.hand.cards
        while held:
            card = state.config.first(held)
            held ^= card.bit
            if actions_to_play(card) <= state.actions:
                add_play_options(state, self.seat, card, options)
            if state.actions:
                options.append(state.keys.redraw(card.number))
        options.append(state.keys.draw_two)
        return options

    def _add_line_options(self, state: JackState, options: list[int]) -> None:
        config = state.config
        for place, piece in enumerate(state.line):
            if piece.seat != self.seat:
                if piece.gear & config.shields:
                    shields = members(piece.gear & config.shields)
                    options.extend([state.keys.of(keys.DESTROY, card) for card in shields])
            elif piece.stone != NONE:
                options.append(state.keys.of(keys.LIFT, piece.stone))
            else:
                if state.actions + piece.actions:
                    add_attack_options(state, place, options)
                if piece.gear & config.abilities:
                    add_ability_options(state, piece, options)

    def refusal(self, state: JackState, option: int) -> Reason | None:
        move = state.keys.move(option)
        if move is None:
            return refusals.NO_SUCH_OPTION
        if move.verb > keys.LIFT:
            return refusals.out_of_turn(move)
        return _VERBS[move.verb].refusal(state, self.seat, move)

    def answer(self, state: JackState, option: int) -> None:
        move = state.keys.moves[option]
        state.push(NEXT_TURN if move.verb == keys.END else self)
        _VERBS[move.verb].make(state, self.seat, move)

    def question(self, state: JackState) -> str:
        if state.actions:
            left = counted(state.actions, "action")
            return f"Play a card, attack or end the turn: {left} left."
        bearers = " or ".join([piece.card.title() for piece in state.line if piece.actions])
        if bearers:
            return f"Only bought actions are left. Act with {bearers}, or end the turn."
        return "No actions are left. Make a move that takes none, or end the turn."

    def label(self, state: JackState, option: int) -> str:
        move = state.keys.moves[option]
        return _VERBS[move.verb].label(state, move)

    def preview(self, state: JackState, option: int) -> dict[str, object]:
        move = state.keys.moves[option]
        return _VERBS[move.verb].preview(state, move)


@final
class EndTurn(MoveRule):
    """End the turn: bought actions lapse, tokens come off, and the hand is refilled (R12)."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        return None

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.actions = 0
        for place, piece in enumerate(state.line):
            if piece.hastened:
                self._expire_bought_actions(state, place)
            if piece.tokens and piece.seat == seat:
                self._remove_token(state, place)
        state.push(Draw(seat, state.config.numbers.hand - state.side(seat).hand.count))

    def _expire_bought_actions(self, state: JackState, place: int) -> None:
        piece = state.edit(place)
        spent = state.config.listed(piece.hastened & state.config.spells)
        piece.actions = piece.hastened = 0
        for spell in spent:
            unequip(state, place, spell)
            discard(state, spell.number)
            log.lapsed(state, spell)

    def _remove_token(self, state: JackState, place: int) -> None:
        piece = state.edit(place)
        piece.tokens -= 1
        if piece.tokens == 0:
            piece.seat = piece.card.side
            log.turned_back(state, piece.card)

    def label(self, state: JackState, move: Move) -> str:
        return "End the turn"


def _cannot_draw(state: JackState, cards: int) -> Reason | None:
    if state.actions < cards * ACTIONS_PER_DRAW:
        return refusals.NO_ACTIONS
    return refusals.NOTHING_TO_DRAW if state.draw_pile.count() < cards else None


@final
class DrawTwo(MoveRule):
    """Draw two cards, and then discard any two."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        return _cannot_draw(state, 2)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.actions -= 2 * ACTIONS_PER_DRAW
        log.acted(state, "draw-two", seat, move, "{who} draws two cards, to discard two.")
        state.schedule([Draw(seat, 2), PaySacrifice(seat, 2)])

    def label(self, state: JackState, move: Move) -> str:
        return "Draw 2, then discard 2" + labels.price(2, 0)


@final
class Redraw(MoveRule):
    """Discard a card, and draw another."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        if not state.side(seat).hand.has(move.card):
            return refusals.NOT_IN_HAND
        return _cannot_draw(state, 1)

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.actions -= ACTIONS_PER_DRAW
        discard_from_hand(state, seat, move.card)
        log.acted(state, "discard", seat, move, "{who} discards {card} for a new card.")
        state.push(Draw(seat, 1))

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Discard {card} and draw")


NEXT_TURN: Final = NextTurn()
_JACKS_TURN: Final = Turn(JACK)
_GRAIDONS_TURN: Final = Turn(GRAIDON)
_VERBS: Final[list[MoveRule]] = [EndTurn(), DrawTwo(), Redraw(), *PLAYS, *ATTACKS, *ABILITIES]
