"""Writes the lines of the log, each to the seats that may know it (§12).

Each function logs the event that it is named for. Nothing is built unless the state keeps a
journal.
"""

from collections.abc import Mapping

from meadhall.games.helheim.model import constants, events
from meadhall.games.helheim.model.constants import NEUTRAL, NONE, Goods
from meadhall.games.helheim.model.pieces import Agreement, Card, Offer
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.text import labels
from meadhall.games.helheim.text.labels import goods, place, powers
from meadhall.games.helheim.text.unit_counts import Counts, units_at, units_gone
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.events import NOTE
from meadhall.kernel.phrases import capital, counted, listed
from meadhall.kernel.steps import Reason

# A sentence as words and rolls, so that a board can draw the rolls as dice.
Parts = list[str | list[int]]


def _public(state: HelheimState, kind: str, seat: int, text: str, where: int = NONE) -> None:
    data: Mapping[str, object] = (
        {} if where == NONE else events.PlaceData(place=state.map.ids[where])
    )
    state.tell(kind, capital(text), None if seat == NONE else seat, data)


def _private(state: HelheimState, kind: str, seat: int, text: str, audience: int) -> None:
    actor = None if seat == NONE else seat
    state.log_private(kind, capital(text), actor, {}, members(audience))


def _plain_text(parts: Parts) -> str:
    return "".join([part if isinstance(part, str) else " ".join(map(str, part)) for part in parts])


def _about_agreement(
    state: HelheimState, kind: str, seat: int, text: str, agreement: Agreement
) -> None:
    """Log a line about an agreement, to everyone or to its insiders."""
    parties = [agreement.first, agreement.second, agreement.broker]
    data = events.PartiesData(parties=[party for party in parties if 0 <= party < NEUTRAL])
    actor = None if seat == NONE else seat
    if agreement.is_public():
        state.tell(kind, capital(text), actor, data)
    else:
        state.log_private(kind, capital(text), actor, data, members(state.insiders(agreement)))


def note(state: HelheimState, kind: str, seat: int, text: str) -> None:
    """Log a line that only this seat sees. Check for a journal before building the text."""
    _private(state, kind, seat, text, 1 << seat)


def _explain(state: HelheimState, topic: str, text: str, audience: int) -> None:
    """Log a private line that gives a cause or a cost. A board files it under `topic`."""
    if audience:
        state.log_private(
            NOTE, capital(text), None, events.NoteData(topic=topic), members(audience)
        )


def announce(state: HelheimState, kind: str, seat: int, text: str, where: int = NONE) -> None:
    """Log a public line, with {who} and {where} filled in."""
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
        state.tell("turn", f"Round {state.round}", None, events.RoundData(round=state.round))


def phase_began(state: HelheimState) -> None:
    if state.journal is not None:
        phase = constants.PHASES[state.phase]
        state.tell("phase", phase.capitalize(), None, events.PhaseData(phase=phase))


def initiative_drawn(state: HelheimState) -> None:
    if state.journal is not None:
        order = ", ".join([state.name(seat) for seat in state.alive()])
        _public(state, "initiative", NONE, f"Initiative: {order}.")


def card_gained(state: HelheimState, seat: int, card: Card, giver: int) -> None:
    if state.journal is not None:
        text = f"{labels.card_title(card)}: {labels.card(state, card)}"
        if giver == NONE:
            note(state, "intel", seat, text)
        else:
            shown = f"{state.name(giver)} shows {state.name(seat)} a card. {text}"
            shared = events.SharedCard(round=card.round, text=labels.card(state, card))
            data = events.ShareData(parties=[giver, seat], card=shared)
            state.log_private("share", shown, giver, data, members(1 << seat | 1 << giver))


def corrected(state: HelheimState, reason: str, change: str, owner: int) -> None:
    """Log a correction's reason to all, and the change to its owner, or to all if that is NONE."""
    gm, text = state.config.gm, f"The correction: {change}"
    state.tell("correction", f"The Game Master makes a correction: {reason}", gm, {})
    state.log_private("correction", text, gm, {}, [gm])
    players = (1 << gm) - 1
    _explain(state, "correction", text, players if owner == NONE else players & 1 << owner)


# Agreements


