"""Sealed orders at a table, in a tiny auction and in every game that has them."""

from dataclasses import replace

import pytest

from meadhall.games import game_ids
from meadhall.server.storage import tables
from tests.kernel.test_sealed import Auction
from tests.playing import prompts
from tests.server.clients import loaded, sit
from tests.tables.driving import save


class Sale(Auction):
    id, rules_version = "auction", 1

    @classmethod
    def load(cls, pack, players, options):
        return cls(pack, players, [], options)

    def view(self, state, viewer):
        return {"status": "Bidding", "coins": viewer is not None and len(state.draft(viewer).picks)}


@pytest.fixture(autouse=True)
def auction(monkeypatch):
    registered = tables.registration
    monkeypatch.setattr(tables, "registration", lambda g: Sale if g == Sale.id else registered(g))
    return Sale.load({}, 4, {})


@pytest.fixture
def bidders(server, auction):
    """Four seats, of which the first three bid. Each is a different person's."""
    seats = sit(server, auction.new())
    passed = [seat.do(f"/seats/{n}/hand-over", player="invite") for n, seat in enumerate(seats)]
    return [replace(seat, **link).join() for seat, link in zip(seats, passed, strict=True)]


def secret_pick(state):
    """A seat and a key that adds to its draft without sealing it, if there is one."""
    for seat in state.waiting if state.drafts else ():
        for option in state.options(seat):
            after = state.clone()
            after.apply(seat, option)
            if after.draft(seat).picks and not after.draft(seat).confirmed:
                return seat, state.key(seat, option)


def test_nothing_that_others_receive_counts_a_seats_secret_picks(server, auction):
    games = [[auction.new()], *(prompts(loaded(game), 60) for game in game_ids())]
    for state in filter(None, (next(filter(secret_pick, states), None) for states in games)):
        (number, key), seats = secret_pick(state), sit(server, state)
        picker, others = seats[number], [seats[number - 1], seats[0].spectator]
        sockets = [other.listen(frames=True) for other in others]

        def seen(others=others):
            routes = ("", "/replay", "/record")
            return [other.request("GET", route).text for other in others for route in routes]

        before = seen()
        for route in ("/undo", "/clear"):
            assert picker.play(key)["can_clear"]
            picker.do(route)
        assert not picker.look()["can_clear"]
        assert seen() == before

        picker.do("/chat", text="Nearly done.")
        for socket in sockets:
            pushed, version = socket.next(), socket.table["version"]
            assert (pushed["follows"], pushed["version"]) == (version, version + 1)
            assert (len(pushed["said"]), pushed["events"]) == (1, [])


def test_seats_pick_at_the_same_time_and_an_order_can_be_withdrawn(bidders):
    ann, bo, cy, _ = bidders
    socket, prompt = cy.listen(), bo.look()["prompt"]["id"]

    for key in ("coin", "confirm"):
        ann.play(key)
    assert bo.send(prompt, "coin").status_code == 200
    ann.do("/undo")

    pushed = [socket.next() for _ in range(2)]
    assert [(p["events"][0]["kind"], p["waiting"]) for p in pushed] == [
        ("seal", [1, 2]),
        ("unseal", [0, 1, 2]),
    ]
    assert ann.look()["view"]["coins"] == 1


def test_a_seat_that_changes_hands_loses_its_order_even_if_it_is_sealed(bidders):
    ann, bo, _, _ = bidders
    for seat, key in [(ann, "coin"), (bo, "coin"), (bo, "confirm")]:
        seat.play(key)

    heirs = [
        replace(seat, **seat.do(f"/seats/{number}/hand-over", player="invite")).join()
        for number, seat in enumerate([ann, bo])
    ]

    assert [heir.look()["view"]["coins"] for heir in heirs] == [0, 0]
    assert heirs[1].look()["waiting"] == [0, 1, 2]


def test_a_take_back_needs_every_other_person_and_restarts_every_draft(bidders):
    ann, bo, cy, di = bidders
    bo.play("coin")
    ann.play("coin")
    proposal = ann.do("/take-back")["proposal"]["id"]

    bo.play("coin")
    for voter in (bo, cy):
        assert voter.do("/votes", proposal=proposal, agree=True)["proposal"]
    di.do("/votes", proposal=proposal, agree=True)

    assert [seat.look()["view"]["coins"] for seat in (ann, bo)] == [0, 0]


def test_giving_a_seat_away_needs_the_others_and_the_absent_player_can_refuse(server, bidders):
    ann, bo, cy, di = bidders
    table = server.store.load(ann.table)
    table.seating.patience = 0
    save(server.store, table)

    def propose():
        assert bo.do("/seats/0/hand-over", player="invite")["invitation"] is None
        return bo.look()["proposal"]

    assert ann.do("/votes", proposal=propose()["id"], agree=False)["proposal"] is None
    proposal = propose()
    assert proposal["awaited"] == [2, 3]
    for voter in (cy, di):
        assert ann.request("GET").status_code == 200
        voter.do("/votes", proposal=proposal["id"], agree=True)

    assert ann.request("GET").status_code == 403
    assert cy.post("/seats/0/invitation").status_code == 403
    assert replace(bo, **bo.do("/seats/0/invitation")).join().look()["seat"] == 0


def test_one_resignation_does_not_end_the_game_for_three_other_people(bidders):
    ann, _, _, di = bidders

    left = di.do("/resign")

    assert (left["over"], left["seat"], left["seats"][3]["player"]) == (False, None, "heuristic")
    assert (di.request("GET").status_code, ann.look()["waiting"]) == (403, [0, 1, 2])
