"""Destinies, the final score and the winner (§9)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import BLAME, COIN, FAVOR, FOOD, GLORY, NONE, SEAT_NAMES
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log
from meadhall.kernel.bitsets import members
from meadhall.kernel.phrases import counted, listed
from meadhall.kernel.steps import Rule


def count_measure(state: MidgardState, seat: int, measure: int) -> int:
    """How many the seat has of what a Destiny counts."""
    player = state.players[seat]
    if measure == constants.MOST_RUNES:
        return player.runes.bit_count()
    if measure >= constants.MOST_FOOD:
        return player.goods[FOOD + measure - constants.MOST_FOOD]
    if measure == constants.MOST_WARRIORS:
        return player.warriors()
    count = 0
    for card in player.defeated:
        enemy = state.enemy(card)
        count += int(measure in (enemy.colour, constants.MOST_TROLLS + enemy.kind))
    return count


def destiny_glory(state: MidgardState, seat: int, card: int) -> int:
    """Return what a Destiny would score for this seat now."""
    destiny, best = state.config.cards.destinies[card], 0
    for rival in range(state.config.seats):
        if rival != seat:
            best = max(best, count_measure(state, rival, destiny.measure))
    own = count_measure(state, seat, destiny.measure)
    if own == 0 or own < best:
        return 0
    return destiny.sole if own > best else destiny.shared


def colour_sets(state: MidgardState, seat: int) -> int:
    """Count the seat's sets of a red, a yellow and a blue enemy (R20)."""
    return min([count_measure(state, seat, colour) for colour in range(len(constants.COLOURS))])


def blame_penalty(state: MidgardState, blame: int) -> int:
    """Return the Glory that so much Blame costs (R21)."""
    penalties = state.config.numbers.blame_penalties
    return penalties[min(blame, len(penalties) - 1)]


@final
class ScoreSheet:
    """The items of a score that depend on nobody else, and so on no rival's secret."""

    def __init__(self, state: MidgardState, seat: int) -> None:
        player, cards, numbers = state.players[seat], state.config.cards, state.config.numbers
        self.earned: Final = player.goods[GLORY]
        self.sets: Final = colour_sets(state, seat) * numbers.set_glory
        self.runes: Final[int] = sum([cards.runes[rune].glory for rune in members(player.runes)])
        self.ship: Final = 0 if player.ship == NONE else cards.ships[player.ship].glory
        self.favor: Final = player.goods[FAVOR] * numbers.favor_glory
        self.coins: Final = player.goods[COIN] // numbers.coins_per_glory
        self.blame: Final = -blame_penalty(state, player.goods[BLAME])

    def total(self) -> int:
        bonuses = self.sets + self.runes + self.ship + self.favor + self.coins
        return self.earned + bonuses + self.blame


def final_score(state: MidgardState, seat: int) -> int:
    score = ScoreSheet(state, seat).total()
    for card in state.players[seat].destinies.cards():
        score += destiny_glory(state, seat, card)
    return score


def _score_items(state: MidgardState, seat: int) -> dict[str, int]:
    sheet = ScoreSheet(state, seat)
    return {
        "deeds in play": sheet.earned,
        "Destinies": final_score(state, seat) - sheet.total(),
        "sets": sheet.sets,
        "Runes": sheet.runes,
        "a longship": sheet.ship,
        "Favor": sheet.favor,
        "Coins": sheet.coins,
        "Blame": sheet.blame,
    }


@final
class FinalScoring(Rule[MidgardState]):
    """Adds up the scores, breaks any tie, and ends the game."""

    NAME: ClassVar[str] = "final-scoring"

    def run(self, state: MidgardState) -> None:
        seats = range(state.config.seats)
        scores = [final_score(state, seat) for seat in seats]
        if state.journal is not None:
            for seat in seats:
                log.scored(state, seat, _score_items(state, seat))
        best = max(scores)
        leaders = [seat for seat in seats if scores[seat] == best]
        most = max([len(state.players[seat].defeated) for seat in leaders])
        winners = [seat for seat in leaders if len(state.players[seat].defeated) == most]

        names = listed([SEAT_NAMES[seat] for seat in winners])
        ending = f"{names} {'wins' if len(winners) == 1 else 'share the win'} with {best} Glory"
        if len(winners) < len(leaders):
            ending += f", breaking the tie with {counted(most, 'enemy card')}"
        share = 1.0 if len(winners) == 1 else 0.5
        state.phase = constants.END
        state.count_reveal()  # The Destinies are shown.
        state.finish(tuple([share if seat in winners else 0.0 for seat in seats]), f"{ending}.")
