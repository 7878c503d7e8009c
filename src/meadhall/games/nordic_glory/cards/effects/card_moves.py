"""Verbs that move cards between hands, decks, piles and the battlefield (R62)."""

from typing import ClassVar, Final, Literal, cast, final

from meadhall.games.nordic_glory.cards.effects import amounts
from meadhall.games.nordic_glory.cards.effects.pieces import PickColumn, Placing
from meadhall.games.nordic_glory.cards.effects.selectors import CardFilter
from meadhall.games.nordic_glory.model import changes, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    DISCARD,
    HAND,
    IN_DECK,
    LOOKING,
    ON_JARL,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.script import Amount, Frame
from meadhall.games.nordic_glory.rules.shuffling import show_pool, shuffle
from meadhall.games.nordic_glory.rules.zones import reveal, shown_to, transfer, transfer_all
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.hidden.zones import EVERYONE, Pile, held_card, viewer_bit
from meadhall.kernel.steps import Fate, Reason, Rule

ALL: Final = 1_000_000

_ZONES: Final[dict[int, Literal["hand", "valhalla", "looking"]]] = {
    HAND: "hand",
    LOOKING: "looking",
    DISCARD: "valhalla",
}


@final
class Transfer(Placing):
    """Move `count` of the cards that pass a filter, or ALL, out of a pile or a searched deck.

    `enemy` says whose they are. The actor picks them, unless they go at random.
    """

    def __init__(self, count: Amount, cards: CardFilter, enemy: bool, start: int, end: int) -> None:
        super().__init__()
        self.count: Final = count
        self.cards: Final = cards
        self.enemy: Final = enemy
        self.start: Final = start
        self.end: Final = end
        self.words = ""
        self.up_to = False
        self.partial = False
        self.is_random = False

    def pile(self, state: GloryState, frame: Frame) -> Pile:
        """The cards to pick from. A deck that is being searched is open to the actor."""
        side = state.sides[frame.side(self.enemy)]
        if self.start != IN_DECK:
            return side.pile(self.start, SHIELD_DECK)
        seen = viewer_bit(frame.actor(state))
        return Pile(tuple([held_card(card, seen) for card in side.deck(self.cards.back).pool]))

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        count = self.count.value(state, frame)
        held = len(self.cards.countable(state, frame, self.pile(state, frame)))
        # A card that has not been played yet has no source, and cannot be its own price.
        if frame.source == 0 and self.start == HAND and not self.enemy:
            held -= int(self.cards.has_back(state, frame.card))
        return self.up_to or count == ALL or held >= count

    def has_room(self, state: GloryState, frame: Frame) -> bool:
        return self.end != BATTLEFIELD or state.filled(frame.actor(state)) < SLOTS

    def act(self, state: GloryState, frame: Frame) -> None:
        count = max(0, self.count.value(state, frame))
        if self._discards_from_hand() and state.hears(changes.before(changes.DISCARD)):
            # It is proposed before any card is picked, and counted by backs: faces are secret.
            hand = self.pile(state, frame).cards()
            most = min(count, len([card for card in hand if self.cards.has_back(state, card)]))
            change = frame.change(changes.DISCARD, frame.side(self.enemy), 0, most)
            propose(state, Discard(frame, count, most), [change])
        else:
            self.begin(state, frame, count)

    def begin(self, state: GloryState, frame: Frame, count: int) -> None:
        """Move the cards, or ask for them."""
        seat, owner = frame.actor(state), frame.side(self.enemy)
        if self.is_random:
            state.push(RandomCard(frame, count))
        elif count != ALL or self.end in (TOP, BATTLEFIELD, ON_JARL) or self.start == IN_DECK:
            self.open_to(state, seat, owner)
            state.push(PickCard(seat, frame, count))
        elif self.cards.is_by_back and (seat == owner or self.end != HAND):
            moved = self.cards.countable(state, frame, self.pile(state, frame))
            transfer_all(state, owner, self.cards.back, self.start, self.end)
            self.announce_discards(state, frame, moved)
        else:
            if not self.is_open(state, frame):
                reveal(state, owner, self.start)
            moved = self.cards.countable(state, frame, self.pile(state, frame))
            for card in moved:
                transfer(state, owner, card, self.start, self.end, seat, True)
            self.announce_discards(state, frame, moved)

    def is_open(self, state: GloryState, frame: Frame) -> bool:
        """Whether everyone knows all the cards of the pile."""
        pile = self.pile(state, frame)
        return len(pile.known(None)) == pile.count()

    def open_to(self, state: GloryState, seat: int, owner: int) -> None:
        """Let a seat see the cards that it is to pick from."""
        side, back = state.sides[owner], self.cards.back
        if self.start != IN_DECK:
            pile = side.pile(self.start, SHIELD_DECK)
            if len(pile.known(seat)) < pile.count():
                side.set_pile(self.start, SHIELD_DECK, shown_to(state, pile, viewer_bit(seat)))
                log.looked_through(state, seat, owner, self.start)
            return
        shuffle(state, owner, back)
        # Whoever has seen a deck can tell which cards are out of it.
        side.looking = shown_to(state, side.looking, viewer_bit(seat))
        side.set_aside = tuple([shown_to(state, p, viewer_bit(seat)) for p in side.set_aside])
        if seat != owner:
            show_pool(state, owner, back)
        state.count_reveal(viewer_bit(seat) if seat == owner else EVERYONE)
        log.handled_deck(state, seat, "searches", owner, back)

    def move_one(self, state: GloryState, frame: Frame, card: int, seat: int, shown: bool) -> None:
        """Move one card as `seat` picked it. One that had to pass a test is shown, as proof."""
        is_proved = not self.cards.is_by_back
        transfer(
            state, frame.side(self.enemy), card, self.start, self.end, seat, shown or is_proved
        )
        if self.end == BATTLEFIELD:
            state.push(PickColumn(seat, frame, card))
        self.announce_discards(state, frame, [card])

    def announce_discards(self, state: GloryState, frame: Frame, cards: list[int]) -> None:
        if self._discards_from_hand() and state.hears(changes.after(changes.DISCARD)):
            owner, flags = frame.side(self.enemy), changes.BY_CARD
            for back in sorted([state.config.backs[card] for card in cards]):
                announce(state, Change(changes.DISCARD, owner, 0, 1, frame.seat, flags, back))

    def _discards_from_hand(self) -> bool:
        return self.start == HAND and self.end == DISCARD

    def owner(self, state: GloryState, frame: Frame) -> int:
        return frame.side(self.enemy)

    def is_from_hand(self) -> bool:
        return self.start == HAND


