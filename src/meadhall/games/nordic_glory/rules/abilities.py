"""Abilities that a player activates in the Movement or Rituals phase (R60)."""

from meadhall.games.nordic_glory.model import changes, keys
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.spots import slot_key, slot_words
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import sources
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.script import Ability, Frame, script_of
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.hidden.zones import EVERYONE
from meadhall.kernel.steps import Reason


def _in_play(state: GloryState, seat: int) -> list[tuple[Frame, Ability]]:
    """The seat's abilities for this phase, spent or not, in the order of their options."""
    found: list[tuple[Frame, Ability]] = []
    for source in sources.in_force(state):
        for ability in source.code(state).abilities:
            is_unlocked = sources.is_unlocked(state, source, ability.level)
            if source.seat == seat and ability.phase == state.phase and is_unlocked:
                found.append((source.starting(ability.routine), ability))
    return found[: keys.ABILITY.size]


def _ability_of(state: GloryState, seat: int, option: int) -> tuple[Frame, Ability] | None:
    """The ability that an option names, if the seat has it now."""
    if keys.ABILITY.has(option):
        found, index = _in_play(state, seat), keys.ABILITY.index(option)
        return found[index] if index < len(found) else None
    card = keys.card_in(option)
    if not state.sides[seat].valhalla.has(card):
        return None
    ability = script_of(state.config.cards[card]).valhalla_ability
    if ability is None or ability.phase != state.phase:
        return None
    return Frame(seat, card, changes.jarl_entity(seat), ability.routine), ability


def is_activation(option: int) -> bool:
    """Whether an option is of the kind that names an ability, in play or in Valhalla."""
    return keys.ABILITY.has(option) or keys.use_in(option) == keys.TAKE


def add_options(state: GloryState, seat: int, options: list[int]) -> None:
    """Add the option of each ability that the seat may activate now."""
    if state.hears(changes.ABILITIES):
        for index in range(len(_in_play(state, seat))):
            _add_if_legal(state, seat, keys.ABILITY.at(index), options)
    if state.config.has_valhalla_abilities:
        for card in state.sides[seat].valhalla.distinct():
            if state.config.scripts[card].works_from_valhalla:
                _add_if_legal(state, seat, keys.card_option(card, keys.TAKE), options)


def may_have_any(state: GloryState, seat: int) -> bool:
    """Whether a spectator must reckon the seat to have an ability to activate in this phase."""
    if state.hears(changes.ABILITIES) and len(_in_play(state, seat)) > 0:
        return True
    valhalla = state.sides[seat].valhalla
    known = valhalla.known(None)
    for card in known:
        if state.config.scripts[card].works_from_valhalla:
            return True
    return len(known) < valhalla.count()


def _add_if_legal(state: GloryState, seat: int, option: int, options: list[int]) -> None:
    if refusal(state, seat, option) is None:
        options.append(option)


def refusal(state: GloryState, seat: int, option: int) -> Reason | None:
    named = _ability_of(state, seat, option)
    if named is None:
        return refusals.NO_SUCH_ABILITY
    frame, ability = named
    if sources.is_spent(state, frame, ability.limit):
        return refusals.ABILITY_IS_SPENT
    return frame.unmet(state)


def _legal_ability(state: GloryState, seat: int, option: int) -> tuple[Frame, Ability]:
    named = _ability_of(state, seat, option)
    assert named is not None
    return named


def limit_of(state: GloryState, seat: int, option: int) -> int:
    """How often the ability that a legal option names may be used."""
    return _legal_ability(state, seat, option)[1].limit


def card_of(state: GloryState, seat: int, option: int) -> int:
    """The card whose ability a legal option names."""
    return _legal_ability(state, seat, option)[0].card


def activate(state: GloryState, seat: int, option: int) -> None:
    frame = _legal_ability(state, seat, option)[0]
    if not keys.ABILITY.has(option):  # With closed discards, this may be the first that is seen.
        side = state.sides[seat]
        rest = side.valhalla.minus(frame.card, EVERYONE, state.journal)
        side.valhalla = rest.plus(frame.card, EVERYONE)
    sources.note_use(state, frame)
    log.activated(state, seat, frame.printed(state))
    if state.monitor is not None:
        state.monitor.routine_started(seat, frame.card, frame.routine)
    state.schedule([frame, CHECK_END])


def label(state: GloryState, seat: int, option: int) -> str:
    frame, ability = _legal_ability(state, seat, option)
    name, spot = frame.printed(state).name, state.find(frame.source)
    if not keys.ABILITY.has(option):
        return f"Use {name} from Valhalla: {ability.words}"
    where = "" if spot == NONE else f" ({slot_words(spot)})"
    return (
        f"Ability {keys.ABILITY.index(option) + 1}, {name}{where}: {frame.filled_in(ability.words)}"
    )


def preview(state: GloryState, seat: int, option: int) -> dict[str, object]:
    """The card whose ability an option activates, and its slot if it is a piece."""
    if not is_activation(option):
        return {}
    frame = _legal_ability(state, seat, option)[0]
    spot = state.find(frame.source)
    return {"card": frame.printed(state).id, "slot": None if spot == NONE else slot_key(spot)}
