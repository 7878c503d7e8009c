"""Puts a position's attachments, lasting effects and counters in force, and checks them."""

from meadhall.games.nordic_glory.cards.effects import amounts, selectors
from meadhall.games.nordic_glory.cards.effects.flow import Jump
from meadhall.games.nordic_glory.cards.effects.shields import AffectShields
from meadhall.games.nordic_glory.model import effects, memory
from meadhall.games.nordic_glory.model.changes import jarl_entity
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ANYWHERE, NONE, RESOLUTION, RITUAL, TOKEN
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.games.nordic_glory.tools.positions.fields import NAMED_BY, USES, is_piece
from meadhall.kernel.duel import opponent
from meadhall.kernel.errors import InputError
from meadhall.packs.positions.fields import Problems, Values

# The effects that stand for a card itself, and not for a change that it made.
CARRIERS = (effects.ATTACHED, effects.IN_FORCE, effects.DELAYED)
_OF_RUNES = (effects.COURAGEOUS, effects.LOVED, effects.AT_PEACE, effects.STRONG)
_ON_A_SIDE = {
    *range(effects.TOTAL, effects.SET_RUNE),
    *range(effects.NO_RITUALS, effects.LAST_KIND + 1),
}
_VALUE_LIMITS = {
    effects.DOUBLE_DICE: (0, effects.LARGEST),
    effects.KEYWORD: (0, effects.LARGEST),
    effects.GRANT: (0, ANYWHERE),
    effects.PREDICTION: (-1, 1),
}


def usual_value(kind: int) -> int:
    """An effect's value where the position gives none."""
    return 0 if kind in CARRIERS else 1


def attach(state: GloryState, card: Card, seat: int, spot: int) -> None:
    """Lay a card on a shield as if in an earlier turn, with what it always gives its host."""
    script, frame = script_of(card), Frame(seat, card.number, state.new_serial())
    host, until = state.piece(spot).serial, script.lasts.until(state)
    state.add_effect(Effect(effects.ATTACHED, 0, card.number, seat, frame.source, host, until))
    branch_end = 0
    for number, line in enumerate(script.routines[0]):
        verb = line.verb
        if isinstance(verb, Jump):
            branch_end = max(branch_end, verb.target)
        elif number >= branch_end and not line.guards and isinstance(verb, AffectShields):
            is_fixed = isinstance(verb.amount, amounts.Fixed)
            if verb.shields.group == selectors.HOST and is_fixed:
                verb.act(state, frame)