@final
class Discard(Commit):
    """Goes on with a `Transfer` of `count` cards from a hand, of which `proposed` could go."""

    NAME: ClassVar[str] = "discard"

    def __init__(self, frame: Frame, count: int, proposed: int) -> None:
        self.frame: Final = frame
        self.count: Final = count
        self.proposed: Final = proposed

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.count, self.proposed

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        change = batch[0]
        if not change.is_void():
            count = self.count if change.amount == self.proposed else change.amount
            cast(Transfer, self.frame.verb(state)).begin(state, self.frame, count)


@final
class PickCard(CardChoice):
    """Asks for the next of `left` cards that a `Transfer` moves.

    Where hidden cards must pass a test, it is asked whatever they are, and may be declined.
    """

    NAME: ClassVar[str] = "pick-card"

    def __init__(self, seat: int, frame: Frame, left: int) -> None:
        super().__init__(seat, frame)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.left

    def _verb(self, state: GloryState) -> Transfer:
        return cast(Transfer, self.frame.verb(state))

    def _seen(self, state: GloryState) -> list[int]:
        return self._verb(state).pile(state, self.frame).known(self.seat)

    def _is_secret_test(self, state: GloryState) -> bool:
        verb = self._verb(state)
        return not verb.cards.is_by_back and not verb.is_open(state, self.frame)

    def hides_option_count(self, state: GloryState) -> bool:
        return self._is_secret_test(state)

    def is_due(self, state: GloryState) -> bool:
        verb, seen = self._verb(state), self._seen(state)
        if self.left <= 0 or not verb.has_room(state, self.frame):
            return False
        if self._is_secret_test(state):
            return True in [verb.cards.has_back(state, card) for card in seen]
        return True in [verb.cards.matches(state, self.frame, card) for card in seen]

    def candidates(self, state: GloryState) -> list[int]:
        cards = sorted(set(self._seen(state)))
        return [keys.card_option(card, keys.TAKE) for card in cards] + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        verb = self._verb(state)
        if option == keys.DONE:
            is_partial = verb.partial and state.config.partial_effects
            if verb.up_to or is_partial or self._is_secret_test(state):
                return None
        if keys.use_in(option) != keys.TAKE:
            return refusals.wrong_kind_of_option(option)
        card = keys.card_in(option)
        is_offered = card in self._seen(state) and verb.cards.matches(state, self.frame, card)
        return None if is_offered else refusals.NOT_ON_OFFER

    def answer(self, state: GloryState, option: int) -> None:
        verb = self._verb(state)
        if option == keys.DONE:
            if self.left == verb.count.value(state, self.frame):
                log.passed(state, self.seat, "picks no card")
            return
        if verb.start == IN_DECK and verb.end == BATTLEFIELD:
            state.push(ResumeSearch(self.frame, self.left - 1))
        else:
            state.push(PickCard(self.seat, self.frame, self.left - 1))
        verb.move_one(state, self.frame, keys.card_in(option), self.seat, False)

    def request(self, state: GloryState) -> str:
        verb = self._verb(state)
        count = verb.count.value(state, self.frame) if amounts.is_fixed(verb.count) else ALL
        progress = (
            f" ({count - self.left + 1} of {count})" if max(2, self.left) <= count < ALL else ""
        )
        return f"pick {verb.words}{progress}."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Pick no more"
        cards, card = state.config.cards, state.config.cards[keys.card_in(option)]
        namesakes = {each for each in self._seen(state) if cards[each].name == card.name}
        return card.name if len(namesakes) == 1 else f"{card.name} ({card.id})"

    def detail(self, state: GloryState) -> Detail:
        verb, card = self._verb(state), self.frame.printed(state).id
        owner = self.frame.side(verb.enemy)
        if verb.start == IN_DECK:
            return {"card": card, "pile": "deck", "owner": owner}
        if owner != self.seat:
            return {"card": card, "pile": _ZONES[verb.start], "owner": owner}
        return {"card": card, "zone": _ZONES[verb.start]}


