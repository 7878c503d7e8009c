"""What a search finds in made-up games of a small pack."""

from random import Random

import pytest

from meadhall.kernel.errors import InputError
from meadhall.lab.deck_search.games import RandomDecks
from meadhall.lab.deck_search.search import DeckSearch
from meadhall.lab.run.seating import Lineup
from meadhall.packs.decks import copies_in
from tests.lab.edits import edited
from tests.lab.equal_cards import equal_cards
from tests.lab.made_up import MadeUpGames

SMALL = equal_cards()
SMALL = edited(SMALL, "pack", "numbers", ritual_copies={"value": 12})
LINEUP = Lineup.of(SMALL, ["random"], 0)
CARDS = [*SMALL.pack["cards"]]
PAIR = {"ritual3", "shield7"}


def games(together):
    """Games with one strong card, and a pair that adds `together` when both are drawn."""

    def invent(stage, number):
        rng, row, lead = Random(number), [], 0
        if not isinstance(stage, RandomDecks):
            own, rival = map(str, stage.pairings[number % len(stage.pairings)])
            return {(own, rival): (2, 2), (rival, own): (0, 2)}, []
        for seat, sign in enumerate((1, -1)):
            drawn = {card for card in CARDS if rng.random() < 0.5}
            lead += sign * (0.2 * ("ritual0" in drawn) + together * (drawn >= PAIR))
            for place, card in enumerate(CARDS):
                row += [seat, place, 1, (card in drawn) - 0.5, card in drawn]
        return {}, [float(rng.random() < 0.5 + lead), *row]

    return invent


def finished(invent, count, workers=1):
    search, executor = DeckSearch(LINEUP, count, keep=2), MadeUpGames(invent, workers)
    search.play(executor)
    assert executor.played == list(range(count))  # No seed is used twice.
    return search.report()


def test_a_planted_pair_and_card_are_found_and_built_into_a_deck():
    report = finished(games(together=0.5), 2500)
    confirmed = [pair for pair in report["pairs"] if pair["confirmed"]]
    best = report["decks"][0]

    assert [{card["id"] for card in pair["cards"]} for pair in confirmed] == [PAIR]
    assert confirmed[0]["fresh_effect"]["low"] < 0.5 < confirmed[0]["fresh_effect"]["high"]
    assert {card["id"] for card in report["cards"][:3]} == {*PAIR, "ritual0"}
    assert best["cards"].keys() >= PAIR
    assert copies_in(SMALL, best["list"]) == best["cards"]


def test_cards_that_only_add_up_give_no_pair_whatever_the_workers():
    report = finished(games(together=0), 400)

    assert "No pair of cards is confirmed to be worth more together." in report["findings"]
    assert report == finished(games(together=0), 400, workers=5)


@pytest.mark.parametrize(("last", "decks"), [(0, 0), (20, 0), (60, 1), (99, 2)])
def test_a_stopped_search_reports_what_it_has(last, decks):
    search = DeckSearch(LINEUP, 100, keep=2)

    def stopping(stage, number):
        if number == last:
            search.stop.set()
        return games(together=0)(stage, number)

    search.play(MadeUpGames(stopping))
    report = search.report()

    assert "Partial: this run was stopped" in search.as_text(report)
    assert len(report["decks"]) == decks


def test_too_few_games_are_refused():
    with pytest.raises(InputError, match="from 20 to 200,000 games"):
        DeckSearch(LINEUP, 19)