class LastingEffects:
    """Adds the entries of `effects` and `counters` to a state whose pieces stand already."""

    def __init__(self, state: GloryState) -> None:
        self._state = state
        self._plays: dict[int, int] = {}

    def add(self, values: Values, problems: Problems) -> None:
        for field, add_one in [("effects", self._add_effect), ("counters", self._add_counter)]:
            for number, given in enumerate(values.get(field, []), 1):
                try:
                    add_one(given)
                except InputError as error:
                    problems.add(f"{field} {number}", str(error))

    def _entity(self, holder: int, play: int | None) -> int | None:
        """The number that stands for a slot's piece, a Jarl or one play of a card."""
        if holder >= SPOTS:
            return jarl_entity(holder - SPOTS)
        if holder != NONE:
            if (piece := self._state.grid[holder]) is None:
                raise InputError("It names a slot that is empty.")
            return piece.serial
        if play is not None and play not in self._plays:
            self._plays[play] = self._state.new_serial()
        return None if play is None else self._plays[play]

    def _add_effect(self, given: Values) -> None:
        state, kind, card = self._state, given["kind"], given["card"]
        if card == NONE and kind not in _OF_RUNES:
            raise InputError('It needs the "card" that made it.')
        if kind in CARRIERS:
            self._check_carrier(kind, state.config.cards[card], given)
        shield, value = self._host(kind, given["on"]), self._value(given)
        source = self._entity(given["source"], given["play"])
        if source is None:
            source = 0 if card == NONE else self._usual_source(kind, card, shield)
        until, since = self._until(given, value), (given["from_turn"] or 0) * PHASES_A_TURN
        if until < state.phase_index():
            raise InputError("It has ended already.")
        row = (given["row"] or 0) - 1
        state.add_effect(
            Effect(kind, value, card, given["side"], source, shield, until, since, row)
        )

    def _check_carrier(self, kind: int, card: Card, given: Values) -> None:
        if card.kind != RITUAL:
            raise InputError(f"{card.name} is not a ritual.")
        if kind != effects.DELAYED and card.script.attaches != (kind == effects.ATTACHED):
            raise InputError(
                f"{card.name} is {'' if card.script.attaches else 'not '}an attachment."
            )
        if given["source"] != NONE:
            raise InputError('A ritual is its own source. Give it a "play" instead.')

    def _host(self, kind: int, spot: int) -> int:
        if (spot == NONE) != (kind in _ON_A_SIDE):
            needs = 'takes no "on", as it is on a side' if spot != NONE else 'needs a slot, as "on"'
            raise InputError(f"This kind of effect {needs}.")
        if spot == NONE:
            return 0
        if (piece := self._state.shield(spot)) is None:
            raise InputError("No shield stands in that slot.")
        if kind == effects.ATTACHED and self._state.effect_on(piece, kind):
            raise InputError("That shield carries an attachment already (§9).")
        return piece.serial

    def _value(self, given: Values) -> int:
        kind = given["kind"]
        value: int = usual_value(kind) if given["value"] is None else given["value"]
        least, most = _VALUE_LIMITS.get(kind, (-effects.LARGEST, effects.LARGEST))
        if not least <= value <= most:
            raise InputError(f'Its "value" is from {least} to {most}.')
        if kind == effects.CONTROLLED:
            return opponent(given["side"])
        if kind == effects.DELAYED:
            triggers = script_of(self._state.config.cards[given["card"]]).triggers
            waiting = [number for number, trigger in enumerate(triggers) if trigger.once]
            if not waiting or given["value"] not in (None, *waiting):
                raise InputError("Its card has no such trigger that waits for a phase.")
            return waiting[0] if given["value"] is None else value
        if kind not in NAMED_BY:
            return value
        named: int = given[NAMED_BY[kind]]
        if named == NONE:
            raise InputError(f'It needs the field "{NAMED_BY[kind]}".')
        return effects.keyword_value(named, value) if kind == effects.KEYWORD else named

    def _usual_source(self, kind: int, card: int, shield: int) -> int:
        """The play of the same card that lies on the shield, or else a new one."""
        for effect in self._state.effects if kind not in CARRIERS else ():
            if (effect.kind, effect.card, effect.shield) == (effects.ATTACHED, card, shield):
                return effect.source
        return self._state.new_serial()

    def _until(self, given: Values, value: int) -> int:
        state, turn, phase = self._state, given["until_turn"], given["until_phase"]
        if given["lasts"] != NONE:
            return int(given["lasts"])
        if turn is not None or phase != NONE:
            return int(
                (turn or state.turn) * PHASES_A_TURN + (RESOLUTION if phase == NONE else phase)
            )
        if given["kind"] not in CARRIERS:
            return max(state.turn, int(given["from_turn"] or 0)) * PHASES_A_TURN + RESOLUTION
        script = script_of(state.config.cards[given["card"]])
        if given["kind"] != effects.DELAYED:
            return script.lasts.until(state)
        moment = script.triggers[value].moment
        return (state.turn + (moment < state.phase)) * PHASES_A_TURN + moment

    def _add_counter(self, given: Values) -> None:
        state, name, count = self._state, given["name"], given["count"]
        entity = self._entity(given["on"], given["play"])
        if entity is None:
            raise InputError('It needs a slot or a Jarl, as "on", or else a "play".')
        if name == memory.MARKED:
            if (marked := self._entity(given["shield"], None)) is None:
                raise InputError('It needs the "shield" that is marked.')
            marks = {*state.counters.values(entity, name), marked}
            state.counters = state.counters.with_values(entity, name, sorted(marks))
            return
        if name in (USES, memory.PRINTED_CARD) and given["card"] == NONE:
            raise InputError('It needs a "card".')
        if name == USES:
            name = memory.uses_of(given["card"], given["ability"])
        elif name == memory.PRINTED_CARD:
            self._unmask(entity, given["card"])
            count = given["card"] + 1
        state.counters = state.counters.with_value(entity, name, count)

    def _unmask(self, entity: int, number: int) -> None:
        """Make a piece a token or not, as the card is that it was before it became a copy."""
        state, cards = self._state, self._state.config.cards
        if number >= len(cards) or not is_piece(cards[number]) or state.find(entity) == NONE:
            raise InputError("Only a piece can be a copy, and its own card is a piece too.")
        is_token = cards[number].kind == TOKEN
        state.counters = state.counters.with_value(entity, memory.IS_TOKEN, is_token * 1)
