"""Every line of the log. Nothing is built unless the state keeps a journal."""

from typing import Final

from meadhall.games.nordic_glory.model import changes, effects, events
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DECK_NAMES,
    DISCARD,
    ELEMENT,
    FACE_DOWN,
    HAND,
    IN_DECK,
    LOOKING,
    LUCK,
    NONE,
    ON_JARL,
    PHASES,
    SEAT_NAMES,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import (
    column_of,
    seat_of,
    slot_key,
    slot_words,
    spot_at,
)
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.text import board_changes, labels
from meadhall.kernel.duel import opponent
from meadhall.kernel.events import NOTE
from meadhall.kernel.hidden.zones import EVERYONE, Pile, viewer_bit
from meadhall.kernel.phrases import counted, listed

_UNNAMED: Final = ["a shield", "a Ritual Deck card"]
_DRAWS: Final = {
    HAND: "{who} draws {card}.",
    LOOKING: "{who} looks at {card}{start}.",
    DISCARD: "{who} discards {card} from the top of the {deck}.",
}
_TRANSFERS: Final = {
    HAND: "{who} takes {card}{start} into hand.",
    DISCARD: "{who} discards {card}{start}.",
    TOP: "{who} puts {card}{start} on top of the {deck}.",
    BOTTOM: "{who} puts {card}{start} under the {deck}.",
    BATTLEFIELD: "{who} calls up {card}{start}.",
    IN_DECK: "{who} shuffles {card}{start} into the {deck}.",
    ON_JARL: "{who} puts {card}{start} onto the Jarl.",
    FACE_DOWN: "{who} lays {card} face down.",
}
_PILES: Final = {HAND: "hand", LOOKING: "seen cards", DISCARD: "Valhalla", IN_DECK: "deck"}


def _at(state: GloryState, kind: str, spot: int, text: str) -> None:
    state.tell(kind, text, seat_of(spot), events.SlotData(slot=slot_key(spot)))


def _card_at(state: GloryState, kind: str, spot: int, text: str, card: Card) -> None:
    state.tell(kind, text, seat_of(spot), events.PieceData(slot=slot_key(spot), card=card.id))


def _amount_at(state: GloryState, kind: str, spot: int, text: str, amount: int) -> None:
    state.tell(kind, text, seat_of(spot), events.SlotAmountData(slot=slot_key(spot), amount=amount))


def _card_moved(
    state: GloryState,
    kind: str,
    seat: int,
    card: Card,
    text: str,
    start: str,
    seen: int,
    move: events.CardMove,
) -> None:
    """Log a card's move, naming the card only to the viewers in `seen`."""
    words = {"who": SEAT_NAMES[seat], "deck": DECK_NAMES[card.back], "start": start}
    named = text.format(card=card.name, **words)
    shown = events.BoardChanges(moved=board_changes.face_up(move, card))
    if seen == EVERYONE:
        if move["end"] == "jarl":
            shown["elements"] = board_changes.elements_held(state, move["seats"][1], card)
        state.tell(kind, named, seat, shown)
    else:
        viewer = 0 if seen == viewer_bit(0) else 1
        cover = text.format(card=_UNNAMED[card.back], **words)
        state.confide(kind, viewer, named, cover, shown, events.BoardChanges(moved=move))


def _elements_changed(state: GloryState, kind: str, seat: int, card: Card, text: str) -> None:
    held = board_changes.elements_held(state, seat, card)
    state.tell(kind, text, seat, events.CardData(card=card.id, elements=held))


def _holds(state: GloryState, seat: int, element: Card) -> str:
    """The words for how many of an Element card lie on a Jarl (§8)."""
    return f"holds {state.sides[seat].elements[element.element]} {element.name}"


# The turn


def dealt(state: GloryState, seat: int) -> None:
    if state.journal is not None:
        who, hand = SEAT_NAMES[seat], state.sides[seat].hand
        wall = [state.piece(spot_at(seat, slot)).card.name for slot in range(state.filled(seat))]
        state.tell("setup", f"{who} lines up {labels.listed_or_nothing(wall)}.", seat, {})
        names = labels.listed_or_nothing([state.config.cards[card].name for card in hand.cards()])
        public_text = f"{who} draws a hand of {hand.count()}."
        state.confide("setup", seat, f"{who} draws {names}.", public_text)


