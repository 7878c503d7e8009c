"""Plants a leak in Midgard's Journeys, and prints what each kind of twin finds.

It runs in a process of its own, because only the pure build's rules can be patched.
"""

import json

import meadhall
from meadhall.conformance import replayed_twins, twins
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.views import view
from tests.conformance.hidden import HIDDEN


def failure(check, *arguments):
    try:
        check(*arguments)
    except AssertionError as error:
        return str(error).splitlines()[0]


def findings(game):
    return {
        "resampled": failure(twins.check_twins, game, None, 0),
        "replayed": failure(replayed_twins.check_changed_outcomes, game, HIDDEN["midgard"]),
    }


def face_up(state, shore, viewer):
    return None if state.journeys.is_vacant(shore) else {"card": state.journeys.card(shore)}


if __name__ == "__main__":
    midgard = meadhall.load("midgard")
    MidgardState._redeal_journeys = lambda state, viewer, rng: None
    forgotten = findings(midgard)
    view._journey = face_up
    print(json.dumps({"forgotten": forgotten, "face up": findings(midgard)}))
