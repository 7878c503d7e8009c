"""The lines of the log, each for those who may know it (§12).

Nothing is built unless the state keeps a journal.
"""

from typing import Any

from meadhall.games.helheim.rules import wording, words
from meadhall.games.helheim.rules.pieces import Agreement, Card, Offer
from meadhall.games.helheim.rules.state import Battle, HelheimState
from meadhall.games.helheim.rules.wording import goods, place, powers
from meadhall.games.helheim.rules.words import NEUTRAL, NONE, Goods
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.phrases import capital, counted, listed


def is_public(deal: Agreement) -> bool:
    return deal.kind not in (words.TRADE, words.TRIBUTE)


def insiders(state: HelheimState, deal: Agreement) -> int:
    """The seats that know an agreement's terms: its parties, its broker and the GM."""
    seats = 1 << state.rules.gm
    for party in (deal.first, deal.second, deal.broker):
        if 0 <= party < NEUTRAL:
            seats |= 1 << party
    return seats


def _public(state: HelheimState, kind: str, seat: int, text: str, where: int = NONE) -> None:
    data: dict[str, Any] = {} if where == NONE else {"place": state.atlas.ids[where]}
    state.tell(kind, capital(text), None if seat == NONE else seat, data)


def _private(state: HelheimState, kind: str, seat: int, text: str, hearers: int) -> None:
    actor = None if seat == NONE else seat
    state.whisper(kind, capital(text), actor, {}, members(hearers))


def _about(state: HelheimState, kind: str, seat: int, text: str, deal: Agreement) -> None:
    if is_public(deal):
        _public(state, kind, seat, text)
    else:
        _private(state, kind, seat, text, insiders(state, deal))


def note(state: HelheimState, kind: str, seat: int, text: str) -> None:
    """Something that only this seat is told. Check for a journal before building the text."""
    _private(state, kind, seat, text, 1 << seat)


def announce(state: HelheimState, kind: str, seat: int, text: str, where: int = NONE) -> None:
    """Something that all are told, with {who} and {where} filled in."""
    if state.journal is not None:
        text = text.replace("{where}", "" if where == NONE else place(state, where))
        _public(
            state,
            kind,
            seat,
            text.replace("{who}", "" if seat == NONE else state.name(seat)),
            where,
        )


def round_began(state: HelheimState) -> None:
    if state.journal is not None:
        state.tell("turn", f"Round {state.round}", None, {"round": state.round})


def phase_began(state: HelheimState) -> None:
    if state.journal is not None:
        phase = words.PHASES[state.phase]
        state.tell("phase", phase.capitalize(), None, {"phase": phase})


def initiative_drawn(state: HelheimState) -> None:
    if state.journal is not None:
        order = ", ".join([state.name(seat) for seat in state.alive()])
        _public(state, "initiative", NONE, f"Initiative: {order}.")


def card_gained(state: HelheimState, seat: int, card: Card, giver: int) -> None:
    if state.journal is not None:
        text = f"{wording.card_title(card)}: {wording.card(state, card)}"
        if giver == NONE:
            note(state, "intel", seat, text)
        else:
            shown = f"{state.name(giver)} shows {state.name(seat)} a card. {text}"
            _private(state, "share", giver, shown, 1 << seat | 1 << giver)


# Agreements


def offer_moved(state: HelheimState, offer: Offer, party: int, verb: str) -> None:
    """`verb` is what a party does with it: proposes, accepts, declines or withdraws."""
    if state.journal is not None:
        text = f"{state.name(party)} {verb} {wording.offer(state, offer)}."
        _private(state, "offer", party if party < NEUTRAL else NONE, text, _involved(offer))


def offer_failed(state: HelheimState, offer: Offer) -> None:
    """It names no cause, since that may be one party's secret."""
    if state.journal is not None:
        text = f"{wording.title(state, offer.deal)} can no longer be signed."
        _private(state, "offer", NONE, text, _involved(offer))


def _involved(offer: Offer) -> int:
    return set_of([seat for seat, number in enumerate(offer.numbers) if number])


def signed(state: HelheimState, deal: Agreement) -> None:
    if state.journal is not None:
        _about(state, "sign", NONE, f"Signed: {wording.terms(state, deal)}.", deal)


def ended(state: HelheimState, deal: Agreement, how: str) -> None:
    if state.journal is not None:
        _about(state, "expire", NONE, f"{wording.title(state, deal)} {how}.", deal)


def broken(state: HelheimState, deal: Agreement, breakers: int) -> None:
    if state.journal is not None:
        text = f"{wording.title(state, deal)} is broken by {powers(state, breakers)}."
        _about(state, "breach", members(breakers)[0], text, deal)