def table_only(state: GloryState) -> None:
    """Log what each side plays without. Of a hidden list, others learn what its size shows."""
    if state.journal is not None:
        _table_only_of(state, 0)
        _table_only_of(state, 1)


def _table_only_of(state: GloryState, seat: int) -> None:
    who, jarl = SEAT_NAMES[seat], state.sides[seat].jarl
    own, public = state.config.left_out[seat]
    if own:
        secret, cover = labels.playing_without(who, own), labels.playing_without(who, public)
        state.confide("setup", seat, secret, cover)
    if jarl.is_table_only:
        state.tell("setup", labels.jarl_without_abilities(who, jarl.name), seat, {})


def passed(state: GloryState, seat: int, words: str) -> None:
    """Log a pass. The words do not reveal whether the seat had any other option."""
    if state.journal is not None:
        state.tell("pass", f"{SEAT_NAMES[seat]} {words}.", seat, {})


def turn_began(state: GloryState) -> None:
    if state.journal is not None:
        text = f"Turn {state.turn}: {SEAT_NAMES[state.first]} goes first."
        state.tell("turn", text, state.first, events.TurnData(turn=state.turn))


def phase_opened(state: GloryState) -> None:
    if state.journal is not None:
        state.tell(
            "phase", PHASES[state.phase].title(), None, events.PhaseData(phase=PHASES[state.phase])
        )


# Cards


def drew(state: GloryState, seat: int, owner: int, card: Card, place: int, seen: int) -> None:
    """Log that a seat has taken the top card of its own deck or the other's."""
    if state.journal is not None:
        start = "" if seat == owner else f" from {SEAT_NAMES[owner]}'s {DECK_NAMES[card.back]}"
        is_reveal = place == LOOKING and seen == EVERYONE
        text = "{who} reveals {card}{start}." if is_reveal else _DRAWS[place]
        kind = "draw" if place == HAND else "cards"
        move = board_changes.card_move(card, IN_DECK, place, [owner, owner])
        _card_moved(state, kind, seat, card, text, start, seen, move)


def transferred(
    state: GloryState, seat: int, owner: int, card: Card, start: int, end: int, seen: int
) -> None:
    if state.journal is not None:
        origin = "" if start == LOOKING else f" from {_PILES[start]}"
        if seat != owner:
            origin = f" from {SEAT_NAMES[owner]}'s {_PILES[start]}"
        kind = "face-down" if end == FACE_DOWN else "cards"
        seats = [owner, seat if end in (HAND, BATTLEFIELD, ON_JARL) else owner]
        # A shield that is bound for the battlefield waits among the seen cards for its column.
        move = board_changes.card_move(card, start, LOOKING if end == BATTLEFIELD else end, seats)
        _card_moved(state, kind, seat, card, _TRANSFERS[end], origin, seen, move)


def revealed(state: GloryState, seat: int, pile: Pile) -> None:
    if state.journal is not None:
        names = labels.listed_or_nothing([state.config.cards[card].name for card in pile.cards()])
        state.tell("cards", f"{SEAT_NAMES[seat]} shows {names}.", seat, {})


def looked_through(state: GloryState, seat: int, owner: int, place: int) -> None:
    """Log that a seat is shown a pile. Its cards are named if that makes them known to all."""
    if state.journal is not None:
        pile = state.sides[owner].pile(place, SHIELD_DECK)
        names = [state.config.cards[card].name for card in pile.known(None)]
        text = f"{SEAT_NAMES[seat]} looks at {SEAT_NAMES[owner]}'s {_PILES[place]}"
        state.tell("cards", f"{text}: {listed(names)}." if names else f"{text}.", seat, {})


def handled_deck(state: GloryState, seat: int, verb: str, owner: int, back: int) -> None:
    """Log that a seat searches or shuffles a deck."""
    if state.journal is not None:
        whose = "the" if seat == owner else f"{SEAT_NAMES[owner]}'s"
        state.tell("cards", f"{SEAT_NAMES[seat]} {verb} {whose} {DECK_NAMES[back]}.", seat, {})


