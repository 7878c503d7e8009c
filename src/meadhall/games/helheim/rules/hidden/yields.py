"""Resamples shuffled yields, from what a viewer has surveyed and what is public (§12).

A nation's source is the nation whose printed yields it has.
"""

from typing import Final, final

from meadhall.games.helheim.model.constants import LUXURY, NONE
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.hidden.evidence import Evidence
from meadhall.kernel.bitsets import has, members

# How many assignments, and swaps in each, are tried in search of one that has the right merchants.
_ATTEMPTS: Final = 10
_SWAPS: Final = 20


def resample_yields(state: HelheimState, evidence: Evidence) -> None:
    """Assign the nations new sources that agree with what the viewer knows."""
    if not state.config.shuffle_yields:
        return
    count, ciaro = len(state.map.nations), state.config.ciaro.nation
    sources = [nation for nation in range(count) if nation != ciaro]
    if len(state.sources) < count:
        # Nobody sees any until all are dealt.
        dealt = range(len(state.sources))
        state.sources = tuple([n if n == ciaro else evidence.take(sources) for n in dealt])
    elif evidence.viewer != state.config.gm:
        for _ in range(_ATTEMPTS):
            assignment = _YieldAssignment(state, evidence, evidence.shuffled(sources))
            assignment.match()
            if assignment.fit_merchants():
                return


@final
class _YieldAssignment:
    """One attempt to assign sources to nations, by bipartite matching and then local swaps."""

    def __init__(self, state: HelheimState, evidence: Evidence, pool: list[int]) -> None:
        game_map, ciaro = state.map, state.config.ciaro.nation
        self._state: Final = state
        self._evidence: Final = evidence
        self._printed: Final = [
            [game_map.yields[land] for land in n.lands] for n in game_map.nations
        ]
        self._exports: Final = [
            trade_routes.main_export(game_map.yields[n.home]) for n in game_map.nations
        ]
        # For each nation, the sources that it could have; and for each source, who has it so far.
        self._fitting: Final = [
            [ciaro] if nation == ciaro else self._possible(nation, pool)
            for nation in range(len(game_map.nations))
        ]
        self._takers: Final = [NONE] * len(game_map.nations)

    def _possible(self, nation: int, sources: list[int]) -> list[int]:
        """Filter sources to those that agree with a nation's known yields and export."""
        state, viewer = self._state, self._evidence.viewer
        known = 0 if viewer == NONE else state.powers[viewer].surveyed
        for rank, land in enumerate(state.map.nations[nation].lands):
            if has(known, land):
                yields = state.yield_of(land)
                sources = [each for each in sources if self._printed[each][rank] == yields]
        # Exports are shown from the first roll of Ĉiaro's secrets on.
        export = trade_routes.export_of(state, nation) if state.plot else NONE
        return sources if export == NONE else [s for s in sources if self._exports[s] == export]

    def match(self) -> None:
        """Give each nation a source of its own that fits it."""
        nations = list(range(len(self._takers)))
        for nation in self._evidence.shuffled(nations):
            self._assign(nation, [])
        self._state.sources = tuple([self._takers.index(nation) for nation in nations])

    def _assign(self, nation: int, tried: list[int]) -> bool:
        """Find an augmenting path: take a free source, or reassign the nation that has one."""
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

    def fit_merchants(self) -> bool:
        """Swap sources until the right powers are Merchant Powers. Return False on failure."""
        state = self._state
        for _ in range(_SWAPS):
            seat = self._inconsistent_seat()
            if seat == NONE:
                return True
            land = self._evidence.pick(members(state.powers[seat].lands))
            nation, sources = state.map.nation_of[land], list(state.sources)
            partners = self._better_sources(land, state.powers[seat].is_merchant)
            if partners:
                other = sources.index(self._evidence.pick(partners))
                sources[nation], sources[other] = sources[other], sources[nation]
                state.sources = tuple(sources)
        return False

    def _inconsistent_seat(self) -> int:
        """Find a seat whose sampled Luxury contradicts its Merchant status, or NONE."""
        state, enough = self._state, self._state.config.numbers.merchant_luxury
        for seat, power in enumerate(state.powers):
            if power.is_merchant != (state.income(seat, LUXURY) >= enough):
                return seat
        return NONE

    def _better_sources(self, land: int, wants_more: bool) -> list[int]:
        """List the sources that the land's nation can swap for more Luxury, or for less."""
        state, nation = self._state, self._state.map.nation_of[land]
        rank, own = state.map.nations[nation].lands.index(land), state.sources[nation]
        luxury, sign = self._printed[own][rank][LUXURY], 1 if wants_more else -1
        return [
            source
            for source in self._fitting[nation]
            if (self._printed[source][rank][LUXURY] - luxury) * sign > 0
            and own in self._fitting[state.sources.index(source)]
        ]
