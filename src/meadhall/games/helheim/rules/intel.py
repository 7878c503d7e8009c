"""Intel Cards (§10): true snapshots, which are dated and never updated."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import CARDS, NONE
from meadhall.games.helheim.model.pieces import Card
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.sight import lands_in_sight, zones_in_sight
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.chance import Chance
from meadhall.kernel.steps import Fate

_KIND_KEYS: Final = tuple([f"card:{kind}" for kind in CARDS])


def subjects(state: HelheimState, seat: int, kind: int) -> list[int]:
    """List what a card of this kind could be about."""
    world = state.world
    if kind == constants.MUSTER:
        seen = lands_in_sight(state, seat)
        return [land for land, armies in enumerate(world.armies) if armies and not has(seen, land)]
    if kind == constants.SAILS:
        seas = zones_in_sight(state, seat)
        return [zone for zone in state.map.zones if world.ships[zone] and zone not in seas]
    if kind in (constants.LEDGER, constants.COURT):
        return sorted([other for other in state.alive() if other != seat])
    if kind == constants.SURVEY:
        return _to_survey(state, seat)
    if kind == constants.DESIGN:
        return [agenda for agenda in range(3) if agenda != state.plot[constants.AGENDA]]
    return [state.config.gm] if kind == constants.HOST else [state.mark]


def _to_survey(state: HelheimState, seat: int) -> list[int]:
    """List the nations to survey: unknown neighbours, or else any that are unknown, or else all."""
    power, nations = state.powers[seat], state.map.nations
    others = [n for n in range(len(nations)) if n not in (power.nation, state.config.ciaro.nation)]
    unknown = [n for n in others if set_of(nations[n].lands) & ~power.surveyed]
    around = state.map.around(power.lands)
    return [n for n in unknown if set_of(nations[n].lands) & around] or unknown or others


def make_card(state: HelheimState, kind: int, subject: int) -> Card:
    """Create the card that would be drawn now."""
    facts: list[int] = []
    if kind == constants.MUSTER:
        for army in state.world.armies[subject]:
            facts.extend([army.seat, army.kind])
    elif kind == constants.SAILS:
        for ship in state.world.ships[subject]:
            facts.extend([ship.seat, ship.kind])
    elif kind == constants.LEDGER:
        facts.extend(state.powers[subject].stock)
    elif kind == constants.SURVEY:
        for land in state.map.nations[subject].lands:
            facts.extend(state.yield_of(land))
    elif kind == constants.HOST:
        facts = _host_facts(state)
    elif kind == constants.COURT:
        facts.append(state.powers[subject].stability)
        for agreement in state.agreements:
            if agreement.binds(subject) and not agreement.is_public():
                facts.extend([agreement.kind, agreement.partner(subject)])
    return Card(kind, state.round, subject, tuple(facts))


def _host_facts(state: HelheimState) -> list[int]:
    """Return a Host card's facts: Ĉiaro's armies, its ships, and where its largest stack is."""
    gm, world = state.config.gm, state.world
    stacks = [world.garrison(land, gm) for land in range(state.map.size)]
    ships = [ship for berth in world.ships for ship in berth if ship.seat == gm]
    armies: int = sum(stacks) + sum([len(ship.cargo) for ship in ships])
    return [armies, len(ships), stacks.index(max(stacks)) if max(stacks) else NONE]


def give_card(state: HelheimState, seat: int, card: Card, giver: int) -> None:
    """Add a card to a seat's hand. `giver` is NONE for a draw; a shared duplicate is dropped."""
    power = state.powers[seat]
    if giver == NONE or not any([held.is_same_as(card) for held in power.cards]):  # noqa: C419
        power.cards += (card,)
    if card.kind == constants.SURVEY:
        power.surveyed |= set_of(state.map.nations[card.subject].lands)
    log.card_gained(state, seat, card, giver)


@final
class DrawCard(Fate[HelheimState]):
    """Draws an Intel Card. Chance is asked twice: for a kind, and then for a subject."""

    NAME: ClassVar[str] = "draw-card"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def request(self, state: HelheimState) -> Chance | None:
        if state.drawing != NONE:
            about = tuple(subjects(state, self.seat, state.drawing))
            return Chance("intel subject", self.seat, about, state.keys.subjects)
        # Every other kind always has a subject.
        impossible = [
            k for k in (constants.MUSTER, constants.SAILS) if not subjects(state, self.seat, k)
        ]
        kinds = tuple([kind for kind in state.config.intel if kind not in impossible])
        return Chance("intel card", self.seat, kinds, _KIND_KEYS) if kinds else None

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.count_reveal()
        if state.drawing == NONE:
            state.drawing = outcome
            state.push(self)
            return
        kind, state.drawing = state.drawing, NONE
        give_card(state, self.seat, make_card(state, kind, outcome), NONE)