def offer_moved(state: HelheimState, offer: Offer, party: int, verb: str) -> None:
    """Log that a party proposes, accepts, declines or withdraws an offer, as `verb` says."""
    if state.journal is not None:
        text = f"{state.name(party)} {verb} {labels.offer(state, offer)}."
        data = events.OfferData()
        if verb in ("accepts", "declines"):
            data["reply"] = events.Reply(accepts=verb == "accepts")
        actor = party if party < NEUTRAL else None
        state.log_private("offer", capital(text), actor, data, members(_involved(offer)))


def offer_lapsed(state: HelheimState, offer: Offer, reason: Reason, informed: int) -> None:
    """Log why an offer lapses, to the seats in `informed` that have a part in it."""
    if state.journal is not None:
        text = f"{_lapse_sentence(state, offer)} {reason.sentence}"
        _explain(state, "lapse", text, _involved(offer) & informed)


def offer_lapsed_for_a_secret(state: HelheimState, offer: Offer, informed: int) -> None:
    """Log who cannot sign an offer, to the seats that may not know why."""
    if state.journal is not None and _involved(offer) & ~informed:
        text = f"{_lapse_sentence(state, offer)} {powers(state, informed)} can no longer sign it."
        _explain(state, "lapse", text, _involved(offer) & ~informed)


def _lapse_sentence(state: HelheimState, offer: Offer) -> str:
    phrase = "to dissolve" if offer.dissolves else "of"
    title = labels.title(state, offer.agreement)
    return f"{state.name(offer.proposer)}'s offer {phrase} {title} lapses."


def _involved(offer: Offer) -> int:
    """Return the set of seats that have a part in an offer."""
    return set_of([seat for seat, number in enumerate(offer.numbers) if number])


def signed(state: HelheimState, agreement: Agreement) -> None:
    if state.journal is not None:
        _about_agreement(
            state, "sign", NONE, f"Signed: {labels.terms(state, agreement)}.", agreement
        )


def ended(state: HelheimState, agreement: Agreement, how: str) -> None:
    if state.journal is not None:
        _about_agreement(
            state, "expire", NONE, f"{labels.title(state, agreement)} {how}.", agreement
        )


def broken(state: HelheimState, agreement: Agreement, breakers: int) -> None:
    if state.journal is not None:
        text = f"{labels.title(state, agreement)} is broken by {powers(state, breakers)}."
        _about_agreement(state, "breach", members(breakers)[0], text, agreement)


def breach_charged(state: HelheimState, seat: int, cost: int) -> None:
    if state.journal is not None:
        when = "as the round ends" if cost else "than it has paid toward that partner this round"
        text = f"That breach costs {state.name(seat)} {labels.stability(cost)} {when}."
        _explain(state, "breach", text, 1 << seat)


def gifted(state: HelheimState, giver: int, taker: int, gold: int) -> None:
    if state.journal is not None:
        text = f"{state.name(giver)} gives {state.name(taker)} {gold} Gold."
        _private(state, "gift", giver, text, 1 << giver | 1 << taker)


def delivery(state: HelheimState, agreement: Agreement, outcome: str) -> None:
    if state.journal is not None:
        _about_agreement(
            state, "delivery", NONE, f"{labels.title(state, agreement)} {outcome}.", agreement
        )


def delivered(state: HelheimState, agreement: Agreement) -> None:
    if state.journal is None:
        return
    delivery(state, agreement, f"is delivered: {labels.swap(state, agreement)}")
    for party in (agreement.first, agreement.second):
        if party < NEUTRAL and state.powers[party].is_merchant:
            text = f"{state.name(party)} gains 1 Gold by it, as a Merchant Power."
            _explain(state, "resources", text, 1 << party)


def interception(
    state: HelheimState, seat: int, agreement: Agreement, outcome: Parts, is_taken: bool
) -> None:
    """Log an interception. One that fails does not learn why, since an escort is secret."""
    if state.journal is None:
        return
    chase = f"{state.name(seat)} goes after the convoy of {labels.parties(state, agreement)}"
    audience = state.insiders(agreement) | int(is_taken) << seat
    parts: Parts = [f"{capital(chase)}: ", *outcome, "."]
    state.log_private(
        "intercept", _plain_text(parts), seat, events.RollsData(parts=parts), members(audience)
    )
    if not has(audience, seat):
        note(state, "intercept", seat, f"{chase}, and comes away with nothing.")


# Resources and Stability