@final
class ResumeSearch(Rule[GloryState]):
    """Searches for `left` more shields. What reacted to the last may have changed the deck."""

    NAME: ClassVar[str] = "resume-search"

    def __init__(self, frame: Frame, left: int) -> None:
        self.frame: Final = frame
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.left

    def run(self, state: GloryState) -> None:
        frame, verb = self.frame, cast(Transfer, self.frame.verb(state))
        if self.left > 0 and verb.has_room(state, frame):
            verb.open_to(state, frame.actor(state), frame.side(verb.enemy))
            state.push(PickCard(frame.actor(state), frame, self.left))


@final
class RandomCard(Fate[GloryState]):
    """Takes the next of `left` cards of a `Transfer` by lot.

    It is asked whatever the hidden cards are. If none passes the test, the pile is shown as proof.
    """

    NAME: ClassVar[str] = "random-card"

    def __init__(self, frame: Frame, left: int) -> None:
        self.frame: Final = frame
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.left

    def request(self, state: GloryState) -> Chance | None:
        frame, verb = self.frame, cast(Transfer, self.frame.verb(state))
        cards = [c for c in verb.pile(state, frame).cards() if verb.cards.has_back(state, c)]
        if self.left <= 0 or not cards or not verb.has_room(state, frame):
            return None
        faces = [card for card in cards if verb.cards.matches(state, frame, card)] or cards
        return Chance("random-card", frame.side(verb.enemy), tuple(faces), state.config.draw_keys)

    def resolve(self, state: GloryState, outcome: int) -> None:
        frame, verb = self.frame, cast(Transfer, self.frame.verb(state))
        owner = frame.side(verb.enemy)
        state.count_reveal(viewer_bit(0) | viewer_bit(1))
        if not verb.cards.matches(state, frame, outcome):
            reveal(state, owner, verb.start)
            return
        state.push(RandomCard(frame, self.left - 1))
        seat = frame.actor(state) if verb.end in (HAND, BATTLEFIELD, ON_JARL) else owner
        verb.move_one(state, frame, outcome, seat, verb.start == LOOKING)
