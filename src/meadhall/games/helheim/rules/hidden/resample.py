"""Guesses afresh at all that a viewer cannot know (§12), from what it does know."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, FOOD, NEUTRAL, NONE, only
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.model.powers import Dealings
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import shortfall
from meadhall.games.helheim.rules.economy.resources import production
from meadhall.games.helheim.rules.hidden import pending_chance
from meadhall.games.helheim.rules.hidden.evidence import Guesser
from meadhall.games.helheim.rules.hidden.forces import guess_forces
from meadhall.games.helheim.rules.hidden.yields import guess_yields
from meadhall.games.helheim.rules.orders.mobilization import action_points
from meadhall.games.helheim.rules.orders.plans import muster
from meadhall.games.helheim.rules.rounds import mark_of
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import has


def redeal(state: HelheimState, viewer: int | None, rng: Random) -> None:
    if state.over:
        return
    guesser = Guesser(state, NONE if viewer is None else viewer, rng)
    if not state.round and not state.powers[state.rules.gm].lands:
        guess_yields(state, guesser)  # Until the map is settled, nothing else is secret.
        return
    fog = Fog(state, guesser)
    pending_chance.forget_unseen(state, guesser.viewer)
    fog.dealings()
    if viewer != state.rules.gm:
        state.corrections = ()
        fog.plot()
        guess_yields(state, guesser)
        guess_forces(state, guesser)
        pending_chance.refit_battle(state, guesser.viewer)
        fog.agreements()
        fog.stabilities()
        fog.stocks()
    elif len(state.plot) < len(constants.PLOT):
        fog.plot()  # The Game Master is shown none of it until it is all rolled.
    pending_chance.guess_card(state, guesser)


@final
class Fog:
    def __init__(self, state: HelheimState, guesser: Guesser) -> None:
        self._state: Final = state
        self._guesser: Final = guesser
        self._viewer: Final = guesser.viewer
        self._others: Final = [seat for seat in range(state.rules.seats) if seat != guesser.viewer]

    def plot(self) -> None:
        state, guesser, ranges = self._state, self._guesser, self._state.rules.ciaro.plots
        ruled_out = [card.subject for card in guesser.cards if card.kind == constants.DESIGN]
        agendas = [agenda for agenda in ranges[constants.AGENDA] if agenda not in ruled_out]
        omen = guesser.news(constants.OMEN, NONE)
        if omen is not None:
            agendas = [each for each in agendas if mark_of(state, each) == omen.subject] or agendas
        held = 0 if guesser.have_units_moved else state.powers[state.rules.gm].lands.bit_count()
        possible = [
            agendas,
            list(ranges[constants.WAR_ROUND]),
            [last for last in ranges[constants.LAST_ROUND] if last >= state.round],
            [target for target in ranges[constants.TARGET] if target > held] or [held + 1],
        ]
        state.plot = tuple([guesser.pick(values) for values in possible[: len(state.plot)]])
        if state.mark != NONE:
            players = sorted(state.players())
            state.mark = guesser.pick(players) if omen is None else omen.subject

    def stocks(self) -> None:
        """A stock that was known as the round began has since had its income, and fed its units."""
        state = self._state
        for seat in self._others:
            power, card = state.powers[seat], self._guesser.news(constants.LEDGER, seat)
            outfit = state.rules.ciaro.outfit if seat == state.rules.gm else state.rules.outfit
            known = outfit.goods if card is None else card.facts
            is_known = card is not None or state.round <= 1
            if not is_known or (state.phase > constants.DIPLOMACY and not state.waiting):
                size = power.lands.bit_count()
                power.stock[:] = [self._guesser.between(0, most + size) for most in outfit.goods]
                continue
            income = (
                production(state, seat) if state.phase > constants.DIPLOMACY else constants.NOTHING
            )
            power.stock[:] = [known[good] + income[good] for good in range(ALL_GOODS)]
            if state.phase == constants.MOBILIZATION:
                plan = muster(state, seat)
                power.stock[FOOD] -= len(plan.troops) + len(plan.vessels) - shortfall(plan)

    def dealings(self) -> None:
        """Not even the Game Master sees the others' offers, cards or drafts."""
        state, viewer = self._state, self._viewer
        is_gm = viewer == state.rules.gm
        for seat in self._others:
            power, known = state.powers[seat], state.powers[seat].dealings
            power.dealings, power.cards, power.surveyed = Dealings(), (), power.lands
            if is_gm:
                power.dealings.ledger = known.ledger
                power.dealings.action_points = known.action_points
            else:
                power.takes_defaults = False
        own = [offer for offer in state.offers if viewer != NONE and offer.numbers[viewer]]
        state.offers = tuple([self._renumbered(offer) for offer in own])
        state.busy_neutrals = 0
        for deal in state.agreements:
            if deal.second >= NEUTRAL and (is_gm or deal.first == viewer):
                state.busy_neutrals |= 1 << (deal.second - NEUTRAL)
        if state.readings:
            state.readings = [one if n == viewer else None for n, one in enumerate(state.readings)]

    def _renumbered(self, offer: Offer) -> Offer:
        numbers = list(offer.numbers)
        for seat in self._others:
            # The viewer is not told that it has lapsed for one who is awaited.
            if numbers[seat] or has(offer.awaited, seat):
                self._state.powers[seat].dealings.inbox += 1
                numbers[seat] = self._state.powers[seat].dealings.inbox
        return Offer(offer.proposer, offer.deal, offer.dissolves, offer.awaited, tuple(numbers))

    def stabilities(self) -> None:
        state, usual = self._state, self._state.rules.numbers.stability
        for seat in self._others:
            power, card = state.powers[seat], self._guesser.news(constants.COURT, seat)
            guess = self._guesser.between(2, constants.MOST_STABILITY) if state.round > 1 else usual
            power.stability = guess if card is None else card.facts[0]
            if state.phase == constants.MOBILIZATION:
                power.dealings.action_points = action_points(state, seat)

    def agreements(self) -> None:
        """Of others' private agreements only the convoys in sight are kept, with other goods."""
        state, viewer = self._state, self._viewer
        known = [
            deal
            for deal in state.agreements
            if log.is_public(deal) or (viewer != NONE and has(log.insiders(state, deal), viewer))
        ]
        guessed = [self._reloaded(deal) for deal in self._convoys() if deal not in known]
        state.agreements = tuple(known + guessed)

    def _convoys(self) -> list[Agreement]:
        """Those that the viewer sees while it is asked, and then those that it has gone after."""
        state = self._state
        if self._viewer == NONE or state.phase != constants.CONVOYS:
            return []
        if state.waiting:
            return trade_routes.convoys(state, self._viewer)
        chased = [state.agreement(constants.TRADE, each[1], each[2]) for each in state.attempts]
        return [one for n, one in enumerate(chased) if one is not None and one not in chased[:n]]

    def _reloaded(self, deal: Agreement) -> Agreement:
        given = only(self._guesser.between(constants.FOOD, constants.STONE), 1)
        taken = only(self._guesser.between(constants.TIMBER, constants.LUXURY), 1)
        first, second, now = deal.first, deal.second, self._state.round
        return Agreement(
            deal.kind, first, second, (given, taken), deal.route, deal.zones, now, NONE
        )
