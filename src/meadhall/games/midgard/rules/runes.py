"""Playing Runes (§8). Who owns which is no secret, so only a seat that can play one is asked."""

from typing import Any, ClassVar, Final, final

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Rune
from meadhall.games.midgard.model.constants import COIN, FAVOR, FOOD, FREE, GLORY
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.draws import DrawDestiny, new_journey
from meadhall.games.midgard.rules.goods import gain
from meadhall.games.midgard.rules.questions import ask
from meadhall.games.midgard.rules.scoring import destiny_glory
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount, destiny_text, rune_text
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.hidden.zones import EVERYONE, viewer_bit
from meadhall.kernel.steps import Choice, Reason, Step

# By moment.
_QUESTIONS: Final = [
    "You may play a Rune now.",
    "Play a Rune before you draw?",
    "Play a Rune before this Journey takes effect?",
    "Play a Rune on these dice?",
    "Play a Rune before the blows land?",
    "Play a Rune on this victory?",
]


def refusal(state: MidgardState, seat: int, option: int, moment: int) -> Reason | None:
    """Why the seat cannot play this option's Rune at this moment."""
    if not state.keys.rune.has(option):
        return refusals.NOT_NOW
    card, player = state.keys.rune.index(option), state.players[seat]
    if not has(player.unspent, card):
        return refusals.RUNE_SPENT if has(player.runes, card) else refusals.NOT_YOUR_RUNE
    rune = state.config.cards.runes[card]
    if rune.moment != moment:
        return refusals.RUNE_UNTIMELY[rune.moment]
    return refusals.RUNE_WASTED if _is_wasted(state, rune) else None


def _is_wasted(state: MidgardState, rune: Rune) -> bool:
    """Whether a Rune would change nothing now (R24)."""
    if rune.effect == constants.POTENTIAL:
        return not dice.blanks(state)
    if rune.effect == constants.REACTION:
        return not dice.shields(state)
    return rune.effect == constants.HEALING and not dice.losses(state)


def playable(state: MidgardState, seat: int, moment: int) -> list[int]:
    """List the options of the Runes that the seat can play at this moment."""
    options = [state.keys.rune.at(card) for card in members(state.players[seat].unspent)]
    return [option for option in options if refusal(state, seat, option, moment) is None]


def label(state: MidgardState, option: int) -> str:
    rune = state.config.cards.runes[state.keys.rune.index(option)]
    return f"Play {rune.name}: {rune_text(rune)}"


