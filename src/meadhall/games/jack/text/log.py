"""Every line of the log, and the phrases that prompts share with it.

Nothing is built unless the state keeps a journal.
"""

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import NONE, RETURN, SEAT_NAMES, WAYS
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike
from meadhall.games.jack.rules import combat
from meadhall.games.jack.views import types
from meadhall.kernel.duel import opponent
from meadhall.kernel.phrases import counted, listed

# Phrases


def cost(actions: int, cards: int) -> str:
    parts = [counted(actions, "action") if actions else "", counted(cards, "card") if cards else ""]
    return " and ".join([part for part in parts if part])


def price(actions: int, cards: int) -> str:
    """A cost, to go on the end of a label."""
    # "For 2 cards" could be read as a gain.
    return f", {'costing' if cards else 'for'} {cost(actions, cards)}" if actions or cards else ""


def where(state: JackState, move: Move) -> str:
    """Where a character is placed, whether or not it has arrived."""
    if all(piece.card.number == move.card for piece in state.line):
        return "to start the line"
    if move.target == NONE:
        return f"on the {WAYS[move.way]}"
    return f"to the right of {state.card(move.target).title()}"


def words(state: JackState, move: Move, text: str) -> str:
    """Fill in a move's {card}, {target} and {way}, and the {bearer} of its card."""
    return text.format(**_parts(state, move))


def _parts(state: JackState, move: Move) -> dict[str, str]:
    place = NONE if move.card == NONE else state.bearer(move.card)
    return {
        "card": "" if move.card == NONE else state.card(move.card).title(),
        "target": "" if move.target == NONE else state.card(move.target).title(),
        "bearer": "" if place == NONE else state.line[place].card.title(),
        "way": "" if move.way == NONE else WAYS[move.way],
    }


def _titles(state: JackState, cards: int) -> str:
    return listed([card.title() for card in state.rules.listed(cards)])


def _strike(state: JackState, strike: Strike) -> str:
    """A strike against its target's standing defence."""
    text = state.card(strike.target).title()
    if strike.arms:
        text += f" with {_titles(state, strike.arms)}"
    target = state.piece(strike.target)
    if combat.shatters(state, state.card(state.ongoing().attacker), target):
        return f"{text}, who is stone"
    defence = combat.standing_defence(state, target, state.defender())
    return f"{text}: {combat.strength(state, strike)} against {defence}"


def _defence_changed(state: JackState, target: Piece) -> str:
    """A sentence on what has changed a target's standing defence, if anything has."""
    name, armour = target.card.title(), target.gear & state.rules.armour
    if combat.is_defenceless(state, target, state.defender()):
        cause = state.side(state.defender()).curse if target.stone == NONE else target.stone
        return f" {state.card(cause).title()} leaves {name} defenceless."
    return f" {name} has armour: {_titles(state, armour)}." if armour else ""


def _cost_changed(state: JackState, attack: Attack) -> str:
    """A sentence on the weapon that has made an attack quicker, if one has."""
    actions = combat.action_cost(state, attack)
    if len(attack.strikes) > 1 or actions == state.card(attack.attacker).attack.actions:
        return ""
    quick = [card for card in state.rules.listed(attack.arms()) if card.attack.actions == actions]
    return f" With {quick[0].title()}, it takes only {counted(actions, 'action')}."


def _dropped(state: JackState, piece: Piece) -> str:
    """A sentence on the cards that lay on a character who has left the line, if any did."""
    cards = piece.gear | (0 if piece.stone == NONE else state.card(piece.stone).bit)
    return f" Discarded with it: {_titles(state, cards)}." if cards else ""


def _ids(state: JackState, move: Move) -> types.MoveData:
    named: types.MoveData = {}
    if move.card != NONE:
        named["card"] = state.card(move.card).id
    if move.target != NONE:
        named["target"] = state.card(move.target).id
    return named


# The turn


def turn_began(state: JackState) -> None:
    if state.journal is not None:
        text = f"Turn {state.turn}: {SEAT_NAMES[state.mover()]}"
        state.tell("turn", text, state.mover(), types.TurnData(turn=state.turn))


def ran_out(state: JackState) -> None:
    if state.journal is not None:
        text = f"The draw pile is empty: the game ends after turn {state.closes_after}."
        state.tell("closing", text, None, {})


def acted(state: JackState, kind: str, seat: int, move: Move, text: str, more: str = "") -> None:
    """A move of a turn. Its text may also name {who} made it, and their {foe}.

    `more` follows it as it is, since a card's name may hold braces.
    """
    if state.journal is not None:
        players = {"who": SEAT_NAMES[seat], "foe": SEAT_NAMES[opponent(seat)]}
        told = text.format(**(players | _parts(state, move))) + more
        state.tell(kind, told, seat, _ids(state, move))


def banished(state: JackState, seat: int, move: Move, piece: Piece) -> None:
    if state.journal is not None:
        text = "{who} banishes {target} into the draw pile with {card}."
        acted(state, "banish", seat, move, text, _dropped(state, piece))


