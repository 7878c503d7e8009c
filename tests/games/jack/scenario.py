"""Builds a position from a drawing of its line, such as "J5+I2 G7": J5 carries I2, beside G7."""

import meadhall
from meadhall.games.jack.model.state import Piece
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.hidden.shared_deck import EMPTY_HAND, SharedDeck
from tests.scripted import Scripted

JACK, GRAIDON = 0, 1
GAME = meadhall.load("jack")
NUMBERS = {card.id: card.number for card in GAME.config.cards}


def numbers(drawing):
    return [NUMBERS[card] for card in drawing.lower().replace("+", " ").split()]


def drawn(cards):
    return " ".join(cards).upper()


def scenario(
    line="",
    *,
    mover=JACK,
    turn=None,
    actions=2,
    jack="",
    graidon="",
    hands=(5, 5),
    kills=("", ""),
    discards="",
    draw_pile=None,
    game=GAME,
):
    """A turn about to be played.

    `jack` and `graidon` are cards in hand. Each hand is filled to its size in `hands` with the
    other side's characters, which can only be discarded. What is left over is the draw pile, or
    is discarded if a `draw_pile` is given.
    """
    state = game.new()
    named = numbers(" ".join([line, jack, graidon, *kills, discards, draw_pile or ""]))
    assert len(set(named)) == len(named), "a card is in two places"
    spare = [card for card in game.config.cards if card.number not in named]
    for seat, held in enumerate([numbers(jack), numbers(graidon)]):
        side, filler = state.side(seat), [card for card in spare if card.side == 1 - seat]
        held += [card.number for card in filler[: max(0, hands[seat] - len(held))]]
        spare = [card for card in spare if card.number not in held]
        side.hand = EMPTY_HAND
        for card in held:
            side.hand = side.hand.plus_drawn(card, state.draw_pile)
        side.kills = set_of(numbers(kills[seat]))
        side.score = sum(card.rank for card in game.config.listed(side.kills))
    for word in line.split():
        character, *gear = numbers(word)
        piece = Piece(state.card(character), state.card(character).side)
        piece.gear = set_of(gear)
        state.line.append(piece)
    rest = [card.number for card in spare]
    state.draw_pile = SharedDeck(
        tuple(sorted(rest if draw_pile is None else numbers(draw_pile))), ()
    )
    state.discards = set_of(numbers(discards) + ([] if draw_pile is None else rest))
    state.top_discard = max(members(state.discards), default=-1)
    state.turn, state.actions = turn or mover + 1, actions
    state.steps[:] = [Turn(state.mover())]
    state.advance()
    return Scenario(state)


class Scenario(Scripted):
    """A position under test, which is read through its views, in the same drawings."""

    @property
    def view(self):
        return self.state.view(None)

    @property
    def line(self):
        return drawn("+".join([piece["card"], *piece["gear"]]) for piece in self.view["line"])

    @property
    def scores(self):
        return tuple(side["score"] for side in self.view["sides"])

    @property
    def kills(self):
        return tuple(drawn(side["kills"]) for side in self.view["sides"])

    @property
    def hands(self):
        return tuple(side["hand"]["count"] for side in self.view["sides"])

    @property
    def actions(self):
        return self.view["actions"]

    @property
    def discards(self):
        return drawn(self.view["discards"]).split()

    @property
    def draw_pile(self):
        return [self.state.card(card).id.upper() for card in self.state.draw_pile.pool]

    def hand(self, seat):
        return self.state.view(seat)["sides"][seat]["hand"]["cards"]

    def piece(self, card):
        return next(piece for piece in self.view["line"] if piece["card"] == card.lower())

    def offered(self, *verbs):
        """The asked seat's keys that have one of these verbs."""
        keys = self.options(self.state.waiting[0])
        return sorted(key for key in keys if key.split(":")[0] in verbs)

    def play(self, *keys):
        """Answer each question in turn, whoever is asked."""
        for key in keys:
            self.answer(self.state.waiting[0], key)
        return self

    def why_not(self, key):
        return self.refusal(self.state.waiting[0], key).reason

    def pay(self, seat, cost):
        """Make a sacrifice of exactly this size, with cards that the seat could not have played."""
        for left in range(cost, 0, -1):
            assert self.asked == (seat, "discard")
            assert self.view["asking"]["left"] == left
            cards = self.state.config.listed(self.state.side(seat).hand.cards)
            spare = min(cards, key=lambda card: card.side != 1 - seat)
            self.answer(seat, f"discard:{spare.id}")
        return self

    def strike(self, attacker, target, *arms, pay=0):
        """A whole attack, up to and including a window in which nothing is cast."""
        mover = self.view["mover"]
        self.answer(mover, f"attack:{attacker}:{target}", *(f"use:{card}" for card in arms))
        self.answer(mover, "confirm")
        self.pay(mover, pay)
        self.answer(1 - mover, "pass")
        return self

    def draw(self, count):
        """Let exactly so many draws give the first card of the pile."""
        for _ in range(count):
            self.chance(f"draw:{self.draw_pile[0].lower()}")
        assert self.state.chance is None
        return self

    def end_turns(self, count=1):
        for _ in range(count):
            self.play("end")
            while self.state.chance is not None:
                self.chance(f"draw:{self.draw_pile[0].lower()}")
        return self
