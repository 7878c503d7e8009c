"""The two kinds of game in a search: between random decks, and between chosen ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from meadhall.kernel.capabilities import CheckedDeck, DeckLists
from meadhall.lab.deck_search.sampling import Deck, DeckSampler, Logits
from meadhall.lab.run.experiment import Stage
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples
from meadhall.lab.stats.moments import SCALE
from meadhall.packs.deck_building import DeckBuilding

# Game numbers are multiplied by this. A lineup leaves the decks in their seats in every fourth
# game, and rotating them would load the pack again.
_UNROTATED = 4


@dataclass(frozen=True)
class RandomDecks(Stage):
    """Games in which each side has a new random deck.

    A game's row has the first seat's score. Then, for each card of each deck, it has the seat, the
    card's place in the rules' `names`, its copies, its luck, and whether it was drawn. A card
    that starts in play, as a Jarl does, counts as drawn.
    """

    lineup: Lineup
    logits: Logits
    # Each group of cards is put into a deck first, with this chance.
    groups: Sequence[Sequence[str]] = ()
    chance: float = 0

    @cached_property
    def _sampler(self) -> DeckSampler:
        game = self.lineup.game
        return DeckSampler(game.require(DeckBuilding).deck_rules(game))

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        rng = Random(f"{self.lineup.seed}/{number}/decks")
        decks = [self._deck(rng), self._deck(rng)]
        notes = _with_decks(self.lineup, decks).play(_UNROTATED * number, with_holders=False).notes
        places = {card: place for place, card in enumerate(self._sampler.rules.names)}
        row: CsvRow = [notes.result[0]]
        for seat, deck in enumerate(decks):
            for card, copies in deck.items():
                use = notes.cards.get((seat, card))
                row += [seat, places[card], copies, *((use.luck, use.drawn) if use else (0, True))]
        return {}, row

    def _deck(self, rng: Random) -> Deck:
        chosen = [group for group in self.groups if rng.random() < self.chance]
        chosen.sort(key=lambda _: rng.random())
        return self._sampler.sample(self.logits, rng, [card for group in chosen for card in group])


@dataclass(frozen=True)
class Pairings(Stage):
    """Games that go through some pairings in turn, and change seats each time round.

    A deck is given by its cards, or by its id in the pack. A game has a sample for each of its two
    decks, whose topic is that deck's place in `decks`, and whose item is its rival's.
    """

    lineup: Lineup
    decks: Sequence[Deck | str]
    pairings: Sequence[tuple[int, int]]

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        lap, index = divmod(number, len(self.pairings))
        seated = self.pairings[index][:: -1 if lap % 2 else 1]
        lineup = _with_decks(self.lineup, [self.decks[place] for place in seated])
        scores = zip(seated, seated[::-1], lineup.outcome(_UNROTATED * number).result, strict=True)
        return {(str(own), str(rival)): (round(s * SCALE), SCALE) for own, rival, s in scores}, []


def _with_decks(lineup: Lineup, decks: Sequence[Deck | str]) -> Lineup:
    game, lists = lineup.game, lineup.game.require(DeckLists)
    built: list[CheckedDeck] = [
        lists.pack_decks(game)[deck]
        if isinstance(deck, str)
        else game.require(DeckBuilding).build(game, f"Deck {seat + 1}", deck)
        for seat, deck in enumerate(decks)
    ]
    return replace(lineup, game=lists.playing(game, built))
