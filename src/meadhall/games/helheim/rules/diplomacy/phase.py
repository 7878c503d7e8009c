"""The Diplomacy phase (§6), in which each action takes effect as it arrives."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy import offers
from meadhall.games.helheim.rules.diplomacy.actions import (
    DECLINE,
    DEFAULTS,
    DIPLOMACY_VERBS,
    GIFT,
    WITHDRAW,
)
from meadhall.games.helheim.rules.drafting.parser import DraftParser, ParsedDraft, PickOrderPart
from meadhall.games.helheim.rules.drafting.phase import OTHERS_DECIDE
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.territory import evict_ships
from meadhall.games.helheim.text import log
from meadhall.kernel.draft import EMPTY_DRAFT, Draft
from meadhall.kernel.hidden.zones import EVERYONE, viewer_bit
from meadhall.kernel.simultaneous import Concurrent
from meadhall.kernel.steps import Choice

# These change private facts that the Game Master sees, and are not in his log.
_SHOWN_TO_GM: Final[list[PlanVerb]] = [GIFT, BUY, CONVERT, DEFAULTS]


@final
class _DiplomacyParser(DraftParser):
    """Carries out each action as soon as it is complete.

    A draft holds only the action that is under way, and a plan's stock is the real one.
    """

    def new_plan(self, state: HelheimState, seat: int) -> Plan:
        return Plan(seat, state.powers[seat].stock, 0)

    def read(self, state: HelheimState, seat: int) -> ParsedDraft:
        """Parse the seat's draft, without caching it: the plan shares this state's stock."""
        picks, plan = state.draft(seat).picks, self.new_plan(state, seat)
        if not picks:
            return ParsedDraft(picks, plan, None, [])
        args = [state.keys.value(option) for option in picks[1:]]
        return ParsedDraft(picks, plan, self.verb(picks[0]), args)

    def actions(self, state: HelheimState, plan: Plan) -> int:
        return state.powers[plan.seat].this_round.actions

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        draft = (
            EMPTY_DRAFT if option == state.keys.cancel else super().extended(state, seat, option)
        )
        state.parsed_drafts = []
        return draft

    def complete(self, state: HelheimState, parsed: ParsedDraft, verb: PlanVerb) -> ParsedDraft:
        seat = parsed.plan.seat
        state.set_draft(seat, EMPTY_DRAFT)
        state.powers[seat].this_round.actions += 1
        # Dropping an offer leaves the others as they are, so whoever does it learns nothing.
        is_dropping = verb is DECLINE or verb is WITHDRAW
        state.count_reveal(EVERYONE ^ viewer_bit(seat) if is_dropping else EVERYONE)
        verb.apply(state, parsed.plan, parsed.args)
        if state.journal is not None and (verb is BUY or verb is CONVERT):
            log.note(state, "market", seat, f"{verb.describe(state, parsed.plan, parsed.args)}.")
        if verb in _SHOWN_TO_GM:
            state.mark_changed(viewer_bit(state.config.gm))
        if not is_dropping:
            offers.lapse_unsignable(state)
        return ParsedDraft((), parsed.plan, None, [])


_PARSER: Final = _DiplomacyParser(
    "Make offers, answer them and use the market, until you are ready.", DIPLOMACY_VERBS
)


@final
class Diplomacy(Concurrent[HelheimState]):
    """The open phase in which all the powers negotiate, until all are ready."""

    NAME: ClassVar[str] = "diplomacy"

    def ask(self, seat: int) -> Choice[HelheimState]:
        return PickOrderPart(seat, _PARSER)

    def notice(self, state: HelheimState) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": OTHERS_DECIDE}

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        return _PARSER.extended(state, seat, option)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        return _PARSER.shortened(state, seat)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        return _PARSER.without(state, seat, entry)

    def close(self, state: HelheimState) -> None:
        state.parsed_drafts = []
        state.count_reveal()
        offers.lapse_all(state)
        evict_ships(state)
