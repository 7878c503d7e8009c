"""How often the lab names a card of a pack whose cards are all equal, and one that is planted.

Run `python -m tests.lab.equal_cards RUNS GAMES PLANTED_RUNS`. The seeds are 0, 1, 2 and so on.
"""

import copy
import sys
from concurrent.futures import Future

import meadhall
from meadhall.lab.run.executors import Executor
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation

GLORY = meadhall.load("nordic-glory")
SHIELD = GLORY.pack["cards"]["ash-carver"] | {"attack": 7, "defense": 13}
RITUAL = {"kind": "ritual", "text": "Add 20 to your total.", "play": "raise own total by 20"}
JARL = GLORY.pack["cards"]["liza-bladewind"] | {"defense": 1}
WINNING = {"play": "damage enemy jarl by 40"}


def equal_cards(**planted):
    """Decks of 12 shields and 12 rituals. A game ends at the first blow to a Jarl, to be quick."""
    pack = copy.deepcopy(GLORY.pack)
    shields, rituals = ({f"{kind}{n}": 1 for n in range(12)} for kind in ("shield", "ritual"))
    cards = dict.fromkeys(shields, SHIELD) | dict.fromkeys(rituals, RITUAL) | {"jarl": JARL}
    pack["cards"] = {
        key: card | {"name": key} | planted.get(key, {}) for key, card in cards.items()
    }
    for deck in pack["decks"].values():
        deck.update(jarl="jarl", shields=shields, rituals=rituals)
    sizes = {"shield_deck": 12, "ritual_deck": 12, "most_per_element": 12, "hand_rituals": 3}
    pack["pack"]["numbers"] |= {name: {"value": size} for name, size in sizes.items()}
    return GLORY.load(pack, None, {})


class SameProcess(Executor):
    workers, worker_errors = 1, ()

    def submit(self, study, numbers):
        future = Future()
        future.set_result(study.batch(numbers))
        return future

    def cancel_all(self):
        pass

    def check(self):
        pass


def finished(game, games, seed):
    run = Run(Simulation(Lineup.of(game, ["random"], seed)), games)
    run.play(SameProcess(), lambda _: None)
    return run


def count_false_alarms(runs, games):
    """The runs in which a card stood out at first, and those whose report named one."""
    game, suspected, named = equal_cards(), 0, 0
    for seed in range(runs):
        run = finished(game, games, seed)
        cards = run.study.report(run.tally)["cards"]["items"]
        suspected += any(card["fresh_effect"] for card in cards)
        named += any(card["verdict"] in ("strong", "weak") for card in cards)
    return suspected, named


def count_finds(runs, games):
    """The runs that call a ritual strong which wins the game when it is played."""
    game, found = equal_cards(ritual0=WINNING), 0
    for seed in range(runs):
        run = finished(game, games, seed)
        cards = run.study.report(run.tally)["cards"]["items"]
        found += any((card["id"], card["verdict"]) == ("ritual0", "strong") for card in cards)
    return found


if __name__ == "__main__":
    runs, games, planted = map(int, sys.argv[1:])
    suspected, named = count_false_alarms(runs, games)
    print(f"Of {runs} runs, a card stood out at first in {suspected}, and was named in {named}.")
    print(f"Of {planted} runs, the planted card was named in {count_finds(planted, games)}.")
