"""What every heuristic reads: one seat's plan so far, and the map as that seat sees it."""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ARMY_KINDS, NONE
from meadhall.games.helheim.model.keys import MOST_CHOICES
from meadhall.games.helheim.model.pieces import Offer
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy.actions import ACCEPT, DECLINE
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb
from meadhall.games.helheim.rules.economy.resources import production
from meadhall.games.helheim.rules.orders.land import MARCH
from meadhall.games.helheim.rules.sight import lands_in_sight
from meadhall.kernel.bitsets import has, members


@final
class Intent:
    """A complete action that a bot wants to make.

    It is worked out again at each pick, so it must not depend on resampled secrets.
    """

    def __init__(self, verb: PlanVerb, args: list[int]) -> None:
        self.verb: Final = verb
        self.args: Final = args


@final
class BotContext:
    """A seat's plan, with the totals and queries that the heuristics share."""

    def __init__(self, state: HelheimState, plan: Plan) -> None:
        self.state: Final = state
        self.plan: Final = plan
        self.seat: Final = plan.seat
        self.gm: Final = state.config.gm
        self.map: Final = state.map
        self.world: Final = state.world
        self.power: Final = state.powers[plan.seat]
        self.lands: Final = members(self.power.lands)
        self.income: Final = production(state, plan.seat)
        # By territory: the armies that can still march, and all that will be there.
        self.free: Final = [0] * state.map.size
        self.staying: Final = [0] * state.map.size
        self.upkeep: Final = plan.upkeep()
        for army_plan in plan.armies:
            if army_plan.at >= 0:
                self.staying[army_plan.at] += 1
                self.free[army_plan.at] += int(army_plan.can_march)
        self._seen = NONE

    def if_legal(self, verb: PlanVerb, args: list[int]) -> Intent | None:
        """Return this action as an intent, or None if it is illegal."""
        state, plan = self.state, self.plan
        if verb.why_unavailable(state, plan) is not None:
            return None
        for count, value in enumerate(args):
            slot = verb.slot(state, plan, args[:count])
            if slot is None or verb.refusal(state, plan, args[:count], slot, value) is not None:
                return None
        return Intent(verb, args)

    def sees(self, land: int) -> bool:
        if self._seen == NONE:
            self._seen = lands_in_sight(self.state, self.seat)
        return has(self._seen, land)

    def defence(self, land: int) -> int:
        """Rate a visible territory: others' armies, plus 1 for a Fort or 2 for a Citadel."""
        world = self.world
        return len(world.armies[land]) - world.garrison(land, self.seat) + world.walls[land]

    def march(self, start: int, goal: int, count: int) -> Intent | None:
        return self.if_legal(MARCH, [start, goal] + choose_armies(self.plan.marchers(start), count))

    def offers(self) -> list[Offer]:
        """List the offers that wait for this seat's answer."""
        known = [offer for offer in self.state.offers if offer.numbers[self.seat]]
        return [offer for offer in known if has(offer.awaited, self.seat)]

    def reply(self, offer: Offer, is_liked: bool) -> Intent | None:
        """Accept an offer if it is liked and can be accepted, and otherwise decline it."""
        args = [offer.numbers[self.seat]]
        accepted = self.if_legal(ACCEPT, args) if is_liked else None
        return accepted or self.if_legal(DECLINE, args)

    def has_proposed(self, terms: int, party: int) -> bool:
        return (terms, party) in self.power.this_round.proposals

    def is_bound_to(self, other: int) -> bool:
        """Whether a NAP, an alliance or a tribute stands between the two."""
        tribute = self.state.agreement(constants.TRIBUTE, self.seat, other)
        return has(self.power.pacts, other) or tribute is not None

    def gap(self, one: int, other: int) -> int:
        """Return the fewest marches between the lands of two powers."""
        powers, best = self.state.powers, self.map.size
        theirs = members(powers[other].lands)
        for land in members(powers[one].lands):
            for far in theirs:
                best = min(best, self.map.distance[land][far])
        return best


def choose_armies(available: list[int], count: int) -> list[int]:
    """Choose so many of these armies, or as many as one order can take. Infantry go last."""
    chosen = [0] * ARMY_KINDS
    for kind in (constants.SIEGE, constants.CAVALRY, constants.INFANTRY):
        chosen[kind] = min(available[kind], count, MOST_CHOICES - 1)
        count -= chosen[kind]
    return chosen
