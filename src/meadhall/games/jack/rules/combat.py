"""The arithmetic of an attack: who reaches whom, how hard, against what, and at what cost (§5)."""

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import BOOST, NONE, WEAPON, toward
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike


def own_reach(piece: Piece) -> int:
    return piece.card.equipped_reach if piece.gear else piece.card.attack.reach


def reach(state: JackState, piece: Piece, gear: int) -> int:
    """All that a character reaches, by itself or with a weapon among `gear` (R13)."""
    found, arms = own_reach(piece), gear & state.rules.arms
    while arms:
        card = state.rules.first(arms)
        arms ^= card.bit
        if card.attack.role == WEAPON:
            found |= card.attack.reach
    return found


def fits(card: Card, offset: int) -> bool:
    """Whether a weapon or boost may join a strike."""
    return card.attack.role == BOOST or card.attack.reach & toward(offset) != 0


def covers(guard: Card, offset: int) -> bool:
    """A guard faces the side that a strike comes from, which is the opposite of where it goes."""
    return guard.defence.reach & toward(-offset) != 0


def strength(state: JackState, strike: Strike) -> int:
    return strike.share + total(state, strike.arms)


def total(state: JackState, cards: int) -> int:
    """What equipment adds, in attack or in defence: each card's number."""
    found = 0
    while cards:
        card = state.rules.first(cards)
        cards ^= card.bit
        found += card.rank
    return found


def is_defenceless(state: JackState, piece: Piece, defender: int) -> bool:
    """R21."""
    return piece.stone != NONE or state.side(defender).curse != NONE


def standing_defence(state: JackState, piece: Piece, defender: int) -> int:
    """R15."""
    if is_defenceless(state, piece, defender):
        return piece.card.rank
    return piece.card.defence.value + total(state, piece.gear & state.rules.armour)


def is_shielded(state: JackState, piece: Piece, defender: int) -> bool:
    """R25: whether its neighbours are barred from attacking it."""
    return piece.gear & state.rules.shields != 0 and not is_defenceless(state, piece, defender)


def shatters(state: JackState, attacker: Card, target: Piece) -> bool:
    """R30: a high enough rank kills stone, whatever the numbers."""
    return target.stone != NONE and attacker.rank >= state.card(target.stone).power.rank


def action_cost(state: JackState, attack: Attack) -> int:
    """R14, R20."""
    attacker = state.card(attack.attacker)
    if len(attack.strikes) > 1:
        return attacker.power.actions
    actions, arms = attacker.attack.actions, attack.arms()
    while arms:
        card = state.rules.first(arms)
        arms ^= card.bit
        if card.attack.actions:
            actions = min(actions, card.attack.actions)
    return actions


def attack_cost(state: JackState, arms: int) -> int:
    """The cards to sacrifice for these weapons and boosts."""
    return sum([card.attack.cost for card in state.rules.listed(arms)]) if arms else 0


def guard_cost(state: JackState, guards: int) -> int:
    return sum([card.defence.cost for card in state.rules.listed(guards)]) if guards else 0


def saving_sets(state: JackState, strike: Strike) -> list[int]:
    """R18: each set of guards that saves the target, can be paid for and has none to spare."""
    target, defender = state.piece(strike.target), state.defender()
    sets: list[int] = []
    if target.gear & state.rules.guards and not is_defenceless(state, target, defender):
        carried = state.rules.listed(target.gear & state.rules.guards)
        guards = sorted([card for card in carried if covers(card, strike.offset)], key=_weakness)
        short = strength(state, strike) - standing_defence(state, target, defender)
        if short > 0:
            _gather(guards, 0, short, state.side(defender).hand.count, sets)
    return sets


def _weakness(guard: Card) -> int:
    return -guard.rank


def _gather(guards: list[Card], chosen: int, short: int, purse: int, sets: list[int]) -> None:
    """The strongest guards come first, so a set that stops once it is enough has none to spare."""
    for index, guard in enumerate(guards):
        left = purse - guard.defence.cost
        if left >= 0 and guard.rank >= short:
            sets.append(chosen | guard.bit)
        elif left >= 0:
            _gather(guards[index + 1 :], chosen | guard.bit, short - guard.rank, left, sets)