def collected(state: HelheimState, seat: int, income: Goods) -> None:
    if state.journal is not None:
        text = f"{state.name(seat)} collects {goods(income)}"
        if seat == state.config.gm:
            extra, stage = state.config.ciaro.stages[state.stage()].income, state.stage()
            text += (
                f", of which its {constants.STAGES[stage].capitalize()} stage gives {goods(extra)}"
            )
        note(state, "income", seat, f"{text}.")


def stock_changed(state: HelheimState, seat: int, before: Goods, topic: str, how: str) -> None:
    if state.journal is None:
        return
    changes = [now - before[good] for good, now in enumerate(state.powers[seat].stock)]
    spent, gained = [max(0, -change) for change in changes], [max(0, change) for change in changes]
    clauses = [f"spends {goods(spent)}"] * any(spent) + [f"gains {goods(gained)}"] * any(gained)
    if clauses:
        _explain(state, topic, f"{how}, {state.name(seat)} {', and '.join(clauses)}.", 1 << seat)


def fed(state: HelheimState, seat: int, eaten: int, hungry: int, cost: int) -> None:
    if state.journal is not None and eaten + hungry:
        text = f"{state.name(seat)} feeds {counted(eaten, 'unit')} with {eaten} Food"
        if hungry:
            text += f", and {hungry} must go hungry, which costs {cost} Stability as the round ends"
        note(state, "feed", seat, f"{text}.")


def merchants_changed(state: HelheimState, before: list[bool]) -> None:
    if state.journal is None:
        return
    for seat, power in enumerate(state.powers):
        if power.is_merchant != before[seat]:
            status = "now makes it" if power.is_merchant else "no longer makes it"
            text = f"{state.name(seat)}'s yield of Luxury {status} a Merchant Power."
            state.tell(NOTE, text, seat, events.NoteData(topic="land"))


def points_granted(state: HelheimState, seat: int, causes: str) -> None:
    points = state.powers[seat].this_round.action_points
    _explain(state, "points", f"{state.name(seat)} has {points} AP ({causes}).", 1 << seat)


def _stability_sentence(
    state: HelheimState, seat: int, before: int, lines: list[tuple[str, int]]
) -> str:
    now, name = state.powers[seat].stability, state.name(seat)
    text = f"{name}'s Stability goes from {before} to {now} ({labels.changes(lines)})."
    total: int = sum([change for _, change in lines])
    if now == before + total:
        return text
    return f"{text} It cannot go {'above' if now else 'below'} {now}."


def ledger_summed(state: HelheimState, seat: int, before: int) -> None:
    ledger = state.powers[seat].this_round.ledger
    if state.journal is not None and ledger:
        lines = [(constants.CAUSES[cause], change) for cause, change in ledger]
        data = events.StabilityData(stability=[before, state.powers[seat].stability])
        text = _stability_sentence(state, seat, before, lines)
        state.log_private("ledger", text, seat, data, [seat])


def stocks_halved(state: HelheimState, seat: int, lost: Goods) -> None:
    if state.journal is not None:
        text = f"A revolt costs {state.name(seat)} half of every stock: {goods(lost)}."
        reset = f"Its Stability is reset to {state.powers[seat].stability}."
        note(state, "revolt", seat, f"{text} {reset}")


# War


def orders_carried_out(state: HelheimState, built_in: list[int]) -> None:
    built = {
        state.map.ids[land]: events.Buildings(
            walls=constants.WALLS[state.world.walls[land]], port=has(state.world.ports, land)
        )
        for land in sorted(built_in)
    }
    state.tell("orders", "The orders are carried out.", None, events.OrdersData(built=built))


def forces_sighted(state: HelheimState, seat: int, places: list[int]) -> None:
    """Log, with no text, the units at these places, which must be in the seat's sight."""
    forces = {state.map.ids[where]: units_at(state, where) for where in places}
    state.log_private(NOTE, "", None, events.NoteData(topic="sight", forces=forces), [seat])


def declared(state: HelheimState, seat: int, victim: int) -> None:
    if state.journal is not None:
        text = f"{state.name(seat)} declares war on {state.name(victim)}."
        state.tell("declare", text, seat, events.PartiesData(parties=[seat, victim]))


