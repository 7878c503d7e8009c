"""The Diplomacy phase (§6), in which each action takes effect as it arrives."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import GOLD, NEUTRAL
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy import offers, treaties
from meadhall.games.helheim.rules.diplomacy.proposals import (
    PROPOSE,
    no_proposals_left,
    not_a_partner,
    partners,
)
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.hidden.intel import give_card
from meadhall.games.helheim.rules.orders.phase import OTHERS_DECIDE, DraftParser, Speak
from meadhall.games.helheim.rules.orders.plans import Plan, distinct
from meadhall.games.helheim.rules.orders.verbs import (
    BREACH,
    PlanVerb,
    Reading,
    count_slot,
    outside,
    up_to,
)
from meadhall.games.helheim.rules.territory import evict_ships
from meadhall.games.helheim.text import labels, log, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has
from meadhall.kernel.draft import EMPTY_DRAFT, Draft
from meadhall.kernel.simultaneous import Concurrent
from meadhall.kernel.steps import Choice, Reason

_OFFER: Final = Slot("offer", keys.OFFER, "which offer?", refusals.NO_SUCH_OFFER)
_PARTNER: Final = Slot("partner", keys.NATION, "with whom?", refusals.NO_SUCH_AGREEMENT)
_TERMS: Final = Slot("terms", keys.TERMS, "which agreement?", refusals.NO_SUCH_AGREEMENT)
_TO: Final = Slot("to", keys.NATION, "to whom?", refusals.NOT_A_PARTNER)
_CARD: Final = Slot("card", keys.CARD, "which card?", refusals.NO_SUCH_CARD)
_GOLD: Final = count_slot("gold", "how much Gold?")


def numbered(state: HelheimState, seat: int, number: int) -> Offer | None:
    for offer in state.offers:
        if number and offer.numbers[seat] == number:
            return offer
    return None


class Reply(PlanVerb):
    """Something done with an offer."""

    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def offer(self, state: HelheimState, plan: Plan, args: list[int]) -> Offer:
        offer = numbered(state, plan.seat, args[0])
        assert offer is not None
        return offer

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return [offer.numbers[plan.seat] for offer in state.offers if offer.numbers[plan.seat]]

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        offer = numbered(state, plan.seat, value)
        return refusals.NO_SUCH_OFFER if offer is None else self.objection(state, plan.seat, offer)

    def objection(self, state: HelheimState, seat: int, offer: Offer) -> Reason | None:
        return None if has(offer.awaited, seat) else refusals.NO_SUCH_OFFER

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        offer = self.offer(state, plan, args)
        return f"No. {args[0]}, from {state.name(offer.proposer)}: {labels.offer(state, offer)}"


@final
class Accept(Reply):
    KEY: ClassVar[str] = "accept"
    LABEL: ClassVar[str] = "Accept an offer"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offers.accept(state, plan.seat, self.offer(state, plan, args))


@final
class Decline(Reply):
    KEY: ClassVar[str] = "decline"
    LABEL: ClassVar[str] = "Decline an offer"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offer = self.offer(state, plan, args)
        offers.drop(state, offer)
        speaker = offer.deal.second if offer.deal.second >= NEUTRAL else plan.seat
        log.offer_moved(state, offer, speaker, "declines")


@final
class Withdraw(Reply):
    KEY: ClassVar[str] = "withdraw"
    LABEL: ClassVar[str] = "Withdraw an offer"

    def objection(self, state: HelheimState, seat: int, offer: Offer) -> Reason | None:
        return None if offer.proposer == seat else refusals.NOT_YOUR_OFFER

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offer = self.offer(state, plan, args)
        offers.drop(state, offer)
        log.offer_moved(state, offer, plan.seat, "withdraws")


class Parting(PlanVerb):
    """A way out of a standing agreement, which is named by its partner and its terms."""

    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def deal(self, state: HelheimState, plan: Plan, args: list[int]) -> Agreement:
        deal = treaties.named(state, plan.seat, args[1], state.party(args[0]))
        assert deal is not None
        return deal

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _TERMS:
            return list(range(len(constants.TERMS)))
        own = [deal for deal in state.agreements if deal.binds(plan.seat)]
        return distinct([state.nation(deal.partner(plan.seat)) for deal in own])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _PARTNER:
            return refusals.NO_SUCH_AGREEMENT if value == state.keys.nobody else None
        deal = treaties.named(state, plan.seat, value, state.party(args[0]))
        return refusals.NO_SUCH_AGREEMENT if deal is None else self.objection(deal)

    def objection(self, deal: Agreement) -> Reason | None:
        return None


def renouncing(state: HelheimState, seat: int, deal: Agreement) -> str:
    """The warning for renouncing this agreement."""
    return f"a breach, which costs {labels.stability(treaties.penalty_due(state, seat, [deal]))}"


@final
class Renounce(Parting):
    KEY: ClassVar[str] = "renounce"
    LABEL: ClassVar[str] = "Renounce an agreement"
    RISK: ClassVar[str] = BREACH

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        treaties.breach(state, self.deal(state, plan, args), 1 << plan.seat)

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        if not args:
            return ""
        terms = args[1:] or self.values(state, plan, args, _TERMS)
        named = [treaties.named(state, plan.seat, each, state.party(args[0])) for each in terms]
        deals = [deal for deal in named if deal is not None]
        # With several to choose from, the cost is stated beside each.
        return renouncing(state, plan.seat, deals[0]) if len(deals) == 1 else ""


@final
class Dissolve(Parting):
    KEY: ClassVar[str] = "dissolve"
    LABEL: ClassVar[str] = "Propose to dissolve an agreement"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return no_proposals_left(state, plan.seat)

    def objection(self, deal: Agreement) -> Reason | None:
        return refusals.NEUTRALS_ONLY_TRADE if deal.second >= NEUTRAL else None

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offers.make(state, plan.seat, args[1], self.deal(state, plan, args), True)


@final
class Gift(PlanVerb):
    KEY: ClassVar[str] = "gift"
    LABEL: ClassVar[str] = "Give Gold"
    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return None if plan.stock[GOLD] else refusals.CANNOT_PAY[GOLD]

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return partners(state, plan.seat) if slot is _TO else up_to(1, plan.stock[GOLD])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _TO:
            return not_a_partner(state, plan.seat, value)
        return outside(value, 1, plan.stock[GOLD])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        taker = state.party(args[0])
        plan.stock[GOLD] -= args[1]
        state.powers[taker].stock[GOLD] += args[1]
        state.powers[plan.seat].dealings.gifted |= 1 << taker
        log.gifted(state, plan.seat, taker, args[1])


@final
class Share(PlanVerb):
    KEY: ClassVar[str] = "share"
    LABEL: ClassVar[str] = "Share an Intel Card"
    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _TO:
            return partners(state, plan.seat)
        held = min(len(state.powers[plan.seat].cards), keys.MOST_NUMBER)
        return up_to(max(1, held + 1 - keys.MOST_CHOICES), held)

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _TO:
            return not_a_partner(state, plan.seat, value)
        return None if value in self.values(state, plan, args, slot) else refusals.NO_SUCH_CARD

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        power, taker = state.powers[plan.seat], state.party(args[1])
        power.dealings.briefed |= 1 << taker
        give_card(state, taker, power.cards[args[0] - 1], plan.seat)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        card = state.powers[plan.seat].cards[args[0] - 1]
        return f"No. {args[0]}, {labels.card_title(card)}: {labels.card(state, card)}"


@final
class Defaults(PlanVerb):
    """§13: a seat may take the defaults for Convoys and Supply in advance."""

    KEY: ClassVar[str] = "defaults"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.powers[plan.seat].takes_defaults = not state.powers[plan.seat].takes_defaults

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        if state.powers[plan.seat].takes_defaults:
            return "Be asked about Convoys and Supply again"
        return "Take the defaults for Convoys and Supply from now on"


class GmVerb(PlanVerb):
    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return None if plan.seat == state.rules.gm else refusals.GM_ONLY


@final
class Mark(GmVerb):
    KEY: ClassVar[str] = "mark"
    LABEL: ClassVar[str] = "Choose Ĉiaro's mark"

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return partners(state, plan.seat)

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return None if not_a_partner(state, plan.seat, value) is None else refusals.NOT_A_PLAYER

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.mark = state.party(args[0])


@final
class Neutrals(GmVerb):
    KEY: ClassVar[str] = "neutrals"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.gm_speaks = not state.gm_speaks

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return (
            "Let neutrals trade by rule" if state.gm_speaks else "Answer for the neutrals yourself"
        )


ACCEPT: Final = Accept([_OFFER], 1)
DECLINE: Final = Decline([_OFFER], 1)
WITHDRAW: Final = Withdraw([Slot("offer", keys.OFFER, "which offer?", refusals.NOT_YOUR_OFFER)], 1)
RENOUNCE: Final = Renounce([_PARTNER, _TERMS], 2)
DISSOLVE: Final = Dissolve([_PARTNER, _TERMS], 2)
GIFT: Final = Gift([_TO, _GOLD], 1)
SHARE: Final = Share([_CARD, _TO], 1)
_VERBS: Final[list[PlanVerb]] = [
    *(PROPOSE, ACCEPT, DECLINE, WITHDRAW, RENOUNCE, DISSOLVE, GIFT, SHARE, BUY, CONVERT),
    *(Defaults([], 0), Mark([Slot("mark", keys.NATION, "who?", refusals.NOT_A_PLAYER)], 1)),
    Neutrals([], 0),
]


@final
class _DiplomacyParser(DraftParser):
    """A draft holds only the action that is under way, and a plan's stock is the real one."""

    def blank_plan(self, state: HelheimState, seat: int) -> Plan:
        return Plan(seat, state.powers[seat].stock, 0)

    def read(self, state: HelheimState, seat: int) -> Reading:
        """Never remembered, since the plan belongs to this very state."""
        picks, plan = state.draft(seat).picks, self.blank_plan(state, seat)
        if not picks:
            return Reading(picks, plan, None, [])
        args = [state.keys.value(option) for option in picks[1:]]
        return Reading(picks, plan, self.verb(picks[0]), args)

    def actions(self, state: HelheimState, plan: Plan) -> int:
        return state.powers[plan.seat].dealings.actions

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        draft = (
            EMPTY_DRAFT if option == state.keys.cancel else super().extended(state, seat, option)
        )
        state.readings = []
        return draft

    def complete(self, state: HelheimState, whole: Reading, verb: PlanVerb) -> Reading:
        seat = whole.plan.seat
        state.set_draft(seat, EMPTY_DRAFT)
        state.powers[seat].dealings.actions += 1
        state.count_reveal()
        verb.apply(state, whole.plan, whole.args)
        if state.journal is not None and (verb is BUY or verb is CONVERT):
            log.note(state, "market", seat, f"{verb.describe(state, whole.plan, whole.args)}.")
        offers.lapse_unsignable(state)
        return Reading((), whole.plan, None, [])


_PARSER: Final = _DiplomacyParser(
    "Make offers, answer them and use the market, until you are ready.", _VERBS
)


@final
class Diplomacy(Concurrent[HelheimState]):
    NAME: ClassVar[str] = "diplomacy"

    def ask(self, seat: int) -> Choice[HelheimState]:
        return Speak(seat, _PARSER)

    def notice(self, state: HelheimState) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": OTHERS_DECIDE}

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        return _PARSER.extended(state, seat, option)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        return _PARSER.shortened(state, seat)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        return _PARSER.without(state, seat, entry)

    def close(self, state: HelheimState) -> None:
        state.readings = []
        state.count_reveal()
        offers.lapse_all(state)
        evict_ships(state)
