"""The arithmetic of an attack: who reaches whom, how hard, against what, and at what cost (§5)."""

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import BOOST, NONE, WEAPON, toward
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike


def own_reach(piece: Piece) -> int:
    """What a character reaches without a weapon."""
    return piece.card.equipped_reach if piece.gear else piece.card.attack.reach


def reach(state: JackState, piece: Piece, gear: int) -> int:
    """All that a character reaches, by itself or with a weapon among `gear` (R13)."""
    found, arms = own_reach(piece), gear & state.config.arms
    while arms:
        card = state.config.first(arms)
        arms ^= card.bit
        if card.attack.role == WEAPON:
            found |= card.attack.reach
    return found


def fits(card: Card, offset: int) -> bool:
    """Whether a weapon or boost may join a strike."""
    return card.attack.role == BOOST or card.attack.reach & toward(offset) != 0


def covers(guard: Card, offset: int) -> bool:
    """Whether a guard faces a strike, which comes from the side opposite to `offset`."""
    return guard.defence.reach & toward(-offset) != 0


def strength(state: JackState, strike: Strike) -> int:
    return strike.share + total(state, strike.arms)


def total(state: JackState, cards: int) -> int:
    """What some equipment adds, in attack or in defence: the sum of the cards' ranks."""
    found = 0
    while cards:
        card = state.config.first(cards)
        cards ^= card.bit
        found += card.rank
    return found


def is_defenceless(state: JackState, piece: Piece, defender: int) -> bool:
    """Whether a character is stone, or its defender is cursed (R21)."""
    return piece.stone != NONE or state.side(defender).curse != NONE


def standing_defence(state: JackState, piece: Piece, defender: int) -> int:
    """A character's defence with its armour, but before any guard (R15)."""
    if is_defenceless(state, piece, defender):
        return piece.card.rank
    return piece.card.defence.value + total(state, piece.gear & state.config.armour)


def is_shielded(state: JackState, piece: Piece, defender: int) -> bool:
    """Whether a shield bars the character's neighbours from attacking it (R25)."""
    return piece.gear & state.config.shields != 0 and not is_defenceless(state, piece, defender)


def shatters(state: JackState, attacker: Card, target: Piece) -> bool:
    """Whether the target is stone, and the attacker's rank kills it outright (R30)."""
    return target.stone != NONE and attacker.rank >= state.card(target.stone).power.rank


def action_cost(state: JackState, attack: Attack) -> int:
    """The actions that an attack takes. A weapon may cut those of a single one (R14, R20)."""
    attacker = state.card(attack.attacker)
    if len(attack.strikes) > 1:
        return attacker.power.actions
    actions, arms = attacker.attack.actions, attack.arms()
    while arms:
        card = state.config.first(arms)
        arms ^= card.bit
        if card.attack.actions:
            actions = min(actions, card.attack.actions)
    return actions


def attack_cost(state: JackState, arms: int) -> int:
    """The cards to sacrifice for these weapons and boosts."""
    return sum([card.attack.cost for card in state.config.listed(arms)]) if arms else 0


def guard_cost(state: JackState, guards: int) -> int:
    return sum([card.defence.cost for card in state.config.listed(guards)]) if guards else 0


def saving_sets(state: JackState, strike: Strike) -> list[int]:
    """Each affordable set of guards that saves the target and has none to spare (R18)."""
    target, defender = state.piece(strike.target), state.defender()
    sets: list[int] = []
    if target.gear & state.config.guards and not is_defenceless(state, target, defender):
        carried = state.config.listed(target.gear & state.config.guards)
        guards = sorted(
            [card for card in carried if covers(card, strike.offset)], key=_strongest_first
        )
        shortfall = strength(state, strike) - standing_defence(state, target, defender)
        if shortfall > 0:
            _add_saving_sets(guards, 0, shortfall, state.side(defender).hand.count, sets)
    return sets


def _strongest_first(guard: Card) -> int:
    return -guard.rank


def _add_saving_sets(
    guards: list[Card], chosen: int, shortfall: int, cards_held: int, sets: list[int]
) -> None:
    """Add to `sets` each way to complete `chosen`, by depth-first search.

    The strongest guards come first, so a set that stops once it is enough has none to spare.
    """
    for index, guard in enumerate(guards):
        left = cards_held - guard.defence.cost
        if left >= 0 and guard.rank >= shortfall:
            sets.append(chosen | guard.bit)
        elif left >= 0:
            _add_saving_sets(
                guards[index + 1 :], chosen | guard.bit, shortfall - guard.rank, left, sets
            )
