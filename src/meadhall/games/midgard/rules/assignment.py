"""Sending warriors and Food to the fights and ships, in sealed orders (§5)."""

from typing import ClassVar, final

from meadhall.games.midgard.model.constants import (
    ALL_POSTS,
    ASSIGNMENT,
    CARGO,
    FIRST_SHORE,
    FOOD,
    NONE,
    Goods,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount, post_name
from meadhall.kernel.bitsets import has
from meadhall.kernel.draft import Draft
from meadhall.kernel.simultaneous import Sealed
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class BeginAssignment(Rule[MidgardState]):
    """Opens the sealed orders (step 26). A player with nothing to send is not asked (R22)."""

    NAME: ClassVar[str] = "begin-assignment"

    def run(self, state: MidgardState) -> None:
        state.phase = ASSIGNMENT
        seats = [seat for seat in range(state.config.seats) if len(Assign(seat).options(state)) > 1]
        if seats:
            log.phase_began(state)
            state.push(Orders(tuple(seats)))


def crew_for(state: MidgardState, draft: Draft, post: int) -> Goods:
    """Return what a draft sends to one post."""
    first = state.keys.send.at(post * CARGO)
    crew = [0] * CARGO
    for pick in draft.picks:
        if first <= pick < first + CARGO:
            crew[pick - first] += 1
    return tuple(crew)


@final
class Orders(Sealed[MidgardState]):
    """The simultaneous, secret assignment of every player's warriors."""

    NAME: ClassVar[str] = "orders"

    def ask(self, seat: int) -> Choice[MidgardState]:
        return Assign(seat)

    def confirms(self, state: MidgardState, option: int) -> bool:
        return option == state.keys.confirm

    def without(self, state: MidgardState, seat: int, entry: str) -> Draft | None:
        """Take back the piece that the key `entry` sent. The rest stays legal, as it needs less."""
        picks = state.draft(seat).picks
        for index in range(len(picks) - 1, -1, -1):
            if state.key(seat, picks[index]) == entry:
                return Draft(picks[:index] + picks[index + 1 :], False)
        return None

    def reveal(self, state: MidgardState, drafts: tuple[Draft, ...]) -> None:
        """Move each crew to its post (step 27 and step 28)."""
        posts = [post for post in range(ALL_POSTS) if state.posts[post].seat != NONE]
        for post in posts:
            post_state = state.edit_post(post)
            post_state.crew = crew_for(state, drafts[post_state.seat], post)
            for cargo in range(CARGO):
                state.players[post_state.seat].goods[cargo] -= post_state.crew[cargo]
        for post in posts:
            log.assigned(state, post)


@final
class Assign(Choice[MidgardState]):
    """Asks for one warrior or Food to send. Nothing moves until all the orders are revealed."""

    NAME: ClassVar[str] = "assign"

    def candidates(self, state: MidgardState) -> list[int]:
        options: list[int] = []
        for post in range(ALL_POSTS):
            if state.posts[post].seat == self.seat:
                for cargo in range(CARGO):
                    options.append(state.keys.send.at(post * CARGO + cargo))
        options.append(state.keys.confirm)
        return options

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        send = state.keys.send
        if not send.has(option):
            return None if option == state.keys.confirm else refusals.NOT_NOW
        post, cargo = send.index(option) // CARGO, send.index(option) % CARGO
        post_state, sent, aboard = state.posts[post], 0, 0
        if post_state.seat != self.seat:
            return refusals.NOT_YOUR_POST
        if post < FIRST_SHORE and cargo == FOOD:
            return refusals.FOOD_ON_LAND
        # Step 29. A banned warrior may sail, and is lost on landing.
        if post < FIRST_SHORE and has(state.enemy(post_state.enemy).bans, cargo):
            return refusals.BANNED
        for pick in state.draft(self.seat).picks:
            sent += int(send.index(pick) % CARGO == cargo)
            aboard += int(send.index(pick) // CARGO == post)
        if post >= FIRST_SHORE and aboard >= state.config.cards.ships[post_state.ship].capacity:
            return refusals.SHIP_FULL
        return refusals.NONE_LEFT if sent >= state.players[self.seat].goods[cargo] else None

    def question(self, state: MidgardState) -> str:
        return "Send warriors to your fights, and warriors and Food to your ships. Then confirm."

    def label(self, state: MidgardState, option: int) -> str:
        if option == state.keys.confirm:
            return "Confirm the order"
        index = state.keys.send.index(option)
        return f"Send {amount(index % CARGO, 1)} to {post_name(index // CARGO)}"
