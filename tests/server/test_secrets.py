"""No secret leaves the server: twin tables that differ only in one must send the same bytes."""

import json
import re
from dataclasses import dataclass
from random import Random

import pytest

from meadhall.games import game_ids, registration
from meadhall.match.history import perform
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.server.push import messages
from meadhall.server.push.updates import TableUpdate
from tests.playing import positions, prompts, snapshot, viewers
from tests.server.clients import asked_first, end_early, friends, loaded, play_on, sit

ROUTES = ("", "/picture", "/log", "/replay?pictures=true", "/record")
SECRETIVE = [game for game in game_ids() if registration(game).has_secrets]


@dataclass
class Twins:
    """Two positions that a viewer cannot tell apart, and a move that is legal in both."""

    states: list
    viewer: int | None
    mover: int
    key: str | None

    @classmethod
    def of(cls, state, viewer, rng):
        states, mover = [state.clone(), state.resample(viewer, rng)], rng.choice(state.waiting)
        first, second = ([s.key(mover, option) for option in s.options(mover)] for s in states)
        shared = [key for key in first if key in second]
        return cls(states, viewer, mover, rng.choice(shared) if shared else None)

    def played(self):
        """Each match after the move, if the viewer has no right to learn anything by it."""
        if self.key is None:
            return None
        matches = [Match.resume(s.clone(), [HUMAN] * s.game.seats, [], 1) for s in self.states]
        for state, match in zip(self.states, matches, strict=True):
            played = match.answer(self.mover, match.prompt_id(self.mover), self.key)
            replayed = state.clone()
            reveals = [perform(replayed, move).reveals(self.viewer) for move in match.moves]
            if any(reveals) or match.state.over or (state.drafts and played.began_phase):
                return None
        known = [snapshot(match.state.resample(self.viewer, Random(0))) for match in matches]
        return matches if known[0] == known[1] else None

    def received(self, server, probe):
        """All that the viewer is sent at each table, while `probe` does something there."""
        for state in self.states:
            seats = sit(server, state)
            viewer = seats[0].spectator if self.viewer is None else seats[self.viewer]
            yield [text.replace(viewer.table, "ID") for text in probe(seats, viewer)]


def everything(viewer):
    held = {"tables": [{"id": viewer.table, "token": viewer.token}]}
    return [
        *(viewer.request("GET", route).text for route in ROUTES),
        viewer.client.post("/api/lobby", json=held).text,
        viewer.client.get(f"/tables/{viewer.table}").text,
    ]


def check(server, twins):
    """Compare the first load, the pushes that follow a move, and a reload."""
    is_moving = twins.played() is not None

    def probe(seats, viewer):
        socket, patching = viewer.listen(frames=True), viewer.listen(patches=True)
        yield socket.first
        if is_moving:
            mover = seats[twins.mover]
            mover.send(mover.look()["prompt"]["id"], twins.key).raise_for_status()
            if viewer.look()["version"] > socket.table["version"]:
                yield from (socket.raw(), patching.raw())
        yield from everything(viewer)
        socket.line.close()
        patching.line.close()

    first, second = twins.received(server, probe)
    assert first == second, "a leak"


@pytest.mark.parametrize("game", SECRETIVE)
def test_views_logs_and_options_tell_nothing_at_any_kind_of_question(server, game):
    rng, audience = Random(0), viewers(loaded(game))
    for number, state in enumerate(prompts(loaded(game), 1)):
        check(server, Twins.of(state, audience[number % len(audience)], rng))


