"""Guesses afresh at all that a viewer cannot know (§12), from what it does know."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.rules import log, routes, words
from meadhall.games.helheim.rules.mobilization import action_points
from meadhall.games.helheim.rules.pieces import Agreement, Army, Card, Offer, Ship
from meadhall.games.helheim.rules.powers import Dealings
from meadhall.games.helheim.rules.sight import lands_in_sight, zones_in_sight
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.rules.territory import needs_garrison
from meadhall.games.helheim.rules.words import ALL_GOODS, NEUTRAL, NONE, only
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.chance import below


def redeal(state: HelheimState, viewer: int | None, rng: Random) -> None:
    """While chance is awaited, forces and agreements stay as they are: the dice are for them."""
    if state.over or not state.plot:
        return
    fog = Fog(state, NONE if viewer is None else viewer, rng)
    is_gm, is_asking = viewer == state.rules.gm, len(state.waiting) > 0
    if is_asking:
        fog.dealings()
    if not is_gm:
        state.corrections = ()
        fog.plot()
        fog.stocks()
    if is_asking and not is_gm:
        fog.yields()
        fog.armies()
        fog.ships()
        fog.agreements()
        fog.stabilities()


@final
class Fog:
    """A card of this round is still true in Diplomacy, so a guess agrees with it."""

    def __init__(self, state: HelheimState, viewer: int, rng: Random) -> None:
        self._state: Final = state
        self._viewer: Final = viewer
        self._rng: Final = rng
        self._others: Final = [seat for seat in range(state.rules.seats) if seat != viewer]
        self._cards: Final[tuple[Card, ...]] = () if viewer == NONE else state.powers[viewer].cards

    def _between(self, least: int, most: int) -> int:
        return least + below(most - least + 1, self._rng)

    def _pick(self, values: list[int]) -> int:
        return values[below(len(values), self._rng)]

    def _news(self, kind: int, subject: int) -> Card | None:
        """This round's card of this kind, on this subject or (NONE) on any."""
        for card in self._cards:
            if (
                card.round == self._state.round
                and card.kind == kind
                and subject in (NONE, card.subject)
            ):
                return card
        return None

    def plot(self) -> None:
        state, ranges = self._state, self._state.rules.ciaro.plots
        ruled_out = [card.subject for card in self._cards if card.kind == words.DESIGN]
        held = state.powers[state.rules.gm].lands.bit_count() if state.waiting else 0
        possible = [
            [agenda for agenda in ranges[words.AGENDA] if agenda not in ruled_out],
            list(ranges[words.WAR_ROUND]),
            [last for last in ranges[words.LAST_ROUND] if last >= state.round],
            [target for target in ranges[words.TARGET] if target > held] or [held + 1],
        ]
        state.plot = tuple([self._pick(values) for values in possible[: len(state.plot)]])
        if state.mark != NONE:
            omen = self._news(words.OMEN, NONE)
            players = [seat for seat in sorted(state.alive()) if seat != state.rules.gm]
            state.mark = self._pick(players) if omen is None else omen.subject

    def stocks(self) -> None:
        state = self._state
        for seat in self._others:
            power, card = state.powers[seat], self._news(words.LEDGER, seat)
            outfit = state.rules.ciaro.outfit if seat == state.rules.gm else state.rules.outfit
            for good in range(ALL_GOODS):
                if not state.round:
                    power.stock[good] = outfit.goods[good]
                elif card is not None:
                    power.stock[good] = card.facts[good]
                else:
                    power.stock[good] = self._between(
                        0, outfit.goods[good] + power.lands.bit_count()
                    )

    def dealings(self) -> None:
        """Not even the Game Master sees the others' offers, cards or drafts."""
        state, viewer = self._state, self._viewer
        is_gm = viewer == state.rules.gm
        for seat in self._others:
            power, known = state.powers[seat], state.powers[seat].dealings
            power.dealings, power.cards, power.surveyed = Dealings(), (), power.lands
            if is_gm:
                power.dealings.ledger, power.dealings.action_points = (
                    known.ledger,
                    known.action_points,
                )
        own = [offer for offer in state.offers if viewer != NONE and offer.numbers[viewer]]
        state.offers = tuple([self._renumbered(offer) for offer in own])
        state.busy_neutrals = 0
        for deal in state.agreements:
            if deal.second >= NEUTRAL and (is_gm or deal.first == viewer):
                state.busy_neutrals |= 1 << (deal.second - NEUTRAL)
        if state.readings:
            state.readings = [one if n == viewer else None for n, one in enumerate(state.readings)]
        state.moments = 0

    def _renumbered(self, offer: Offer) -> Offer:
        numbers = list(offer.numbers)
        for seat in self._others:
            if numbers[seat]:
                self._state.powers[seat].dealings.inbox += 1
                numbers[seat] = self._state.powers[seat].dealings.inbox
        return Offer(offer.proposer, offer.deal, offer.dissolves, offer.awaited, tuple(numbers))

    def stabilities(self) -> None:
        state, usual = self._state, self._state.rules.numbers.stability
        for seat in self._others:
            power, card = state.powers[seat], self._news(words.COURT, seat)
            guess = self._between(2, words.MOST_STABILITY) if state.round > 1 else usual
            power.stability = guess if card is None else card.facts[0]
            if state.phase == words.MOBILIZATION:
                power.dealings.action_points = action_points(state, seat)

    def yields(self) -> None:
        """Nations that look alike, by export or as merchants, may have each other's yields."""
        state = self._state
        if not state.rules.shuffle_yields:
            return
        known = 0 if self._viewer == NONE else state.powers[self._viewer].surveyed
        alike: dict[int, list[int]] = {}
        for number, nation in enumerate(state.atlas.nations):
            if number != state.rules.ciaro.nation and not known & set_of(nation.lands):
                party, export = state.party(number), routes.staple(state.yield_of(nation.home))
                is_merchant = export == words.LUXURY
                alike.setdefault(export if party >= NEUTRAL else -1 - is_merchant, []).append(
                    number
                )
        sources = list(state.sources)
        for nations in alike.values():
            pool = sorted([sources[number] for number in nations])
            for number in nations:
                sources[number] = pool.pop(below(len(pool), self._rng))
        state.sources = tuple(sources)

    def armies(self) -> None:
        state, world, viewer = self._state, self._state.world, self._viewer
        seen = 0 if viewer == NONE else lands_in_sight(state, viewer)
        for land, armies in enumerate(world.armies):
            host = world.control[land]
            if has(seen, land):
                if armies:
                    world.set_armies(
                        land, [a if a.seat == viewer else Army(a.seat, a.kind) for a in armies]
                    )
                continue
            card = self._news(words.MUSTER, land)
            if card is not None:
                facts = card.facts
                world.set_armies(
                    land, [Army(facts[n], facts[n + 1]) for n in range(0, len(facts), 2)]
                )
            elif host == NONE:
                world.armies[land] = ()
            else:
                most = 3 + (state.round // 2 if host == state.rules.gm else 0)
                count = self._between(int(needs_garrison(state, land)), most)
                world.armies[land] = tuple([Army(host, words.INFANTRY) for _ in range(count)])

    def ships(self) -> None:
        """Out of sight, a holder or a blockader has ships there, and a Port may have one."""
        state, world, atlas = self._state, self._state.world, self._state.atlas
        seen = [] if self._viewer == NONE else zones_in_sight(state, self._viewer)
        for berth in range(atlas.size, atlas.places):
            if atlas.zone_of(berth) in seen:
                if world.ships[berth]:
                    world.set_ships(berth, [self._as_seen(ship) for ship in world.ships[berth]])
                continue
            card = self._news(words.SAILS, berth)
            if card is not None:
                facts = card.facts
                world.set_ships(
                    berth, [Ship(facts[n], facts[n + 1]) for n in range(0, len(facts), 2)]
                )
            else:
                owners = self._owners(berth)
                world.set_ships(
                    berth, [Ship(s, self._between(words.GALLEY, words.WARSHIP)) for s in owners]
                )

    def _as_seen(self, ship: Ship) -> Ship:
        return ship if ship.seat == self._viewer else Ship(ship.seat, ship.kind)

    def _owners(self, berth: int) -> list[int]:
        world, atlas = self._state.world, self._state.atlas
        if atlas.is_zone(berth):
            holder, blockaders = world.control[berth], members(world.blockaders[berth])
            return blockaders * 2 + ([] if holder == NONE or holder in blockaders else [holder])
        land = atlas.port_land(berth)
        is_used = has(world.ports, land) and world.control[land] != NONE and self._state.round > 1
        return [world.control[land]] if is_used and not below(4, self._rng) else []

    def agreements(self) -> None:
        """Of others' private agreements only the convoys in sight are kept, with other goods."""
        state, viewer = self._state, self._viewer
        known = [
            deal
            for deal in state.agreements
            if log.is_public(deal) or (viewer != NONE and has(log.insiders(state, deal), viewer))
        ]
        is_watching = viewer != NONE and state.phase == words.CONVOYS
        for deal in routes.convoys(state, viewer) if is_watching else []:
            if deal not in known:
                goods = only(self._between(0, 2), 1), only(self._between(3, 4), 1)
                parties, zones = (deal.first, deal.second), deal.zones
                known.append(
                    Agreement(
                        deal.kind,
                        parties[0],
                        parties[1],
                        goods,
                        deal.route,
                        zones,
                        state.round,
                        NONE,
                    )
                )
        state.agreements = tuple(known)