def play(state: MidgardState, seat: int, option: int) -> None:
    """Spend a Rune, and apply its effect."""
    card, player = state.keys.rune.index(option), state.players[seat]
    rune = state.config.cards.runes[card]
    player.unspent ^= 1 << card
    log.acted_on_card(state, "rune", seat, "plays the Rune {}", rune)
    if rune.effect == constants.GIFTS:
        state.schedule([TakeGift(seat, left) for left in range(rune.amount, 0, -1)])
    elif rune.effect == constants.WEALTH:
        gain(state, seat, COIN, min(player.goods[COIN], rune.amount))
    elif rune.effect == constants.KNOWLEDGE:
        _see_journeys(state, seat)
    elif rune.effect == constants.SUCCESS:
        ask(state, ShowDestiny(seat))
    elif rune.effect == constants.TRUE_VISION:
        state.schedule([DrawDestiny(seat) for _ in range(rune.amount)])
    elif rune.effect == constants.NEW_JOURNEY:
        state.schedule(new_journey(state.voyage))
    elif rune.effect == constants.POTENTIAL:
        dice.reroll(state, dice.blanks(state))
    elif rune.effect == constants.REACTION:
        state.current_fight().shield_damage += rune.amount
    elif rune.effect == constants.HEALING:
        state.current_fight().healed = True
    else:
        glory = state.enemy(state.current_fight().enemy).reward[GLORY]
        gain(state, seat, GLORY, glory * rune.amount // 100)


def _see_journeys(state: MidgardState, seat: int) -> None:
    for shore in range(state.config.numbers.shores):
        if not state.journeys.is_vacant(shore):
            state.journeys = state.journeys.shown(shore, viewer_bit(seat), state.journal)
            log.peeked(state, seat, shore)


def rune_window(state: MidgardState) -> list[Step[Any]]:
    """Return the steps that offer each seat its free Runes, in order from the marker."""
    return [PlayRune(seat, FREE) for seat in state.from_marker()]


@final
class PlayRune(Choice[MidgardState]):
    """Asks for a Rune until the player passes, or has none left for this moment (R18)."""

    NAME: ClassVar[str] = "rune"

    def __init__(self, seat: int, moment: int) -> None:
        super().__init__(seat)
        self.moment: Final = moment

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.moment)

    def is_due(self, state: MidgardState) -> bool:
        return state.players[self.seat].unspent != 0 and len(self.candidates(state)) > 1

    def candidates(self, state: MidgardState) -> list[int]:
        return playable(state, self.seat, self.moment) + [state.keys.decline]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if option == state.keys.decline:
            return None
        return refusal(state, self.seat, option, self.moment)

    def answer(self, state: MidgardState, option: int) -> None:
        if option == state.keys.decline:
            return
        if self.moment == constants.AT_THE_SAGE:
            # A second such Rune must be played or saved before any card is seen.
            play(state, self.seat, option)
            state.push(self)
        else:
            state.push(self)
            play(state, self.seat, option)

    def question(self, state: MidgardState) -> str:
        if self.moment == FREE and state.phase == constants.CLEAN_UP:
            return "The game is about to be scored. Play a Rune first?"
        return _QUESTIONS[self.moment]

    def label(self, state: MidgardState, option: int) -> str:
        return "Play no Rune" if option == state.keys.decline else label(state, option)


@final
class TakeGift(Choice[MidgardState]):
    """Asks for one of the goods that the Gifts Rune brings."""

    NAME: ClassVar[str] = "gift"

    def __init__(self, seat: int, left: int) -> None:
        super().__init__(seat)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.left)

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return [state.keys.take.at(good) for good in range(FOOD, FAVOR)]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        return None if FOOD <= state.keys.take.index(option) < FAVOR else refusals.NOT_NOW

    def answer(self, state: MidgardState, option: int) -> None:
        gain(state, self.seat, state.keys.take.index(option), 1)

    def question(self, state: MidgardState) -> str:
        return f"Take a gift: {self.left} left."

    def label(self, state: MidgardState, option: int) -> str:
        return f"Take {amount(state.keys.take.index(option), 1)}"


@final
class ShowDestiny(Choice[MidgardState]):
    """Asks which Destiny the Success Rune shows and scores (R19)."""

    NAME: ClassVar[str] = "show-destiny"

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return [state.keys.show.at(card) for card in state.players[self.seat].destinies.cards()]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.show.has(option):
            return refusals.NOT_NOW
        is_held = state.players[self.seat].destinies.has(state.keys.show.index(option))
        return None if is_held else refusals.NOT_YOUR_DESTINY

    def answer(self, state: MidgardState, option: int) -> None:
        card, player = state.keys.show.index(option), state.players[self.seat]
        glory = destiny_glory(state, self.seat, card)
        rest = player.destinies.minus(card, EVERYONE, state.journal)
        player.destinies = rest.plus(card, EVERYONE)
        # Its score tells even its owner something, about the rivals' piles (R19).
        state.count_reveal(viewer_bit(self.seat))
        player.goods[GLORY] += glory
        log.scored_destiny(state, self.seat, state.config.cards.destinies[card], glory)

    def question(self, state: MidgardState) -> str:
        return "Which Destiny will you show and score?"

    def label(self, state: MidgardState, option: int) -> str:
        destiny = state.config.cards.destinies[state.keys.show.index(option)]
        return f"{destiny.name}: {destiny_text(destiny)}"