def burned(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]}'s Jarl loses an Element, and {_holds(state, seat, card)}."
        _elements_changed(state, "effect", seat, card, text)


def chose(state: GloryState, seat: int, card: Card, way: str) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} chooses {way} for {card.name}."
        state.tell("effect", text, seat, events.CardData(card=card.id))


def played(state: GloryState, seat: int, card: Card, cause: str) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} plays {card.name}"
        if card.kind == ELEMENT and state.sides[seat].playing == NONE:
            text += f" onto the Jarl, which {_holds(state, seat, card)}"
            _elements_changed(state, "play", seat, card, f"{text}.{cause}")
        else:
            _about_card(state, "play", seat, card, f"{text}.{cause}")


def acts(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        state.tell(
            "acts", f"{SEAT_NAMES[seat]}'s {card.name} acts.", seat, events.CardData(card=card.id)
        )


def fizzled(state: GloryState, seat: int, card: Card) -> None:
    """Log that a card has ended without its effect."""
    if state.journal is not None:
        text = f"Nothing more comes of {SEAT_NAMES[seat]}'s {card.name}."
        state.tell("effect", text, seat, events.CardData(card=card.id))


def picked(state: GloryState, seat: int, spot: int) -> None:
    if state.journal is not None:
        _at(state, "target", spot, f"{SEAT_NAMES[seat]} picks {labels.owned(state, spot)}.")


def picked_by_lot(state: GloryState, seat: int, card: Card, spot: int) -> None:
    if state.journal is not None:
        shield = f"{labels.owned(state, spot)}, at {slot_words(spot)}"
        _at(state, "target", spot, f"{SEAT_NAMES[seat]}'s {card.name} falls on {shield}.")


def attached(state: GloryState, card: Card, spot: int) -> None:
    if state.journal is not None:
        text = f"{card.name} is attached to {labels.owned(state, spot)}."
        _card_at(state, "attach", spot, text, card)


def detached(state: GloryState, attachment: Effect) -> None:
    if state.journal is not None:
        card, seat = state.config.cards[attachment.card], attachment.seat
        text = f"{card.name} goes to {SEAT_NAMES[seat]}'s Ritual Discard."
        state.tell("effect", text, seat, events.CardData(card=card.id))


def shield_affected(state: GloryState, spot: int, effect: Effect) -> None:
    if state.journal is not None:
        card, what = state.config.cards[effect.card], labels.effect(state, effect)
        text = f"{labels.owned(state, spot)} has {what}, from {card.name}."
        _card_at(state, "effect", spot, text, card)


def side_affected(state: GloryState, effect: Effect) -> None:
    if state.journal is not None:
        card, what = state.config.cards[effect.card], labels.effect(state, effect)
        text = f"{SEAT_NAMES[effect.seat]} has {what}, from {card.name}."
        state.tell("effect", text, effect.seat, events.CardData(card=card.id))


def expired(state: GloryState, ended: list[Effect]) -> None:
    """Log one line for the cards whose effects have ended. An attachment has its own."""
    if state.journal is None:
        return
    names: list[str] = []
    for effect in ended:
        if effect.card != NONE and effect.kind not in (
            effects.ATTACHED,
            effects.PREDICTION,
            effects.DELAYED,
        ):
            card = state.config.cards[effect.card]
            if (
                effect.kind != effects.IN_FORCE or card.script.standing_kinds
            ) and card.name not in names:
                names.append(card.name)
    if names:
        state.tell(NOTE, f"{listed(names)} {'wears' if len(names) == 1 else 'wear'} off.", None, {})


# The battlefield


def entered(state: GloryState, spot: int) -> None:
    if state.journal is not None:
        text = f"{labels.owned(state, spot)} enters at {slot_words(spot)}."
        piece = state.piece(spot)
        data = events.PieceData(slot=slot_key(spot), card=piece.card.id)
        data["piece"] = board_changes.arrival(piece)
        state.tell("place", text, seat_of(spot), data)


def left(state: GloryState, spot: int, piece: Piece, place: int, is_depleted: bool) -> None:
    """Log that a piece has left the battlefield."""
    if state.journal is not None:
        result = "returns to hand" if place == HAND else "is destroyed"
        if is_depleted:
            result += ", since its Defense has fallen to its damage"
        if piece.card.back != SHIELD_DECK:
            result = "goes unpaid and leaves"
        elif place == HAND and state.is_token(piece.serial):
            result = "ceases to exist"
        text = f"{SEAT_NAMES[seat_of(spot)]}'s {piece.card.name} {result}."
        data = events.PieceData(slot=slot_key(spot), card=piece.card.id)
        if not state.is_token(piece.serial):
            card = state.config.cards[state.real_card(piece)]
            move = board_changes.card_move(card, BATTLEFIELD, place, [seat_of(spot), piece.player])
            data["moved"] = board_changes.face_up(move, card)
        state.tell("leave", text, seat_of(spot), data)


def moved(state: GloryState, seat: int, start: int, end: int, means: str) -> None:
    if state.journal is not None:
        partner, who = state.grid[start], SEAT_NAMES[seat]
        mover = state.piece(end).card.name if seat == seat_of(end) else labels.owned(state, end)
        text = f"{who} moves {mover} to {slot_words(end)}, using {means}."
        if partner is not None:
            text = f"{who} swaps {mover} with {partner.card.name}, using {means}."
        state.tell(
            "move", text, seat_of(end), events.MoveData(slots=[slot_key(start), slot_key(end)])
        )


def rows_swapped(state: GloryState, seat: int, spots: list[int]) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]}'s rows change places in {len(spots) // 2} of 3 columns."
        state.tell("move", text, seat, events.MoveData(slots=[slot_key(spot) for spot in spots]))