def transformed(state: JackState, seat: int, move: Move) -> None:
    if state.journal is not None:
        turns = counted(state.card(move.card).power.turns, "turn")
        text = "{who} turns {target} into an ally with {card}"
        acted(state, "transform", seat, move, text, f", for {turns}.")


def raised(state: JackState, seat: int, move: Move, gain: int) -> None:
    if state.journal is not None:
        text = "{who} raises {target} as a wraith on the {way} with {card}"
        more = f", and gains {counted(gain, 'action')}." if gain else "."
        acted(state, "raise", seat, move, text, more)


def resurrected(state: JackState, seat: int, move: Move) -> None:
    if state.journal is not None:
        points = counted(state.card(move.target).rank, "point")
        text = "{who} resurrects {target} on the {way} with {card}, and {foe} loses"
        acted(state, "resurrect", seat, move, text, f" {points}.")


def placed(state: JackState, seat: int, move: Move) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} places {state.card(move.card).title()} {where(state, move)}."
        state.tell("place", text, seat, types.CardData(card=state.card(move.card).id))


def turned_back(state: JackState, card: Card) -> None:
    if state.journal is not None:
        text = f"{card.title()} returns to {SEAT_NAMES[card.side]}'s side."
        state.tell("turn-back", text, card.side, types.TargetData(target=card.id))


# Cards


def drew(state: JackState, seat: int, count: int, last: int) -> None:
    """One line for a whole draw. No step may remember its cards, so several are told as a hand."""
    if state.journal is not None:
        who = SEAT_NAMES[seat]
        drawn = f"{who} draws {counted(count, 'card')}"
        if count == 1:
            secret = f"{who} draws {state.card(last).title()}."
        else:
            secret = f"{drawn}, and holds {_titles(state, state.side(seat).hand.cards)}."
        state.confide("draw", seat, secret, f"{drawn}.")


def paid(state: JackState, seat: int, card: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} pays by discarding {state.card(card).title()}."
        state.tell("discard", text, seat, types.CardData(card=state.card(card).id))


def salvaged(state: JackState, seat: int, card: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} takes {state.card(card).title()} from the discard pile."
        state.tell("salvage", text, seat, types.CardData(card=state.card(card).id))


def merged(state: JackState) -> None:
    if state.journal is not None:
        state.tell("merge", "The discard pile is shuffled into the draw pile.", None, {})


def used_up(state: JackState, spell: Card) -> None:
    if state.journal is not None:
        fate = "shuffled into the draw pile" if spell.power.kind == RETURN else "discarded"
        state.tell(
            "spent", f"{spell.title()} is spent, and {fate}.", None, types.CardData(card=spell.id)
        )


def lapsed(state: JackState, spell: Card) -> None:
    if state.journal is not None:
        text = f"{spell.title()} has given its action, and is discarded."
        state.tell("spent", text, None, types.CardData(card=spell.id))


# Attacks


def attacked(state: JackState, seat: int, attack: Attack) -> None:
    if state.journal is not None:
        attacker = state.card(attack.attacker)
        strikes = "; and ".join([_strike(state, strike) for strike in attack.strikes])
        text = f"{attacker.title()} attacks {strikes}."
        for strike in attack.strikes:
            text += _defence_changed(state, state.piece(strike.target))
        state.tell(
            "attack", text + _cost_changed(state, attack), seat, types.CardData(card=attacker.id)
        )


def foiled(state: JackState) -> None:
    if state.journal is not None:
        state.tell("foiled", "The attack comes to nothing.", state.defender(), {})


def missed(state: JackState, strike: Strike) -> None:
    if state.journal is not None:
        text = f"The strike at {state.card(strike.target).title()} finds nobody there."
        state.tell("foiled", text, state.defender(), {})


def guarded(state: JackState, seat: int, strike: Strike) -> None:
    if state.journal is not None:
        target = state.card(strike.target)
        text = f"{SEAT_NAMES[seat]} guards {target.title()} with {_titles(state, strike.guards)}."
        state.tell("guard", text, seat, types.TargetData(target=target.id))


def unsaved(state: JackState, strike: Strike) -> None:
    """Say why the defender is not asked, where a target falls with guards on it."""
    if state.journal is not None:
        target = state.piece(strike.target)
        defence = combat.standing_defence(state, target, state.defender())
        if target.gear & state.rules.guards and combat.strength(state, strike) > defence:
            text = f"No guard can save {target.card.title()}."
            state.tell("unsaved", text, state.defender(), types.TargetData(target=target.card.id))


def withstood(state: JackState, target: Card, strength: int, defence: int) -> None:
    if state.journal is not None:
        text = f"{target.title()} stands firm: {defence} against {strength}."
        state.tell("withstand", text, state.defender(), types.TargetData(target=target.id))


def killed(state: JackState, piece: Piece, points: int, routed: bool) -> None:
    if state.journal is not None:
        victim = piece.card
        seat = opponent(victim.side)
        fate = "is routed into the draw pile" if routed else "falls"
        gain = f"{SEAT_NAMES[seat]} scores {points}" if points else "a wraith scores nothing"
        data = types.KillData(target=victim.id, points=points)
        state.tell("kill", f"{victim.title()} {fate}: {gain}.{_dropped(state, piece)}", seat, data)
