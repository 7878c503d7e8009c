"""Resamples all that a viewer cannot know, in agreement with what it does know (§12)."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, FOOD, NEUTRAL, NONE, only
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.model.powers import RoundRecord
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import initial_plan
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import shortfall
from meadhall.games.helheim.rules.economy.resources import production
from meadhall.games.helheim.rules.hidden import pending_chance
from meadhall.games.helheim.rules.hidden.evidence import Evidence
from meadhall.games.helheim.rules.hidden.forces import resample_forces
from meadhall.games.helheim.rules.hidden.yields import resample_yields
from meadhall.games.helheim.rules.orders.mobilization import action_points
from meadhall.games.helheim.rules.rounds import mark_of
from meadhall.kernel.bitsets import has


def redeal(state: HelheimState, viewer: int | None, rng: Random) -> None:
    """Determinize the state in place for this viewer."""
    if state.over:
        return
    evidence = Evidence(state, NONE if viewer is None else viewer, rng)
    if not state.round and not state.powers[state.config.gm].lands:
        resample_yields(state, evidence)  # Until the map is settled, nothing else is secret.
        return
    secrets = _SecretSampler(state, evidence)
    pending_chance.forget_unseen(state, evidence.viewer)
    secrets.round_records()
    if viewer != state.config.gm:
        state.corrections = ()
        secrets.plot()
        resample_yields(state, evidence)
        resample_forces(state, evidence)
        pending_chance.refit_battle(state, evidence.viewer)
        secrets.agreements()
        secrets.stabilities()
        secrets.stocks()
    elif len(state.plot) < len(constants.PLOT):
        secrets.plot()  # The Game Master is shown none of it until it is all rolled.
    pending_chance.resample_card(state, evidence)


@final
class _SecretSampler:
    """Resamples the secrets that are not on the map. Each method replaces one kind."""

    def __init__(self, state: HelheimState, evidence: Evidence) -> None:
        self._state: Final = state
        self._evidence: Final = evidence
        self._viewer: Final = evidence.viewer
        self._others: Final = [
            seat for seat in range(state.config.seats) if seat != evidence.viewer
        ]

    def plot(self) -> None:
        """Resample Ĉiaro's agenda, clock and mark."""
        state, evidence, ranges = self._state, self._evidence, self._state.config.ciaro.plots
        ruled_out = [card.subject for card in evidence.cards if card.kind == constants.DESIGN]
        agendas = [agenda for agenda in ranges[constants.AGENDA] if agenda not in ruled_out]
        omen = evidence.fresh_card(constants.OMEN, NONE)
        if omen is not None:
            agendas = [each for each in agendas if mark_of(state, each) == omen.subject] or agendas
        held = 0 if evidence.have_units_moved else state.powers[state.config.gm].lands.bit_count()
        possible = [
            agendas,
            list(ranges[constants.WAR_ROUND]),
            [last for last in ranges[constants.LAST_ROUND] if last >= state.round],
            [target for target in ranges[constants.TARGET] if target > held] or [held + 1],
        ]
        state.plot = tuple([evidence.pick(values) for values in possible[: len(state.plot)]])
        if state.mark != NONE:
            players = sorted(state.players())
            state.mark = evidence.pick(players) if omen is None else omen.subject

    def stocks(self) -> None:
        """Resample the others' stocks.

        A stock that was known as the round began has since had its income, and fed its units.
        """
        state = self._state
        for seat in self._others:
            power, card = state.powers[seat], self._evidence.fresh_card(constants.LEDGER, seat)
            start_forces = (
                state.config.ciaro.start_forces
                if seat == state.config.gm
                else state.config.start_forces
            )
            known = start_forces.goods if card is None else card.facts
            is_known = card is not None or state.round <= 1
            if not is_known or (state.phase > constants.DIPLOMACY and not state.waiting):
                size = power.lands.bit_count()
                power.stock[:] = [
                    self._evidence.between(0, most + size) for most in start_forces.goods
                ]
                continue
            income = (
                production(state, seat) if state.phase > constants.DIPLOMACY else constants.NOTHING
            )
            power.stock[:] = [known[good] + income[good] for good in range(ALL_GOODS)]
            if state.phase == constants.MOBILIZATION:
                plan = initial_plan(state, seat)
                power.stock[FOOD] -= len(plan.armies) + len(plan.ships) - shortfall(plan)

    def round_records(self) -> None:
        """Forget the others' offers, cards and drafts, which not even the Game Master sees."""
        state, viewer = self._state, self._viewer
        is_gm = viewer == state.config.gm
        for seat in self._others:
            power, known = state.powers[seat], state.powers[seat].this_round
            power.this_round, power.cards, power.surveyed = RoundRecord(), (), power.lands
            if is_gm:
                power.this_round.ledger = known.ledger
                power.this_round.action_points = known.action_points
            else:
                power.takes_defaults = False
        own = [offer for offer in state.offers if viewer != NONE and offer.numbers[viewer]]
        state.offers = tuple([self._renumbered(offer) for offer in own])
        state.busy_neutrals = 0
        for agreement in state.agreements:
            if agreement.second >= NEUTRAL and (is_gm or agreement.first == viewer):
                state.busy_neutrals |= 1 << (agreement.second - NEUTRAL)
        if state.parsed_drafts:
            state.parsed_drafts = [
                one if n == viewer else None for n, one in enumerate(state.parsed_drafts)
            ]

    def _renumbered(self, offer: Offer) -> Offer:
        numbers = list(offer.numbers)
        for seat in self._others:
            # The viewer is not told that it has lapsed for one who is awaited.
            if numbers[seat] or has(offer.awaited, seat):
                self._state.powers[seat].this_round.offers_seen += 1
                numbers[seat] = self._state.powers[seat].this_round.offers_seen
        return Offer(
            offer.proposer, offer.agreement, offer.dissolves, offer.awaited, tuple(numbers)
        )

    def stabilities(self) -> None:
        """Resample the others' Stability, and their Action Points with it."""
        state, usual = self._state, self._state.config.numbers.stability
        for seat in self._others:
            power, card = state.powers[seat], self._evidence.fresh_card(constants.COURT, seat)
            guess = (
                self._evidence.between(2, constants.MOST_STABILITY) if state.round > 1 else usual
            )
            power.stability = guess if card is None else card.facts[0]
            if state.phase == constants.MOBILIZATION:
                power.this_round.action_points = action_points(state, seat)

    def agreements(self) -> None:
        """Forget the others' private agreements, but for convoys in sight, which get new goods."""
        state, viewer = self._state, self._viewer
        known = [
            agreement
            for agreement in state.agreements
            if agreement.is_public() or (viewer != NONE and has(state.insiders(agreement), viewer))
        ]
        guessed = [
            self._with_random_goods(agreement)
            for agreement in self._convoys()
            if agreement not in known
        ]
        state.agreements = tuple(known + guessed)

    def _convoys(self) -> list[Agreement]:
        """List the convoys that the viewer knows: those on offer, and later those it intercepts."""
        state = self._state
        if self._viewer == NONE or state.phase != constants.CONVOYS:
            return []
        if state.waiting:
            return trade_routes.convoys(state, self._viewer)
        targeted = [state.agreement(constants.TRADE, each[1], each[2]) for each in state.attempts]
        return [
            one for n, one in enumerate(targeted) if one is not None and one not in targeted[:n]
        ]

    def _with_random_goods(self, agreement: Agreement) -> Agreement:
        given = only(self._evidence.between(constants.FOOD, constants.STONE), 1)
        taken = only(self._evidence.between(constants.TIMBER, constants.LUXURY), 1)
        first, second, now = agreement.first, agreement.second, self._state.round
        return Agreement(
            agreement.kind,
            first,
            second,
            (given, taken),
            agreement.route,
            agreement.zones,
            now,
            NONE,
        )