def slid(state: GloryState, seat: int) -> None:
    if state.journal is not None:
        data = events.EffectData(ids=board_changes.piece_ids(state, seat))
        state.tell("settle", f"{SEAT_NAMES[seat]}'s shields close up.", seat, data)


def lent(state: GloryState, spot: int) -> None:
    """Log that a shield has crossed to an empty column."""
    if state.journal is not None:
        text = f"{labels.owned(state, spot)} crosses to the empty column {column_of(spot) + 1}."
        ids = board_changes.piece_ids(state, seat_of(spot))
        state.tell("settle", text, seat_of(spot), events.SlotData(slot=slot_key(spot), ids=ids))


def upkeep_paid(state: GloryState, spot: int, element: Card) -> None:
    if state.journal is not None:
        held = _holds(state, seat_of(spot), element)
        text = f"{labels.owned(state, spot)} is paid an Element, and the Jarl {held}."
        data = events.SlotData(slot=slot_key(spot))
        data["elements"] = board_changes.elements_held(state, seat_of(spot), element)
        state.tell("effect", text, seat_of(spot), data)


# Dice and runes


def rune_rolled(state: GloryState) -> None:
    if state.journal is not None:
        seat, name = opponent(state.first), state.config.glossary.runes[state.rune]
        again = " again" if state.rune == LUCK else ""
        text = (
            f"{SEAT_NAMES[seat]} rolls the rune die. It shows {state.face}{again}: {name.title()}."
        )
        state.tell("rune", text, seat, events.RuneRoll(face=state.face, rune=name))


def rune_used(state: GloryState, spot: int, result: str) -> None:
    if state.journal is not None:
        text = f"{labels.owned(state, spot)} uses {labels.rune_name(state)}"
        _at(state, "rune-use", spot, f"{text}{result}.")


def card_rolled(state: GloryState, seat: int, card: Card, face: int) -> None:
    if state.journal is not None:
        state.tell(
            "roll",
            f"{SEAT_NAMES[seat]} rolls {face} for {card.name}.",
            seat,
            events.RollData(face=face),
        )


