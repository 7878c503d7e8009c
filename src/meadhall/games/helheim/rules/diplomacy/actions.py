"""The actions of Diplomacy (§6), apart from proposing and the market."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import GOLD, NEUTRAL
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.diplomacy import offers
from meadhall.games.helheim.rules.diplomacy.proposals import (
    PROPOSE,
    no_proposals_left,
    not_a_partner,
    partners,
)
from meadhall.games.helheim.rules.drafting.plans import Plan, distinct
from meadhall.games.helheim.rules.drafting.verbs import BREACH, PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.intel import give_card
from meadhall.games.helheim.text import labels, log, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has
from meadhall.kernel.steps import Reason

_OFFER: Final = Slot("offer", keys.OFFER, "which offer?", refusals.NO_SUCH_OFFER)
_PARTNER: Final = Slot("partner", keys.NATION, "with whom?", refusals.NO_SUCH_AGREEMENT)
_TERMS: Final = Slot("terms", keys.TERMS, "which agreement?", refusals.NO_SUCH_AGREEMENT)
_TO: Final = Slot("to", keys.NATION, "to whom?", refusals.NOT_A_PARTNER)
_CARD: Final = Slot("card", keys.CARD, "which card?", refusals.NO_SUCH_CARD)
_GOLD: Final = count_slot("gold", "how much Gold?")


def _find_offer(state: HelheimState, seat: int, number: int) -> Offer | None:
    """Find the offer that a seat knows by this number."""
    for offer in state.offers:
        if number and offer.numbers[seat] == number:
            return offer
    return None


class OfferVerb(PlanVerb):
    """An action on an open offer."""

    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def offer(self, state: HelheimState, plan: Plan, args: list[int]) -> Offer:
        offer = _find_offer(state, plan.seat, args[0])
        assert offer is not None
        return offer

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return [offer.numbers[plan.seat] for offer in state.offers if offer.numbers[plan.seat]]

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        offer = _find_offer(state, plan.seat, value)
        return (
            refusals.NO_SUCH_OFFER if offer is None else self.extra_refusal(state, plan.seat, offer)
        )

    def extra_refusal(self, state: HelheimState, seat: int, offer: Offer) -> Reason | None:
        return None if has(offer.awaited, seat) else refusals.NO_SUCH_OFFER

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        offer = self.offer(state, plan, args)
        return f"No. {args[0]}, from {state.name(offer.proposer)}: {labels.offer(state, offer)}"

    def summary(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"{self.KEY.capitalize()} {labels.offer(state, self.offer(state, plan, args))}"


@final
class Accept(OfferVerb):
    """Accepts an offer that waits for the seat."""

    KEY: ClassVar[str] = "accept"
    LABEL: ClassVar[str] = "Accept an offer"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offers.accept(state, plan.seat, self.offer(state, plan, args))


@final
class Decline(OfferVerb):
    """Declines an offer that waits for the seat."""

    KEY: ClassVar[str] = "decline"
    LABEL: ClassVar[str] = "Decline an offer"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offer = self.offer(state, plan, args)
        offers.drop(state, offer)
        speaker = offer.agreement.second if offer.agreement.second >= NEUTRAL else plan.seat
        log.offer_moved(state, offer, speaker, "declines")


@final
class Withdraw(OfferVerb):
    """Withdraws one of the seat's own offers."""

    KEY: ClassVar[str] = "withdraw"
    LABEL: ClassVar[str] = "Withdraw an offer"

    def extra_refusal(self, state: HelheimState, seat: int, offer: Offer) -> Reason | None:
        return None if offer.proposer == seat else refusals.NOT_YOUR_OFFER

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offer = self.offer(state, plan, args)
        offers.drop(state, offer)
        log.offer_moved(state, offer, plan.seat, "withdraws")


class EndAgreementVerb(PlanVerb):
    """An action that ends an agreement, which is named by its partner and its terms."""

    ASKS_FIRST_SLOT: ClassVar[bool] = True

    def agreement(self, state: HelheimState, plan: Plan, args: list[int]) -> Agreement:
        agreement = treaties.named(state, plan.seat, args[1], state.party(args[0]))
        assert agreement is not None
        return agreement

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _TERMS:
            return list(range(len(constants.TERMS)))
        own = [agreement for agreement in state.agreements if agreement.binds(plan.seat)]
        return distinct([state.nation(agreement.partner(plan.seat)) for agreement in own])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _PARTNER:
            return refusals.NO_SUCH_AGREEMENT if value == state.keys.nobody else None
        agreement = treaties.named(state, plan.seat, value, state.party(args[0]))
        return refusals.NO_SUCH_AGREEMENT if agreement is None else self.extra_refusal(agreement)

    def extra_refusal(self, agreement: Agreement) -> Reason | None:
        return None