def gifted(state: HelheimState, giver: int, taker: int, gold: int) -> None:
    if state.journal is not None:
        text = f"{state.name(giver)} gives {state.name(taker)} {gold} Gold."
        _private(state, "gift", giver, text, 1 << giver | 1 << taker)


def delivery(state: HelheimState, deal: Agreement, outcome: str) -> None:
    if state.journal is not None:
        _about(state, "delivery", NONE, f"{wording.title(state, deal)} {outcome}.", deal)


def interception(
    state: HelheimState, seat: int, deal: Agreement, outcome: str, is_taken: bool
) -> None:
    """An interceptor that fails is not told why, since a convoy's escort is a secret."""
    if state.journal is None:
        return
    chase = f"{state.name(seat)} goes after the convoy of {wording.parties(state, deal)}"
    hearers = insiders(state, deal) | int(is_taken) << seat
    _private(state, "intercept", seat, f"{chase}: {outcome}.", hearers)
    if not has(hearers, seat):
        note(state, "intercept", seat, f"{chase}, and comes away with nothing.")


# Resources and Stability


def collected(state: HelheimState, seat: int, income: Goods) -> None:
    if state.journal is not None:
        note(state, "income", seat, f"{state.name(seat)} collects {goods(income)}.")


def fed(state: HelheimState, seat: int, eaten: int, hungry: int) -> None:
    if state.journal is not None and eaten + hungry:
        want = f", and {hungry} must go hungry" if hungry else ""
        note(state, "feed", seat, f"{state.name(seat)} feeds {counted(eaten, 'unit')}{want}.")


def ledger_summed(state: HelheimState, seat: int, before: int) -> None:
    power = state.powers[seat]
    if state.journal is not None and power.dealings.ledger:
        lines = ", ".join([f"{words.CAUSES[cause]} {n:+}" for cause, n in power.dealings.ledger])
        text = f"{state.name(seat)}'s Stability goes from {before} to {power.stability} ({lines})."
        note(state, "ledger", seat, text)


# War


def hostile_act(state: HelheimState, kind: str, seat: int, victim: int) -> None:
    if state.journal is not None:
        deed = "declares war on" if kind == "declare" else "commits an Act of War against"
        _public(state, kind, seat, f"{state.name(seat)} {deed} {state.name(victim)}.")


def _to_combatants(state: HelheimState, kind: str, battle: Battle, text: str) -> None:
    hearers = members(battle.sides[0] | battle.sides[1] | 1 << state.rules.gm)
    data = {"place": state.atlas.ids[battle.place]}
    state.whisper(kind, text, None, data, hearers)


def joined(state: HelheimState, battle: Battle, strengths: list[int]) -> None:
    if state.journal is not None:
        sides = [f"{powers(state, battle.sides[n])} ({strengths[n]})" for n in range(2)]
        kind = "Landing" if battle.is_landing else "Battle"
        text = f"{kind} in {place(state, battle.place)}: {sides[0]} against {sides[1]}."
        _to_combatants(state, "battle", battle, text)


def volley(state: HelheimState, battle: Battle, losses: list[int]) -> None:
    if state.journal is None:
        return
    parts: list[str] = []
    for side, rolls in enumerate([battle.rolls[: battle.dice[0]], battle.rolls[battle.dice[0] :]]):
        if rolls:
            faces, hits = " ".join([str(roll) for roll in rolls]), losses[1 - side]
            parts.append(f"{state.name(battle.leaders[side])} rolls {faces}, and destroys {hits}")
    lead = f"Volley {battle.volleys}" if battle.volleys else "Covering fire"
    _to_combatants(state, "volley", battle, f"{lead}: {'; '.join(parts)}.")


def boarded(state: HelheimState, battle: Battle, seat: int, roll: int, prize: int) -> None:
    if state.journal is not None:
        outcome = "fails" if prize == NONE else f"takes a {wording.UNIT_NAMES[prize]}"
        text = f"{state.name(seat)} tries to board, rolls {roll}, and {outcome}."
        _to_combatants(state, "board", battle, text)


def decided(state: HelheimState, battle: Battle, winner: int) -> None:
    if state.journal is None:
        return
    where = place(state, battle.place)
    if winner == NONE:
        _public(state, "outcome", NONE, f"Nobody survives the battle in {where}.", battle.place)
    else:
        victors = listed([state.name(seat) for seat in members(battle.sides[winner])])
        text = f"The battle in {where} is won by {victors}."
        _public(state, "outcome", battle.leaders[winner], text, battle.place)