def dice_rolled(state: GloryState, seat: int, causes: str) -> None:
    if state.journal is not None:
        dice = list(state.sides[seat].dice)
        text = f"{SEAT_NAMES[seat]} rolls {', '.join([str(face) for face in dice])}."
        state.tell("dice", text + causes, seat, events.DiceData(dice=dice))


def die_rerolled(state: GloryState, seat: int, before: int, after: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} uses Luck on a {before}, and rolls {after}."
        state.tell("dice", text, seat, events.DiceData(dice=list(state.sides[seat].dice)))


def reroll_decided(state: GloryState, seat: int, again: bool) -> None:
    if state.journal is not None:
        choice = "has the battle rolled again" if again else "lets the dice stand"
        state.tell("effect", f"{SEAT_NAMES[seat]} {choice}.", seat, {})


# Battle and damage


def battle_decided(state: GloryState, sheets: list[events.Sheet], causes: str) -> None:
    winner = None if state.winner == NONE else state.winner
    high, low = sorted([sheet["total"] for sheet in sheets], reverse=True)
    text = f"The battle is tied at {high}."
    if winner is not None:
        high, low = sheets[winner]["total"], sheets[opponent(winner)]["total"]
        text = f"{SEAT_NAMES[winner]} wins the battle by {state.margin}, {high} to {low}."
    dice = [list(side.dice) for side in state.sides]
    data = events.Battle(winner=winner, margin=state.margin, sheets=sheets, dice=dice)
    state.tell("battle", text + causes, winner, data)


def targeted(state: GloryState, spot: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[state.winner]} strikes at {labels.owned(state, spot)}."
        _at(state, "target", spot, text)


def damaged(
    state: GloryState, spot: int, amount: int, dr: int, dr_sources: list[str], net: int
) -> None:
    if state.journal is not None:
        resisted = min(amount, dr)
        stopped = [f"{resisted} resisted by {listed(dr_sources)}"] if resisted > 0 else []
        if amount - resisted > net:
            stopped.append(f"{amount - resisted - net} stopped by {_lowest_cap(state, spot)}")
        breakdown = f" ({amount} dealt, {', '.join(stopped)})" if stopped else ""
        text = f"{labels.owned(state, spot)} takes {net} damage{breakdown}."
        _amount_at(state, "damage", spot, text, net)


def _lowest_cap(state: GloryState, spot: int) -> str:
    serial = state.piece(spot).serial
    caps = [
        (e.value, e.card) for e in state.effects if e.kind == effects.CAP and e.shield == serial
    ]
    return state.config.cards[min(caps)[1]].name


def healed(state: GloryState, spot: int, amount: int) -> None:
    if state.journal is not None:
        _amount_at(state, "heal", spot, f"{labels.owned(state, spot)} heals {amount}.", amount)


def jarl_changed(state: GloryState, seat: int, amount: int) -> None:
    if state.journal is not None:
        change = f"heals {amount}" if amount > 0 else f"takes {-amount} damage"
        text = f"{SEAT_NAMES[seat]}'s Jarl {change}, and stands at {state.sides[seat].defense}."
        state.tell("jarl", text, seat, events.AmountData(amount=amount))


# Cards that answer, replace and remember


def _about_card(state: GloryState, kind: str, seat: int, card: Card, text: str) -> None:
    state.tell(kind, text, seat, events.CardData(card=card.id))


