"""Encodes what a seat may know (R2) as an observation tensor, with its own side first."""

from typing import Final, final

from meadhall.games.jack.model.constants import CHARACTER, NONE
from meadhall.games.jack.model.state import Attack, JackState, Side, Strike
from meadhall.games.jack.rules import combat
from meadhall.games.jack.rules.attack import ChooseWeapons, SplitAttack
from meadhall.games.jack.rules.defence import is_foiled
from meadhall.games.jack.rules.piles import Sacrifice
from meadhall.kernel.bitsets import members
from meadhall.kernel.duel import opponent
from meadhall.kernel.features import Layout
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Sink


@final
class Encoder:
    """The turn, the piles, the two sides, each character, and any attack."""

    def __init__(self, game: Game[JackState]) -> None:
        layout, cards = Layout(), game.new().config.cards
        ids = [card.id for card in cards]
        characters = len([card for card in cards if card.kind == CHARACTER])
        self._turns_left: Final = layout.add("turns left")
        self._closing: Final = layout.add("closing")
        self._draw_pile: Final = layout.add("draw pile")
        self._is_own_turn: Final = layout.add("is own turn")
        self._actions: Final = layout.add("actions")
        self._to_sacrifice: Final = layout.add("cards to sacrifice")
        self._discards: Final = layout.block("discards", ids)
        self._top_discard: Final = layout.block("top discard", ids)
        self._own: Final = _SideColumns(layout.part("own"), ids)
        self._enemy: Final = _SideColumns(layout.part("enemy"), ids)
        self._characters: Final = [
            _CharacterColumns(layout.part(name), ids, characters) for name in ids[:characters]
        ]
        self._attack: Final = _AttackColumns(layout.part("attack"), ids)
        self.names: Final = layout.names

    def write(self, state: JackState, seat: int, sink: Sink) -> None:
        sink.add(self._turns_left, state.last_turn() - state.turn)
        sink.add(self._closing, state.closes_after > 0)
        sink.add(self._draw_pile, state.draw_pile.count())
        sink.add(self._is_own_turn, state.turn > 0 and not state.over and state.mover() == seat)
        sink.add(self._actions, state.actions)
        step = state.steps[-1] if state.waiting else None
        if isinstance(step, Sacrifice):
            sink.add(self._to_sacrifice, step.left)
        _add_cards(self._discards, state.discards, sink)
        if state.top_discard != NONE:
            sink.add(self._top_discard + state.top_discard, 1)
        own, enemy = state.side(seat), state.side(opponent(seat))
        self._own.write(own, own.hand.cards, sink)
        self._enemy.write(enemy, enemy.hand.shown, sink)
        for place, piece in enumerate(state.line):
            self._characters[piece.card.number].write(state, seat, place, sink)
        if state.attack is not None and not state.over:
            self._attack.write(state, state.attack, sink)


@final
class _SideColumns:
    """One player's score, kills, and the cards that are known to be in the hand."""

    def __init__(self, layout: Layout, ids: list[str]) -> None:
        self._score: Final = layout.add("score")
        self._hand_size: Final = layout.add("hand size")
        self._is_cursed: Final = layout.add("is cursed")
        self._hand: Final = layout.block("hand", ids)
        self._kills: Final = layout.block("kills", ids)

    def write(self, side: Side, known: int, sink: Sink) -> None:
        sink.add(self._score, side.score)
        sink.add(self._hand_size, side.hand.count)
        sink.add(self._is_cursed, side.curse != NONE)
        _add_cards(self._hand, known, sink)
        _add_cards(self._kills, side.kills, sink)


@final
class _CharacterColumns:
    """One character's place from either end of the line, its side and its condition."""

    def __init__(self, layout: Layout, ids: list[str], characters: int) -> None:
        self._from_left: Final = layout.add("place from left")
        self._from_right: Final = layout.add("place from right")
        self._is_own: Final = layout.add("is own")
        self._rest: Final = layout.add("turns of rest")
        self._attack: Final = layout.add("attack")
        self._defence: Final = layout.add("defence")
        self._tokens: Final = layout.add("tokens")
        self._is_wraith: Final = layout.add("is wraith")
        self._is_shielded: Final = layout.add("is shielded")
        self._is_defenceless: Final = layout.add("is defenceless")
        self._actions: Final = layout.add("actions")
        # The characters have the lowest numbers, and none can be borne.
        self._bears: Final = layout.block("bears", ids[characters:]) - characters

    def write(self, state: JackState, seat: int, place: int, sink: Sink) -> None:
        piece = state.line[place]
        sink.add(self._from_left, place + 1)
        sink.add(self._from_right, len(state.line) - place)
        sink.add(self._is_own, piece.seat == seat)
        sink.add(self._rest, max(0, piece.rested - state.turn))
        sink.add(self._attack, piece.card.attack.value)
        sink.add(self._defence, combat.standing_defence(state, piece, piece.seat))
        sink.add(self._tokens, piece.tokens)
        sink.add(self._is_wraith, piece.is_wraith())
        sink.add(self._is_shielded, combat.is_shielded(state, piece, piece.seat))
        sink.add(self._is_defenceless, combat.is_defenceless(state, piece, piece.seat))
        sink.add(self._actions, piece.actions)
        _add_cards(self._bears, piece.gear, sink)
        if piece.stone != NONE:
            sink.add(self._bears + piece.stone, 1)


@final
class _AttackColumns:
    """An attack of up to two strikes. It has a cost only while it is being put together."""

    def __init__(self, layout: Layout, ids: list[str]) -> None:
        self._attacker: Final = layout.block("by", ids)
        self._action_cost: Final = layout.add("cost in actions")
        self._card_cost: Final = layout.add("cost in cards")
        self._is_foiled: Final = layout.add("is foiled")
        self._strikes: Final = [_StrikeColumns(layout.part(f"strike {n}"), ids) for n in (1, 2)]

    def write(self, state: JackState, attack: Attack, sink: Sink) -> None:
        sink.add(self._attacker + attack.attacker, 1)
        if isinstance(state.steps[-1], (SplitAttack, ChooseWeapons)):
            sink.add(self._action_cost, combat.action_cost(state, attack))
            sink.add(self._card_cost, combat.attack_cost(state, attack.arms()))
        sink.add(self._is_foiled, is_foiled(state))
        for index, strike in enumerate(attack.strikes):
            self._strikes[index].write(state, strike, sink)


@final
class _StrikeColumns:
    """One strike's numbers. Its cards are the target, the weapons and the guards."""

    def __init__(self, layout: Layout, ids: list[str]) -> None:
        self._offset: Final = layout.add("offset")
        self._share: Final = layout.add("share")
        self._strength: Final = layout.add("strength")
        self._defence: Final = layout.add("defence")
        self._guarded: Final = layout.add("guarded")
        self._cards: Final = layout.block("cards", ids)

    def write(self, state: JackState, strike: Strike, sink: Sink) -> None:
        sink.add(self._offset, strike.offset)
        sink.add(self._share, strike.share)
        sink.add(self._strength, combat.strength(state, strike))
        if state.find(strike.target) != NONE:
            target = state.piece(strike.target)
            sink.add(self._defence, combat.standing_defence(state, target, state.defender()))
        sink.add(self._guarded, combat.total(state, strike.guards))
        sink.add(self._cards + strike.target, 1)
        _add_cards(self._cards, strike.arms | strike.guards, sink)


def _add_cards(first: int, cards: int, sink: Sink) -> None:
    """Mark each card of a bitset, in the block that starts at column `first`."""
    for card in members(cards):
        sink.add(first + card, 1)
