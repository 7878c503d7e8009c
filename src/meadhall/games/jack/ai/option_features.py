"""The features from which a model's policy rates options. They need no option to be tried out."""

from typing import Final, final

from meadhall.games.jack.ai.threats import kill_value
from meadhall.games.jack.ai.values import game_left
from meadhall.games.jack.model import keys
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import CHARACTER, FARTHEST, LEFT, NONE, WEAPON, toward
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules import combat
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.duel import opponent
from meadhall.kernel.learning import Columns, Sink

_OF_A_TARGET: Final = ["is there", "rank", "defence", "gear", "is attacker", "is attacked"]


@final
class OptionFeatures:
    def __init__(self, columns: Columns, cards: CardColumns) -> None:
        self._context: Final = columns.block(
            "context", ["time", "points", "actions", "hand", "mover", "strike kills"]
        )
        self._verbs: Final = columns.block("verb", list(keys.VERBS))
        self._played: Final = cards.add(columns, "play")
        self._given_up: Final = cards.add(columns, "give up")
        self._used: Final = cards.add(columns, "use")
        self._unplayable: Final = columns.block("give up enemy's character", ["count", "rank"])
        self._targets: Final = [
            columns.block(f"{s} target", _OF_A_TARGET) for s in ("own", "enemy")
        ]
        self._attack: Final = columns.block(
            "attack", ["gain", "gain if armed", "margin", "actions"]
        )
        self._placed: Final = columns.block(
            "placed", ["threatens", "threatened", "beside a friend", "faces out"]
        )
        self._armed: Final = columns.block("equipped", ["new kill", "in danger"])
        self._strike: Final = columns.block("strike", ["confirmed short", "made enough", "spare"])

    def describe(self, state: JackState, seat: int, legal: list[int], sink: Sink) -> None:
        side = state.side(seat)
        points = side.score - state.side(opponent(seat)).score
        sink.add(self._context, game_left(state))  # time
        sink.add(self._context + 1, max(-2.0, min(2.0, points / 15)))  # points
        sink.add(self._context + 2, state.actions / 2)  # actions
        sink.add(self._context + 3, side.hand.count / 5)  # hand
        sink.add(self._context + 4, float(seat == state.mover()))  # mover
        margin = _margin(state)
        sink.add(self._context + 5, float(margin > 0))  # strike kills
        for option in legal:
            move = state.keys.moves[option]
            sink.begin(option)
            sink.add(self._verbs + move.verb, 1.0)
            if move.verb == keys.CONFIRM:
                sink.add(self._strike, float(margin <= 0))  # confirmed short
            elif move.card != NONE:
                self._describe_card(state, seat, move, margin, sink)

    def _describe_card(
        self, state: JackState, seat: int, move: Move, margin: int, sink: Sink
    ) -> None:
        card, verb = state.card(move.card), move.verb
        if verb in (keys.REDRAW, keys.DISCARD):
            if card.kind == CHARACTER and card.side != seat:
                sink.add(self._unplayable, 1.0)
                sink.add(self._unplayable + 1, card.rank / 7)
            else:
                sink.add(self._given_up + card.number, 1.0)
            return
        if verb == keys.ATTACK:
            self._describe_attack(state, state.piece(card.number), state.piece(move.target), sink)
            return
        sink.add((self._played if verb <= keys.RAISE else self._used) + card.number, 1.0)
        if verb == keys.PLACE:
            self._describe_placement(state, seat, card, move, sink)
        elif verb == keys.USE:
            sink.add(self._strike + (2 if margin > 0 else 1), float(margin + card.rank > 0))
        elif move.target != NONE:
            self._describe_target(state, seat, card, move.target, sink)

    def _describe_attack(
        self, state: JackState, attacker: Piece, target: Piece, sink: Sink
    ) -> None:
        defence = combat.standing_defence(state, target, state.defender())
        bare = attacker.card.attack.value - defence
        margin = bare + combat.total(state, attacker.gear & state.config.arms)
        if margin > 0 or combat.shatters(state, attacker.card, target):
            sink.add(self._attack + int(bare <= 0), kill_value(state, attacker, target) / 4)
        guards = combat.total(state, target.gear & state.config.guards)
        sink.add(self._attack + 2, max(-2.0, min(2.0, (margin - guards) / 4)))  # margin
        sink.add(self._attack + 3, float(attacker.card.attack.actions - 1))  # actions

    def _describe_placement(
        self, state: JackState, seat: int, card: Card, move: Move, sink: Sink
    ) -> None:
        line = state.line
        if move.target != NONE:
            gap = state.find(move.target) + 1
        else:
            gap = 0 if move.way == LEFT else len(line)
        threatens = threatened = 0
        for place in range(max(0, gap - FARTHEST), min(len(line), gap + FARTHEST)):
            other, offset = line[place], place - gap + int(place >= gap)
            if other.seat == seat:
                sink.add(self._placed + 2, float(abs(offset) == 1))  # beside a friend
                continue
            defence = combat.standing_defence(state, other, other.seat)
            if card.attack.reach & toward(offset) and card.attack.value > defence:
                threatens = max(threatens, other.card.rank)
            if _can_kill(state, other, -offset, card.defence.value):
                threatened = card.rank
        sink.add(self._placed, threatens / 5)  # threatens
        sink.add(self._placed + 1, threatened / 5)  # threatened
        faces_out = float(card.attack.reach & toward(-1 if gap == 0 else 1) != 0)
        sink.add(self._placed + 3, faces_out)  # faces out

    def _describe_target(
        self, state: JackState, seat: int, card: Card, target: int, sink: Sink
    ) -> None:
        place = state.find(target)
        if place == NONE:  # It has fallen, and would be raised.
            sink.add(self._targets[0] + 1, state.card(target).rank / 7)
            return
        piece, attack = state.line[place], state.attack
        first = self._targets[int(piece.seat != seat)]
        sink.add(first, 1.0)  # is there
        sink.add(first + 1, piece.card.rank / 7)  # rank
        sink.add(first + 2, combat.standing_defence(state, piece, piece.seat) / 10)  # defence
        sink.add(first + 3, combat.total(state, piece.gear) / 10)  # gear
        if attack is not None and attack.strikes:
            victim = attack.strikes[0].target
            saved = state.card(victim).rank / 7
            sink.add(first + 4, saved * int(target == attack.attacker))  # is attacker
            sink.add(first + 5, saved * int(target == victim))  # is attacked
        if card.is_equipment:
            self._describe_equipping(state, place, card, sink)

    def _describe_equipping(self, state: JackState, place: int, card: Card, sink: Sink) -> None:
        line, bearer = state.line, state.line[place]
        reach = combat.reach(state, bearer, bearer.gear)
        reach = card.attack.reach if card.attack.role == WEAPON else reach
        strength = bearer.card.attack.value + combat.total(state, bearer.gear & state.config.arms)
        own_defence, kill, danger = combat.standing_defence(state, bearer, bearer.seat), 0, 0
        for aim in range(max(0, place - FARTHEST), min(len(line), place + FARTHEST + 1)):
            other = line[aim]
            if other.seat == bearer.seat:
                continue
            defence = combat.standing_defence(state, other, other.seat)
            is_enough = card.attack.role != NONE and strength + card.rank > defence
            is_new = not _can_kill(state, bearer, aim - place, defence)
            if reach & toward(aim - place) and is_enough and is_new:
                kill = max(kill, other.card.rank)
            if card.defence.role != NONE and _can_kill(state, other, place - aim, own_defence):
                danger = bearer.card.rank
        sink.add(self._armed, kill / 5)
        sink.add(self._armed + 1, danger / 5)


def _can_kill(state: JackState, attacker: Piece, offset: int, defence: int) -> bool:
    """Whether a character with all its arms would beat this defence, so far along the line."""
    if attacker.stone != NONE or not combat.reach(state, attacker, attacker.gear) & toward(offset):
        return False
    arms = combat.total(state, attacker.gear & state.config.arms)
    return attacker.card.attack.value + arms > defence


def _margin(state: JackState) -> int:
    """By how much the next strike of an attack beats its target's standing defence, or else 0."""
    attack = state.attack
    if attack is None or not attack.strikes or state.find(attack.strikes[0].target) == NONE:
        return 0
    strike = attack.strikes[0]
    defence = combat.standing_defence(state, state.piece(strike.target), state.defender())
    return combat.strength(state, strike) - defence