def renounce_warning(state: HelheimState, seat: int, agreement: Agreement) -> str:
    """Return the warning for renouncing this agreement."""
    return (
        f"a breach, which costs {labels.stability(treaties.penalty_due(state, seat, [agreement]))}"
    )


@final
class Renounce(EndAgreementVerb):
    """Breaks an agreement at once, for a penalty."""

    KEY: ClassVar[str] = "renounce"
    LABEL: ClassVar[str] = "Renounce an agreement"
    RISK: ClassVar[str] = BREACH

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        treaties.breach(state, self.agreement(state, plan, args), 1 << plan.seat)

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        if not args:
            return ""
        terms = args[1:] or self.values(state, plan, args, _TERMS)
        named = [treaties.named(state, plan.seat, each, state.party(args[0])) for each in terms]
        agreements = [agreement for agreement in named if agreement is not None]
        # With several to choose from, the cost is stated beside each.
        return renounce_warning(state, plan.seat, agreements[0]) if len(agreements) == 1 else ""

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Renounce {labels.title(state, self.agreement(state, plan, args))}"


@final
class Dissolve(EndAgreementVerb):
    """Offers to end an agreement by consent."""

    KEY: ClassVar[str] = "dissolve"
    LABEL: ClassVar[str] = "Propose to dissolve an agreement"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return no_proposals_left(state, plan.seat)

    def extra_refusal(self, agreement: Agreement) -> Reason | None:
        return refusals.NEUTRALS_ONLY_TRADE if agreement.second >= NEUTRAL else None

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        offers.make(state, plan.seat, args[1], self.agreement(state, plan, args), True)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Propose to dissolve {labels.title(state, self.agreement(state, plan, args))}"


@final
class Gift(PlanVerb):
    """Gives Gold to another power."""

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
        state.powers[plan.seat].this_round.gifted |= 1 << taker
        log.gifted(state, plan.seat, taker, args[1])

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Give {args[1]} Gold to {state.name(state.party(args[0]))}"


@final
class Share(PlanVerb):
    """Gives another power a copy of an Intel Card."""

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
        power.this_round.shared_with |= 1 << taker
        give_card(state, taker, power.cards[args[0] - 1], plan.seat)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        card = state.powers[plan.seat].cards[args[0] - 1]
        return f"No. {args[0]}, {labels.card_title(card)}: {labels.card(state, card)}"

    def summary(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        card = state.powers[plan.seat].cards[args[0] - 1]
        return f"Show {state.name(state.party(args[1]))} the card {labels.card_title(card)}"


@final
class ToggleDefaults(PlanVerb):
    """Switches whether the seat takes the defaults for Convoys and Supply in advance (§13)."""

    KEY: ClassVar[str] = "defaults"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.powers[plan.seat].takes_defaults = not state.powers[plan.seat].takes_defaults

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        if state.powers[plan.seat].takes_defaults:
            return "Be asked about Convoys and Supply again"
        return "Take the defaults for Convoys and Supply from now on"


class GmVerb(PlanVerb):
    """An action that only the Game Master has."""

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return None if plan.seat == state.config.gm else refusals.GM_ONLY


@final
class ChooseMark(GmVerb):
    """Chooses the player who is Ĉiaro's mark."""

    KEY: ClassVar[str] = "mark"
    LABEL: ClassVar[str] = "Choose Ĉiaro's mark"

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return partners(state, plan.seat)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Make {state.name(state.party(args[0]))} Ĉiaro's mark"

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return None if not_a_partner(state, plan.seat, value) is None else refusals.NOT_A_PLAYER

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.mark = state.party(args[0])


@final
class ToggleNeutrals(GmVerb):
    """Switches whether the Game Master answers offers to neutrals."""

    KEY: ClassVar[str] = "neutrals"

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        state.gm_speaks = not state.gm_speaks
        state.mark_changed()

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
DEFAULTS: Final = ToggleDefaults([], 0)
DIPLOMACY_VERBS: Final[list[PlanVerb]] = [
    *(PROPOSE, ACCEPT, DECLINE, WITHDRAW, RENOUNCE, DISSOLVE, GIFT, SHARE, BUY, CONVERT),
    DEFAULTS,
    ChooseMark([Slot("mark", keys.NATION, "who?", refusals.NOT_A_PLAYER)], 1),
    ToggleNeutrals([], 0),
]