@pytest.mark.slow
@pytest.mark.parametrize("game", SECRETIVE)
@pytest.mark.sqlite
def test_nobody_is_told_a_secret_from_the_start_of_a_game_to_its_end(server, game):
    rng, audience = Random(0), viewers(loaded(game))
    asking = [state.clone() for state in positions(loaded(game), 0) if state.waiting]
    for number, state in enumerate(asking[:: 1 + len(asking) // 40]):
        check(server, Twins.of(state, audience[number % len(audience)], rng))


def test_a_planted_leak_is_found(server, monkeypatch):
    monkeypatch.setattr(messages, "_unread", lambda table, _: table.match.snapshot())
    with pytest.raises(AssertionError, match="a leak"):
        check(server, Twins.of(prompts(loaded("nordic-glory"), 1)[0], None, Random(0)))


def test_a_leak_that_is_only_in_a_patch_is_found(server, monkeypatch):
    build = TableUpdate._patch
    monkeypatch.setattr(
        TableUpdate, "_patch", lambda self, *rest: build(self, *rest) | self.table.match.snapshot()
    )
    with pytest.raises(AssertionError, match="a leak"):
        check(server, hidden_draw(loaded("nordic-glory")))


def hidden_draw(game):
    """Twins in which one move draws different cards, unseen by a spectator."""
    rng = Random(0)
    for state in prompts(game, 300):
        twins = Twins.of(state, None, rng)
        drawn = [[move.key for move in match.moves] for match in twins.played() or []]
        if drawn and drawn[0] != drawn[1]:
            return twins
    raise AssertionError("No secret draw was found.")


@pytest.mark.parametrize("game", ["nordic-glory", "jack"])
def test_nothing_marks_which_card_was_drawn_but_its_owner_is_told(server, game):
    twins = hidden_draw(loaded(game))
    check(server, twins)

    def logs(seats, _):
        mover = seats[twins.mover]
        mover.send(mover.look()["prompt"]["id"], twins.key).raise_for_status()
        return [json.dumps(seat.look()["log"]) for seat in seats]

    first, second = twins.received(server, logs)
    assert first != second


def words(view):
    return set(re.findall(r"[\w-]+", json.dumps(view)))


@pytest.mark.parametrize("game", SECRETIVE)
def test_a_refusal_is_the_same_whether_or_not_another_seat_holds_the_card_named(server, game):
    rng, refusals = Random(0), 0
    for state in rng.sample(prompts(loaded(game), 1), 3):
        seat = state.waiting[0]
        held = words([*map(state.view, range(state.game.seats))]) - words(state.view(seat))
        legal = {state.key(seat, option) for option in state.options(seat)}
        illegal = [key for key in state.game.keys if key not in legal]
        guesses = [key for key in illegal if words(key) & held][:6] + rng.sample(illegal, 3)

        def probe(_, viewer, guesses=guesses):
            before = viewer.look()
            for key in guesses:
                response = viewer.send(before["prompt"]["id"], key)
                assert response.status_code == 422
                yield response.text
            assert viewer.look() == before

        first, second = Twins.of(state, seat, rng).received(server, probe)
        assert first == second
        refusals += len(first)
    assert refusals >= 9


@pytest.mark.parametrize("game", game_ids())
def test_the_seed_is_long_and_new_and_is_never_sent(server, client, game):
    seats, others = friends(client, game), friends(client, game)
    seed, other = (server.store.load(s[0].table).match.progress.seed for s in (seats, others))
    mover = asked_first(seats)[0]
    socket = mover.listen(frames=True)

    updates = [mover.play(frames=True), *play_on(seats, 2, Random(0), frames=True)]
    sent = [json.dumps(update) for update in updates]
    sent += [socket.first, socket.raw(), *everything(seats[0]), *everything(seats[0].spectator)]
    end_early(seats)
    sent += everything(seats[0])

    assert re.fullmatch("[0-9a-f]{64}", seed)
    assert seed != other
    assert [text for text in sent if seed[:16] in text or '"streams"' in text] == []


def whole_replay(viewer, **params):
    frames = []
    while page := viewer.get("/replay", start=len(frames), count=17, **params)["frames"]:
        frames += page
    return frames


@pytest.mark.parametrize("game", game_ids())
def test_a_replay_is_what_the_seat_saw_live_and_shows_others_only_afterwards(client, game):
    seats = friends(client, game)
    seat = seats[0]
    socket = seat.listen(frames=True)
    rng = Random(0)
    list(play_on(seats, 25, rng))
    while seat.look()["can_undo"]:  # Ending the game would drop an unfinished move from the log.
        list(play_on(seats, 1, rng))
    live, version = [], seat.look()["version"]
    while (update := socket.next())["version"] <= version:
        live += update["events"]
        if update["version"] == version:
            break

    during = whole_replay(seat)
    for viewer, wanted in [(seat, 1), (seat, "all"), (seat.spectator, 0)]:
        for route in ("/replay", "/log"):
            assert viewer.request("GET", route, params={"seat": wanted}).status_code == 403
    end_early(seats)

    assert len(during) == len(socket.table["log"]) + len(live)
    assert during[-len(live) :] == [
        frame | {"views": None, "picture": None, "exact": True} for frame in live
    ]
    assert whole_replay(seat.spectator, seat=0)[:-1] == during
    last = len(seat.spectator.get("/log", seat="all")["log"]) - 1
    (end,) = seat.spectator.get("/replay", seat="all", start=last, pictures=True)["frames"]
    assert end["views"] == [each.look()["view"] for each in seats]
    assert end["picture"] == "\n\n".join(each.get("/picture")["text"] for each in seats)
    assert seat.spectator.get("/log", seat=0)["log"] == seat.look()["log"]
