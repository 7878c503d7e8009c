"""Guesses at shuffled yields, from what a viewer has surveyed and from what is public (§12).

A nation's source is the nation whose printed yields it has.
"""

from typing import Final, final

from meadhall.games.helheim.model.constants import LUXURY, NONE
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.hidden.evidence import Guesser
from meadhall.kernel.bitsets import has, members

# How many deals, and swaps in each, are tried in search of one that has the right merchants.
_DEALS: Final = 10
_SWAPS: Final = 20


def guess_yields(state: HelheimState, guesser: Guesser) -> None:
    if not state.rules.shuffle_yields:
        return
    count, ciaro = len(state.atlas.nations), state.rules.ciaro.nation
    sources = [nation for nation in range(count) if nation != ciaro]
    if len(state.sources) < count:
        # Nobody sees any until all are dealt.
        dealt = range(len(state.sources))
        state.sources = tuple([n if n == ciaro else guesser.take(sources) for n in dealt])
    elif guesser.viewer != state.rules.gm:
        for _ in range(_DEALS):
            deal = YieldDeal(state, guesser, guesser.shuffled(sources))
            deal.match()
            if deal.settle_merchants():
                return


@final
class YieldDeal:
    def __init__(self, state: HelheimState, guesser: Guesser, pool: list[int]) -> None:
        atlas, ciaro = state.atlas, state.rules.ciaro.nation
        self._state: Final = state
        self._guesser: Final = guesser
        self._printed: Final = [[atlas.yields[land] for land in n.lands] for n in atlas.nations]
        self._staples: Final = [trade_routes.staple(atlas.yields[n.home]) for n in atlas.nations]
        # For each nation, the sources that it could have; and for each source, who has it so far.
        self._fitting: Final = [
            [ciaro] if nation == ciaro else self._possible(nation, pool)
            for nation in range(len(atlas.nations))
        ]
        self._takers: Final = [NONE] * len(atlas.nations)

    def _possible(self, nation: int, sources: list[int]) -> list[int]:
        state, viewer = self._state, self._guesser.viewer
        known = 0 if viewer == NONE else state.powers[viewer].surveyed
        for rank, land in enumerate(state.atlas.nations[nation].lands):
            if has(known, land):
                yields = state.yield_of(land)
                sources = [each for each in sources if self._printed[each][rank] == yields]
        # Exports are shown from the first roll of Ĉiaro's secrets on.
        export = trade_routes.export_of(state, nation) if state.plot else NONE
        return sources if export == NONE else [s for s in sources if self._staples[s] == export]

    def match(self) -> None:
        """Give each nation a source of its own that fits it."""
        nations = list(range(len(self._takers)))
        for nation in self._guesser.shuffled(nations):
            self._assign(nation, [])
        self._state.sources = tuple([self._takers.index(nation) for nation in nations])

    def _assign(self, nation: int, tried: list[int]) -> bool:
        """One step of bipartite matching: take a free source, or move its taker along."""
        for source in self._fitting[nation]:
            if self._takers[source] == NONE:
                self._takers[source] = nation
                return True
        for source in self._fitting[nation]:
            if source not in tried:
                tried.append(source)
                if self._assign(self._takers[source], tried):
                    self._takers[source] = nation
                    return True
        return False

    def settle_merchants(self) -> bool:
        """Swap sources to give each power the Luxury that its standing shows. False if it fails."""
        state = self._state
        for _ in range(_SWAPS):
            seat = self._misjudged()
            if seat == NONE:
                return True
            land = self._guesser.pick(members(state.powers[seat].lands))
            nation, sources = state.atlas.nation_of[land], list(state.sources)
            partners = self._better_sources(land, state.powers[seat].is_merchant)
            if partners:
                other = sources.index(self._guesser.pick(partners))
                sources[nation], sources[other] = sources[other], sources[nation]
                state.sources = tuple(sources)
        return False

    def _misjudged(self) -> int:
        state, enough = self._state, self._state.rules.numbers.merchant_luxury
        for seat, power in enumerate(state.powers):
            if power.is_merchant != (state.income(seat, LUXURY) >= enough):
                return seat
        return NONE

    def _better_sources(self, land: int, wants_more: bool) -> list[int]:
        """Those that the land's nation can swap for, and that give it more Luxury, or less."""
        state, nation = self._state, self._state.atlas.nation_of[land]
        rank, own = state.atlas.nations[nation].lands.index(land), state.sources[nation]
        luxury, sign = self._printed[own][rank][LUXURY], 1 if wants_more else -1
        return [
            source
            for source in self._fitting[nation]
            if (self._printed[source][rank][LUXURY] - luxury) * sign > 0
            and own in self._fitting[state.sources.index(source)]
        ]
