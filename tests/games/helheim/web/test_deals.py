"""The deal form offers the routes that the rules do, and sends exactly the terms that it shows."""

import json
import subprocess
from pathlib import Path

import pytest

from meadhall.match.match import Match
from tests.games.helheim.scenario import A, I, K, N, X, diplomacy, helheim

HERE = Path(__file__).parent


def filled_forms(tables):
    command = ["node", "--no-warnings", "--import", HERE.parents[2] / "web" / "setup.js"]
    sent = [
        {"view": state.view(seat), "reference": helheim().reference()} for state, seat in tables
    ]
    output = subprocess.check_output([*command, HERE / "deals.js"], input=json.dumps(sent).encode())
    return json.loads(output)


def routes_by_rule(state, seat, partner):
    """The land and sea routes that are offered. With neither, the route is not asked."""
    trial = state.clone()
    for key in ["propose", "terms:trade", f"nation:{partner}"]:
        trial.play(seat, key)
    return {option["key"] for option in trial.describe_options(seat)} & {"route:land", "route:sea"}


@pytest.mark.slow
def test_every_deal_that_the_form_would_send_is_made_as_it_was_shown():
    at_war = diplomacy().war(A, X).war(K, I).give(K, "d2", "h2", "p1").give(N, "m2", "q1")
    tables = [(diplomacy().state, I), (at_war.state, A), (at_war.state, K)]
    routes = set()
    for (state, seat), deals in zip(tables, filled_forms(tables), strict=True):
        for deal in deals:
            if deal["terms"] == "trade":
                offered = {f"route:{route}" for route in deal["routes"]} - {"route:timber"}
                assert offered == routes_by_rule(state, seat, deal["partner"])
            if not deal["keys"]:
                continue
            match = Match.resume(state, ["human"] * 8, [])
            match.answer(seat, match.prompt_id(seat), deal["keys"][0], then=deal["keys"][1:])
            view = match.state.view(seat)
            [made] = view["agreements"] or [offer["agreement"] for offer in view["offers"]]
            own = made["seats"].index(seat)
            assert (made["parties"][1 - own], made["route"]) == (deal["partner"], deal["route"])
            assert made["last_round"] == deal["rounds"]
            assert (made["broker"] is None) == (deal["broker"] == "none")
            if deal["terms"] == "trade":
                goods = [{good: n for good, n in side.items() if n} for side in made["goods"]]
                assert [goods[own], goods[1 - own]] == [deal["give"], deal["take"]]
            routes.add(made["route"])
    assert routes == {None, "land", "sea", "timber"}
