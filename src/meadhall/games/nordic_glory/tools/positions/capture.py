"""Describes a state as a position, at the opening of a phase."""

from meadhall.games.nordic_glory.model import effects, memory
from meadhall.games.nordic_glory.model.changes import jarl_entity
from meadhall.games.nordic_glory.model.constants import NONE, RESOLUTION, TOKEN
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SLOTS, SPOTS, spot_at
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.games.nordic_glory.rules.ending import defeat_reason
from meadhall.games.nordic_glory.tools.positions.fields import DECK_ENDS, NAMED_BY, TIE, USES
from meadhall.games.nordic_glory.tools.positions.lasting import usual_value
from meadhall.games.nordic_glory.tools.positions.model import Layout, Placed, SideLayout
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.zones import card_of, viewer_bit
from meadhall.packs.positions.fields import Values
from meadhall.packs.positions.text import settings_values

# How far apart the names of two scripts' counters of uses are.
_USES_OF_A_SCRIPT = USES - memory.uses_of(1, 0)


def can_resume(state: GloryState) -> bool:
    """Play resumes as any phase opens, unless a side has lost by then."""
    is_opening = not (state.steps or state.over) and state.turn > 0
    return is_opening and not any(defeat_reason(state, seat) for seat in range(2))


def capture(state: GloryState) -> Layout:
    glossary, lasting = state.config.glossary, _Lasting(state)
    is_tie = state.winner == NONE and state.fought
    extras = settings_values(state.game) | {
        "effects": lasting.effects(),
        "counters": lasting.counters(),
        "use_rune": state.rune == NONE,
        "winner": TIE if is_tie else state.winner,
        "margin": state.margin,
    }
    return Layout(
        [_side(state, seat) for seat in range(2)],
        phase=state.phase,
        first=state.first,
        turn=state.turn,
        rune=state.rune,
        last_rune=glossary.rune_faces[state.last_face - 1] if state.last_face else NONE,
        glossary=glossary,
        extras=extras,
    )


def _side(state: GloryState, seat: int) -> SideLayout:
    side, cards = state.sides[seat], state.config.cards
    piles = {
        "hand": side.hand.cards(),
        "face_down": side.face_down.cards(),
        "valhalla": side.valhalla.cards(),
        "discard": side.discard.cards(),
        "shield_deck": list(side.shield_deck.pool),
        "ritual_deck": list(side.ritual_deck.pool),
    }
    extras: Values = {
        "shown": side.hand.known(opponent(seat)),
        "dice": list(side.dice),
        "lost": state.losses[seat],
    }
    for back, names in enumerate(DECK_ENDS):
        for name, run in zip(names, (side.deck(back).top, side.deck(back).bottom), strict=True):
            extras[name] = [_held(card, seat) for card in run]
    elements = {cards[card]: side.elements[n] for n, card in state.config.element_cards.items()}
    return SideLayout(
        side.jarl,
        side.defense,
        {card: count for card, count in elements.items() if count},
        [_cell(state, seat, slot) for slot in range(SLOTS)],
        {
            name: [cards[number] for number in pile]
            for name, pile in piles.items()
            if pile or name.endswith("deck")
        },
        extras=extras,
    )


def _held(held: int, owner: int) -> Values:
    seen_by = [seat for seat in range(2) if held & viewer_bit(seat)]
    return {"card": card_of(held), "seen_by": None if seen_by == [owner] else seen_by}


def _cell(state: GloryState, seat: int, slot: int) -> Placed | None:
    if (piece := state.grid[spot_at(seat, slot)]) is None:
        return None
    owner = NONE if piece.player == seat else piece.player
    extras = {"owner": owner, "taken": piece.taken, "just_placed": piece.fresh}
    return Placed(piece.card, piece.damage, extras)


class _Lasting:
    """Writes the effects and counters, with a slot, a Jarl or a play in place of each serial."""

    def __init__(self, state: GloryState) -> None:
        self._state = state
        self._holders = {piece.serial: spot for spot, piece in enumerate(state.grid) if piece}
        self._holders |= {jarl_entity(seat): SPOTS + seat for seat in range(2)}
        self._effects = [e for e in state.effects if not e.shield or e.shield in self._holders]
        sources = [e.source for e in self._effects if e.source and e.source not in self._holders]
        self._plays = {source: number for number, source in enumerate(dict.fromkeys(sources), 1)}

    def effects(self) -> list[Values]:
        return [self._effect(effect) for effect in self._effects]

    def _effect(self, effect: Effect) -> Values:
        kind, value = effect.kind, effect.value
        values: Values = {
            "kind": kind,
            "card": effect.card,
            "side": effect.seat,
            "on": self._holders.get(effect.shield),
            "row": effect.row + 1 or None,
            "source": self._holders.get(effect.source),
            "play": self._plays.get(effect.source),
        }
        if kind == effects.KEYWORD:
            values["keyword"], value = effects.keyword_in(value), effects.number_in(value)
        elif kind in NAMED_BY:
            values[NAMED_BY[kind]], value = value, usual_value(kind)
        if value != usual_value(kind) and kind != effects.CONTROLLED:
            values["value"] = value
        if effect.since > self._state.phase_index():
            values["from_turn"] = effect.since // PHASES_A_TURN
        if effect.until >= effects.WHILE_ATTACHED:
            return values | {"lasts": effect.until}
        turn, phase = divmod(effect.until, PHASES_A_TURN)
        return values | {"until_turn": turn, "until_phase": NONE if phase == RESOLUTION else phase}

    def counters(self) -> list[Values]:
        listed = []
        for entity, name, count in self._state.counters.rows:
            place = {"on": self._holders.get(entity), "play": self._plays.get(entity)}
            is_present = entity in self._holders or entity in self._plays
            if is_present and (counter := self._counter(entity, name, count)):
                listed.append(counter | place)
        return listed

    def _counter(self, entity: int, name: int, count: int) -> Values | None:
        """One row of the counters, or None if it goes without saying or no longer matters."""
        state = self._state
        if name <= USES:
            script, ability = divmod(USES - name, _USES_OF_A_SCRIPT)
            return {"name": USES, "card": script, "ability": ability, "count": count}
        if name == memory.MARKED:
            return (
                {"name": name, "shield": self._holders[count]} if count in self._holders else None
            )
        if name == memory.PRINTED_CARD:
            return {"name": name, "card": count - 1}
        if name == memory.IS_TOKEN and entity in self._holders:
            piece = state.piece(self._holders[entity])
            if state.config.cards[state.real_card(piece)].kind == TOKEN:
                return None
        return {"name": name, "count": count}
