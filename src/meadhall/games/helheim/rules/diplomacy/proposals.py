"""Building a proposal (§6), one term at a time."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import ALL_GOODS, GOLD, NEUTRAL, NONE, TIMBER, TRADE
from meadhall.games.helheim.model.keys import NO_MORE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.diplomacy import offers
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.steps import Reason

TERMS: Final = Slot("terms", keys.TERMS, "what kind?", refusals.NOT_A_PARTNER)
PARTNER: Final = Slot("partner", keys.NATION, "with whom?", refusals.NOT_A_PARTNER)
ROUTE: Final = Slot("route", keys.ROUTE, "by which route?", refusals.NO_ROUTE)
OWN_ZONE: Final = Slot("own-zone", keys.PLACE, "from which of your waters?", refusals.NO_ROUTE)
THEIR_ZONE: Final = Slot("their-zone", keys.PLACE, "to which of theirs?", refusals.NO_ROUTE)
GIVE: Final = Slot("give", keys.GOOD, "what do you give each round?", refusals.EMPTY_BUNDLE)
GIVE_COUNT: Final = count_slot("give-count", "how much of it do you give?")
TAKE: Final = Slot("take", keys.GOOD, "what do you get each round?", refusals.EMPTY_BUNDLE)
TAKE_COUNT: Final = count_slot("take-count", "how much of it do you get?")
TRIBUTE_GOLD: Final = count_slot("gold", "how much Gold a round?")
ROUNDS: Final = count_slot("rounds", "for how many rounds, counting this one?")
BROKER: Final = Slot("broker", keys.NATION, "who brokers it?", refusals.NOT_A_BROKER)
SEND: Final = Slot("send", keys.SEND, "send it?", refusals.NOT_NOW, always_asked=True)


@final
class ProposedTerms:
    """A proposal parsed from the values picked so far, and the `slot` that comes next."""

    def __init__(self, state: HelheimState, seat: int, args: list[int]) -> None:
        self.seat: Final = seat
        self.terms = self.kind = self.partner = self.route = self.broker = NONE
        self.own_zone = self.their_zone = self.good = NONE
        self.give: Final = [0] * ALL_GOODS
        self.take: Final = [0] * ALL_GOODS
        self.rounds = 0
        self.slot: Slot | None = TERMS
        for value in args:
            self.slot = self._read(state, value)

    def _read(self, state: HelheimState, value: int) -> Slot | None:
        """Take the value for the current slot, and return the next slot."""
        slot = self.slot
        if slot is TERMS:
            self.terms, self.kind = value, treaties.kind_of(value)
            return PARTNER
        if slot is PARTNER:
            self.partner = state.party(value)
            return (
                ROUTE
                if self.kind == TRADE
                else TRIBUTE_GOLD
                if self.kind == constants.TRIBUTE
                else ROUNDS
            )
        if slot is ROUTE:
            self.route = value
            return OWN_ZONE if value == constants.BY_SEA else GIVE
        if slot is OWN_ZONE:
            self.own_zone = value
            return THEIR_ZONE
        if slot is THEIR_ZONE:
            self.their_zone = value
            return GIVE
        if slot is GIVE or slot is TAKE:
            self.good = value
            if value == NO_MORE:
                return TAKE if slot is GIVE else ROUNDS
            return GIVE_COUNT if slot is GIVE else TAKE_COUNT
        if slot is GIVE_COUNT or slot is TAKE_COUNT:
            (self.give if slot is GIVE_COUNT else self.take)[self.good] = value
            return GIVE if slot is GIVE_COUNT else TAKE
        if slot is TRIBUTE_GOLD:
            (self.give if self.terms == constants.TRIBUTE else self.take)[GOLD] = value
            return ROUNDS
        if slot is ROUNDS:
            self.rounds = value
            return BROKER
        if slot is BROKER:
            self.broker = NONE if value == state.keys.nobody else state.party(value)
            return SEND
        return None

    def agreement(self, state: HelheimState) -> Agreement:
        """Build the agreement that a complete proposal describes."""
        is_first = self.seat < self.partner
        if self.kind in (constants.PASSAGE, constants.TRIBUTE):
            is_first = self.terms < constants.ASK_PASSAGE
        first, second = (self.seat, self.partner) if is_first else (self.partner, self.seat)
        give, take = tuple(self.give), tuple(self.take)
        zones: tuple[int, ...] = ()
        if self.route == constants.BY_SEA:
            zones = state.map.chain(self.own_zone, self.their_zone)
        goods, zones = ((give, take), zones) if is_first else ((take, give), zones[::-1])
        last_round = state.round + self.rounds - 1
        return Agreement(
            self.kind, first, second, goods, self.route, zones, last_round, self.broker
        )

    def bounds(self, state: HelheimState) -> tuple[int, int]:
        """Return the least and the most for a slot that takes a number."""
        numbers, is_neutral = state.config.numbers, self.partner >= NEUTRAL
        if self.slot is GIVE_COUNT:
            return 1, (numbers.neutral_bundle if is_neutral else numbers.bundle) - sum(self.give)
        if self.slot is TAKE_COUNT:
            given: int = sum(self.give)
            return (given, given) if is_neutral else (1, numbers.bundle - sum(self.take))
        if self.slot is TRIBUTE_GOLD:
            return 1, numbers.tribute
        kind = state.config.agreements[self.kind]
        return (1, 1) if is_neutral else (kind.shortest, kind.longest)


def is_partner(state: HelheimState, seat: int, party: int) -> bool:
    """Whether a party is another power that is still in the game."""
    return party < NEUTRAL and party != seat and not state.powers[party].is_out


def not_a_partner(state: HelheimState, seat: int, nation: int) -> Reason | None:
    """Refuse a nation that is not another power still in the game."""
    is_one = nation != state.keys.nobody and is_partner(state, seat, state.party(nation))
    return None if is_one else refusals.NOT_A_PARTNER


def partners(state: HelheimState, seat: int) -> list[int]:
    """List the nations of the other powers."""
    return [power.nation for other, power in enumerate(state.powers) if other != seat]


def no_proposals_left(state: HelheimState, seat: int) -> Reason | None:
    has_more = len(state.powers[seat].this_round.proposals) < state.config.numbers.proposals
    return None if has_more else refusals.NO_PROPOSALS_LEFT


@final
class Propose(PlanVerb):
    """Proposes an agreement to another power or to a neutral."""

    KEY: ClassVar[str] = "propose"
    LABEL: ClassVar[str] = "Propose an agreement"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return no_proposals_left(state, plan.seat)

    def slot(self, state: HelheimState, plan: Plan, args: list[int]) -> Slot | None:
        return (
            self.slots[len(args)] if len(args) < 2 else ProposedTerms(state, plan.seat, args).slot
        )

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is PARTNER and args[0] != TRADE:
            return partners(state, plan.seat)
        if slot is BROKER:
            merchants = [power.nation for power in state.powers if power.is_merchant]
            return [state.keys.nobody] + merchants
        if slot.domain == keys.PLACE:
            return state.map.zones
        if slot.domain == keys.COUNT:
            least, most = ProposedTerms(state, plan.seat, args).bounds(state)
            return up_to(least, most)
        return list(range(state.keys.domains[slot.domain].size))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is TERMS or slot is SEND:
            return None
        if slot is PARTNER:
            return _partner_refusal(state, plan.seat, args[0], value)
        proposal = ProposedTerms(state, plan.seat, args)
        if slot is ROUTE:
            return None if _has_route(state, proposal, value) else refusals.NO_ROUTE
        if slot.domain == keys.PLACE:
            party = plan.seat if slot is OWN_ZONE else proposal.partner
            return None if trade_routes.has_coast(state, party, value) else refusals.NOT_THEIR_COAST
        if slot is GIVE:
            return _give_refusal(state, proposal, value)
        if slot is TAKE:
            return _take_refusal(state, proposal, value)
        if slot is BROKER:
            return _broker_refusal(state, proposal, value)
        least, most = proposal.bounds(state)
        return outside(value, least, most)

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        agreement = ProposedTerms(state, plan.seat, args).agreement(state)
        offers.make(state, plan.seat, args[0], agreement, False)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return (
            f"Propose {labels.terms(state, ProposedTerms(state, plan.seat, args).agreement(state))}"
        )


def _partner_refusal(state: HelheimState, seat: int, terms: int, nation: int) -> Reason | None:
    if nation == state.keys.nobody:
        return refusals.NOT_A_PARTNER
    party = state.party(nation)
    if party >= NEUTRAL and (terms != TRADE or trade_routes.export_of(state, nation) == NONE):
        return refusals.NEUTRALS_ONLY_TRADE
    if party < NEUTRAL and not is_partner(state, seat, party):
        return refusals.NOT_A_PARTNER
    first, second = (seat, party) if terms < constants.ASK_PASSAGE else (party, seat)
    reason = treaties.pair_refusal(state, treaties.kind_of(terms), first, second)
    return (
        treaties.trade_refusal(state, seat, party) if reason is None and terms == TRADE else reason
    )


def _has_route(state: HelheimState, proposal: ProposedTerms, route: int) -> bool:
    if route == constants.BY_LAND:
        return trade_routes.has_land_route(state, proposal.seat, proposal.partner)
    if route == constants.BY_SEA:
        return bool(
            trade_routes.coasts(state, proposal.seat)
            and trade_routes.coasts(state, proposal.partner)
        )
    return True


def _export(state: HelheimState, proposal: ProposedTerms) -> int:
    is_neutral = proposal.partner >= NEUTRAL
    return trade_routes.export_of(state, proposal.partner - NEUTRAL) if is_neutral else NONE


def _give_refusal(state: HelheimState, proposal: ProposedTerms, good: int) -> Reason | None:
    give, export, numbers = proposal.give, _export(state, proposal), state.config.numbers
    given: int = sum(give)
    if good == NO_MORE:
        return None if given else refusals.EMPTY_BUNDLE
    if give[good]:
        return refusals.GOOD_REPEATED
    # One kind of good must be left for the other side.
    if give.count(0) == 1 or given >= (
        numbers.bundle if export == NONE else numbers.neutral_bundle
    ):
        return refusals.BUNDLE_FULL
    if export != NONE and good in (export, GOLD):
        return refusals.NEUTRAL_TERMS
    if proposal.route != constants.BY_TIMBER:
        return None
    is_mixed = give[TIMBER] > 0 or (good == TIMBER and given > 0)
    has_no_timber = export not in (NONE, TIMBER) and good != TIMBER
    return refusals.TIMBER_ALONE if is_mixed or has_no_timber else None


def _take_refusal(state: HelheimState, proposal: ProposedTerms, good: int) -> Reason | None:
    taken: int = sum(proposal.take)
    if good == NO_MORE:
        return None if taken else refusals.EMPTY_BUNDLE
    if proposal.give[good] or proposal.take[good]:
        return refusals.GOOD_REPEATED
    if taken >= state.config.numbers.bundle:
        return refusals.BUNDLE_FULL
    if _export(state, proposal) not in (NONE, good):
        return refusals.NEUTRAL_TERMS
    needs_timber = proposal.route == constants.BY_TIMBER and not proposal.give[TIMBER]
    return refusals.TIMBER_ALONE if needs_timber and good != TIMBER else None


def _broker_refusal(state: HelheimState, proposal: ProposedTerms, nation: int) -> Reason | None:
    if nation == state.keys.nobody:
        return None
    if proposal.partner >= NEUTRAL:
        return refusals.NEUTRAL_TERMS
    broker = state.party(nation)
    if broker == proposal.partner or not is_partner(state, proposal.seat, broker):
        return refusals.NOT_A_BROKER
    if not state.powers[broker].is_merchant:
        return refusals.NOT_A_BROKER
    return refusals.BROKERED_ONCE if state.powers[proposal.seat].this_round.was_brokered else None


PROPOSE: Final = Propose([TERMS, PARTNER], 2)