def answered(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        verb = "reveals" if card.script.is_laid_face_down else "answers with"
        start = FACE_DOWN if card.script.is_laid_face_down else HAND
        move = board_changes.card_move(card, start, BATTLEFIELD, [seat, seat])
        data = events.CardData(card=card.id, moved=board_changes.face_up(move, card))
        state.tell("play", f"{SEAT_NAMES[seat]} {verb} {card.name}.", seat, data)


def activated(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        _about_card(state, "acts", seat, card, f"{SEAT_NAMES[seat]} uses {card.name}.")


def sent_back(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        move = board_changes.card_move(card, BATTLEFIELD, HAND, [seat, seat])
        data = events.CardData(card=card.id, moved=board_changes.face_up(move, card))
        state.tell("effect", f"{card.name} returns to {SEAT_NAMES[seat]}'s hand.", seat, data)


def element_attached(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]}'s Jarl {_holds(state, seat, card)}."
        _elements_changed(state, "effect", seat, card, text)


def card_did(state: GloryState, seat: int, card: Card, words: str) -> None:
    """Log what a card does, in words that follow its name."""
    if state.journal is not None:
        _about_card(state, "effect", seat, card, f"{SEAT_NAMES[seat]}'s {card.name} {words}.")


def outcome_changed(state: GloryState, seat: int, card: Card) -> None:
    """Log that a card has changed who won the battle, or by how much."""
    if state.journal is not None:
        result = f"{SEAT_NAMES[state.winner]}'s battle by {state.margin}"
        outcome = events.Outcome(winner=state.winner, margin=state.margin)
        data = events.CardData(card=card.id, outcome=outcome)
        state.tell("effect", f"{SEAT_NAMES[seat]}'s {card.name} makes it {result}.", seat, data)


def amended(state: GloryState, seat: int, card: Card, old: Change, new: Change) -> None:
    if state.journal is not None:
        before, after = labels.change(state, old), labels.change(state, new)
        result = f"stops {before}" if new.is_void() else f"turns {before} into {after}"
        if new.kind in (changes.DRAW, changes.DISCARD) and not new.is_void():
            result = f"makes {before} one of {counted(new.amount, 'card')}"
        _about_card(state, "replace", seat, card, f"{SEAT_NAMES[seat]}'s {card.name} {result}.")


def cut(state: GloryState, bound: str) -> None:
    """Log that a chain of cards has reached a bound (R57)."""
    if state.journal is not None:
        state.tell("cut", f"The chain of cards is cut at {bound}.", None, {})


def counters_changed(state: GloryState, entity: int, card: Card, seat: int, name: int) -> None:
    """Log the counters on an entity. `card` and `seat` are those of the card that changed them."""
    if state.journal is None:
        return
    word, count = state.config.glossary.counters[name], state.counters.get(entity, name)
    data, spot = events.CounterData(name=word, count=count), state.find(entity)
    if spot != NONE:
        seat, holder, data["slot"] = seat_of(spot), labels.owned(state, spot), slot_key(spot)
    elif entity < 0:
        seat = changes.jarl_entity(entity)  # The mapping is its own inverse.
        holder = f"{SEAT_NAMES[seat]}'s Jarl"
    else:
        holder, data["card"] = f"{SEAT_NAMES[seat]}'s {card.name}", card.id
    state.tell("counters", f"{holder} has {counted(count, f'{word} counter')}.", seat, data)


def changed_sides(state: GloryState, spot: int) -> None:
    if state.journal is not None:
        card = state.piece(spot).card
        text = f"{card.name} goes over to {SEAT_NAMES[seat_of(spot)]}, at {slot_words(spot)}."
        data = events.PieceData(slot=slot_key(spot), card=card.id)
        data["ids"] = board_changes.piece_ids(state, seat_of(spot))
        state.tell("control", text, seat_of(spot), data)


def became_copy(state: GloryState, spot: int, was: Card) -> None:
    if state.journal is not None:
        card = state.piece(spot).card
        text = f"{SEAT_NAMES[seat_of(spot)]}'s {was.name} becomes a copy of {card.name}."
        _card_at(state, "effect", spot, text, card)


def upkeep_begun(state: GloryState, spot: int) -> None:
    if state.journal is not None:
        _at(state, "effect", spot, f"{labels.owned(state, spot)} is paid its upkeep.")


def rune_set(state: GloryState) -> None:
    if state.journal is not None:
        data = events.RuneRoll(face=state.face, rune=state.config.glossary.runes[state.rune])
        state.tell("rune", f"This turn's rune is {labels.rune_name(state)}.", None, data)


def dice_changed(state: GloryState, seat: int, card: Card) -> None:
    if state.journal is not None:
        dice = list(state.sides[seat].dice)
        faces = labels.listed_or_nothing([str(face) for face in dice])
        text = f"{card.name} leaves {SEAT_NAMES[seat]}'s dice showing {faces}."
        state.tell("dice", text, seat, events.DiceData(dice=dice))
