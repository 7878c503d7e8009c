"""Every line of the log. Nothing is built unless the state keeps a journal."""

from meadhall.games.jack.model import events, keys
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import NONE, RETURN, SEAT_NAMES, offsets
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike
from meadhall.games.jack.text.labels import move_words, placement, titles
from meadhall.kernel.duel import opponent
from meadhall.kernel.phrases import counted


def _dropped(state: JackState, piece: Piece) -> str:
    """A sentence on the cards that lay on a character who has left the line, if any did."""
    cards = piece.gear | (0 if piece.stone == NONE else state.card(piece.stone).bit)
    return f" Discarded with it: {titles(state, cards)}." if cards else ""


def _ids(state: JackState, move: Move) -> events.MoveData:
    named: events.MoveData = {}
    if move.card != NONE:
        named["card"] = state.card(move.card).id
    if move.target != NONE:
        named["target"] = state.card(move.target).id
    return named


def _after_move(state: JackState, move: Move) -> events.After:
    """What a move has changed, beyond what its kind and its cards say."""
    after = events.After(actions=state.actions)
    if move.verb in (keys.PLACE, keys.RAISE, keys.RESURRECT):
        card = state.card(move.card if move.verb == keys.PLACE else move.target)
        attack, defence = card.attack.value, card.defence.value
        after["joined"] = {
            "attack": attack,
            "defence": defence,
            "reach": offsets(card.attack.reach),
        }
    if move.verb in (keys.PLACE, keys.RAISE, keys.RESURRECT, keys.MOVE):
        after["line"] = [piece.card.id for piece in state.line]
    if move.verb == keys.RESURRECT:
        after["scores"] = [state.side(0).score, state.side(1).score]
    elif move.verb == keys.TRANSFORM:
        after["tokens"] = state.piece(move.target).tokens
    return after


# The turn


def turn_began(state: JackState) -> None:
    if state.journal is not None:
        text = f"Turn {state.turn}: {SEAT_NAMES[state.mover()]}"
        after = events.After(actions=state.actions)
        state.tell("turn", text, state.mover(), events.TurnData(turn=state.turn, after=after))


def ran_out(state: JackState) -> None:
    if state.journal is not None:
        text = f"The draw pile is empty: the game ends after turn {state.closes_after}."
        after = events.After(last_turn=state.last_turn())
        state.tell("closing", text, None, events.BoardChanges(after=after))


def acted(state: JackState, kind: str, seat: int, move: Move, text: str, more: str = "") -> None:
    """Log a move of a turn. Its text may also name {who} made it, and their {foe}.

    `more` follows it as it is, since a card's name may hold braces.
    """
    if state.journal is not None:
        players = {"who": SEAT_NAMES[seat], "foe": SEAT_NAMES[opponent(seat)]}
        line = text.format(**(players | move_words(state, move))) + more
        data = _ids(state, move)
        data["after"] = _after_move(state, move)
        state.tell(kind, line, seat, data)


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
        text = (
            f"{SEAT_NAMES[seat]} places {state.card(move.card).title()} {placement(state, move)}."
        )
        data = events.CardData(card=state.card(move.card).id, after=_after_move(state, move))
        state.tell("place", text, seat, data)


def turned_back(state: JackState, card: Card) -> None:
    if state.journal is not None:
        text = f"{card.title()} returns to {SEAT_NAMES[card.side]}'s side."
        state.tell("turn-back", text, card.side, events.TargetData(target=card.id))


# Cards


def drew(state: JackState, seat: int, count: int, last: int) -> None:
    """Log a whole draw in one line. A step may hold no secret, so several show as the hand."""
    if state.journal is not None:
        who = SEAT_NAMES[seat]
        drawn = f"{who} draws {counted(count, 'card')}"
        if count == 1:
            secret = f"{who} draws {state.card(last).title()}."
        else:
            secret = f"{drawn}, and holds {titles(state, state.side(seat).hand.cards)}."
        left = state.draw_pile.count()
        hand = [card.id for card in state.config.listed(state.side(seat).hand.cards)]
        own = events.BoardChanges(after={"draw_pile": left, "hand": hand})
        public = events.BoardChanges(after={"draw_pile": left})
        state.confide("draw", seat, secret, f"{drawn}.", own, public)


def paid(state: JackState, seat: int, card: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} pays by discarding {state.card(card).title()}."
        state.tell("discard", text, seat, events.CardData(card=state.card(card).id))


def salvaged(state: JackState, seat: int, card: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} takes {state.card(card).title()} from the discard pile."
        state.tell("salvage", text, seat, events.CardData(card=state.card(card).id))


def merged(state: JackState) -> None:
    if state.journal is not None:
        state.tell("merge", "The discard pile is shuffled into the draw pile.", None, {})


def used_up(state: JackState, spell: Card) -> None:
    if state.journal is not None:
        result = "shuffled into the draw pile" if spell.power.kind == RETURN else "discarded"
        data = events.CardData(card=spell.id)
        if spell.power.kind == RETURN:
            data["after"] = {"draw_pile": state.draw_pile.count()}
        state.tell("spent", f"{spell.title()} is spent, and {result}.", None, data)


def lapsed(state: JackState, spell: Card) -> None:
    if state.journal is not None:
        text = f"{spell.title()} has given its action, and is discarded."
        state.tell("spent", text, None, events.CardData(card=spell.id))


# Attacks


def attacked(
    state: JackState, seat: int, attack: Attack, text: str, strikes: list[events.Strike]
) -> None:
    after = events.After(actions=state.actions, strikes=strikes)
    data = events.CardData(card=state.card(attack.attacker).id, after=after)
    state.tell("attack", text, seat, data)


def foiled(state: JackState) -> None:
    if state.journal is not None:
        data = events.BoardChanges(after={"strikes": []})
        state.tell("foiled", "The attack comes to nothing.", state.defender(), data)


def missed(state: JackState, strike: Strike) -> None:
    if state.journal is not None:
        text = f"The strike at {state.card(strike.target).title()} finds nobody there."
        state.tell("foiled", text, state.defender(), {})


def guarded(state: JackState, seat: int, strike: Strike) -> None:
    if state.journal is not None:
        target = state.card(strike.target)
        text = f"{SEAT_NAMES[seat]} guards {target.title()} with {titles(state, strike.guards)}."
        state.tell("guard", text, seat, events.TargetData(target=target.id))


def unsaved(state: JackState, target: Card) -> None:
    if state.journal is not None:
        text = f"No guard can save {target.title()}."
        state.tell("unsaved", text, state.defender(), events.TargetData(target=target.id))


def withstood(state: JackState, target: Card, strength: int, defence: int) -> None:
    if state.journal is not None:
        text = f"{target.title()} stands firm: {defence} against {strength}."
        state.tell("withstand", text, state.defender(), events.TargetData(target=target.id))


def killed(state: JackState, piece: Piece, points: int, routed: bool) -> None:
    if state.journal is not None:
        victim = piece.card
        seat = opponent(victim.side)
        result = "is routed into the draw pile" if routed else "falls"
        gain = f"{SEAT_NAMES[seat]} scores {points}" if points else "a wraith scores nothing"
        data = events.KillData(target=victim.id, points=points)
        if routed:
            data["after"] = {"draw_pile": state.draw_pile.count()}
        state.tell(
            "kill", f"{victim.title()} {result}: {gain}.{_dropped(state, piece)}", seat, data
        )