def act_of_war(state: HelheimState, seat: int, victim: int, before: int) -> None:
    """Log an Act of War and its cost to all, and the new Stability only to the aggressor."""
    if state.journal is not None:
        phrase = f"{state.name(seat)} commits an Act of War against {state.name(victim)}"
        text = f"{phrase}, which costs {constants.ACT_OF_WAR_LOSS} Stability."
        state.tell("act-of-war", text, seat, events.PartiesData(parties=[seat, victim]))
        lines = [("Act of War", -constants.ACT_OF_WAR_LOSS)]
        data = events.NoteData(topic="stability", stability=[before, state.powers[seat].stability])
        state.log_private(NOTE, _stability_sentence(state, seat, before, lines), None, data, [seat])


def control_changed(
    state: HelheimState, kind: str, actor: int, text: str, land: int, before: int
) -> None:
    """Log that a territory has changed hands, with {who} and {where} filled in."""
    if state.journal is not None:
        text = text.replace("{where}", place(state, land)).replace("{who}", state.name(actor))
        parties = [seat for seat in (state.world.control[land], before) if seat != NONE]
        data = events.ControlData(place=state.map.ids[land], parties=parties)
        state.tell(kind, capital(text), actor, data)


def holder_changed(state: HelheimState, zone: int, before: int) -> None:
    if state.journal is not None:
        holder, waters = state.world.control[zone], place(state, zone)
        seat = before if holder == NONE else holder
        change = "no longer holds" if holder == NONE else "now holds"
        state.tell(
            NOTE, f"{state.name(seat)} {change} {waters}.", seat, events.NoteData(topic="land")
        )


def _combatants(state: HelheimState, battle: Battle) -> list[int]:
    return members(battle.sides[0] | battle.sides[1] | 1 << state.config.gm)


def joined(
    state: HelheimState, battle: Battle, strengths: list[int], advantages: list[str]
) -> None:
    if state.journal is not None:
        sides = [f"{powers(state, battle.sides[n])} ({strengths[n]})" for n in range(2)]
        kind = "Landing" if battle.is_landing else "Battle"
        text = f"{kind} in {place(state, battle.place)}: {sides[0]} against {sides[1]}."
        start = events.BattleStart(
            landing=battle.is_landing,
            sides=[members(side) for side in battle.sides],
            units=units_at(state, battle.place),
        )
        data = events.BattleData(place=state.map.ids[battle.place], start=start)
        text = " ".join([text] + advantages)
        state.log_private("battle", text, None, data, _combatants(state, battle))


def weakened(state: HelheimState, battle: Battle, seat: int, causes: list[tuple[str, int]]) -> None:
    for cause, count in causes:
        if count:
            units = f"{count} of {state.name(seat)}'s units in {place(state, battle.place)}"
            _explain(state, "forces", f"{cause} takes a die from {units}.", 1 << seat)


def units_lost(state: HelheimState, seat: int, kinds: list[int], how: str) -> None:
    if state.journal is not None and kinds:
        text = f"{state.name(seat)} loses {labels.units(labels.tally(kinds))} {how}."
        _explain(state, "forces", text, 1 << seat)


def volley(state: HelheimState, battle: Battle, losses: list[int], before: Counts) -> None:
    """Log a volley. `before` has the units that were at the place when it was rolled."""
    if state.journal is None:
        return
    parts: Parts = []
    dice = [list(battle.rolls[: battle.dice[0]]), list(battle.rolls[battle.dice[0] :])]
    for side, rolls in enumerate(dice):
        if rolls:
            roller = f"{'; ' if parts else ''}{state.name(battle.leaders[side])} rolls "
            parts.extend([roller, list(rolls), f", and destroys {losses[1 - side]}"])
    lead = f"Volley {battle.volleys}: " if battle.volleys else "Covering fire: "
    parts = [lead, *parts, "."]
    lost = units_gone(before, units_at(state, battle.place))
    data = events.VolleyData(place=state.map.ids[battle.place], parts=parts, rolls=dice, lost=lost)
    state.log_private("volley", _plain_text(parts), None, data, _combatants(state, battle))


def boarded(state: HelheimState, battle: Battle, seat: int, roll: int, prize: int) -> None:
    if state.journal is not None:
        outcome = "fails" if prize == NONE else f"takes a {labels.UNIT_NAMES[prize]}"
        attempt = f"{state.name(seat)} tries to board, rolls "
        parts: Parts = [attempt, [roll], f", and {outcome}."]
        data = events.DiceData(place=state.map.ids[battle.place], parts=parts)
        state.log_private("board", _plain_text(parts), None, data, _combatants(state, battle))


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
