"""A move of several picks is its maker's secret until it is finished."""

import json
from random import Random

import pytest

from meadhall.games import game_ids
from meadhall.match.clock import Deadline
from meadhall.match.encoding import encode
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.match.transaction import UNDO_DEPTH
from meadhall.server.push import messages
from meadhall.server.push.updates import TableUpdate
from meadhall.tables.creation import table_for
from meadhall.tables.moves import answer, undo
from tests.games.midgard.scenario import A, B, in_fight, village
from tests.playing import positions, snapshot
from tests.server.clients import loaded, sit
from tests.server.patching import patched_table
from tests.server.test_secrets import everything
from tests.tables.driving import do, transition_of

# The questions with which a move begins. Any other asks for more of the move before it.
OPENERS = {
    "nordic-glory": {
        *("draw", "movement", "rituals", "runes", "luck", "target", "protection", "upkeep")
    },
    "jack": {"turn", "react", "defend"},
    "midgard": {"leader", "place", "rune", "reroll", "assign", "blame"},
    "valhalla": set(),
    "helheim": {"nation", "action"},
}
# Picks that an opener follows, and that leave their move unfinished all the same.
PARTS = {"defend": "guard:", "reroll": "pick:"}
# All of Helheim's moves of several picks are made in sealed drafts, which have their own tests.
IN_THE_OPEN = [game for game in game_ids() if game != "helheim"]


def is_unfinished(match, seat, key):
    """Whether the pick that was just made is only a part of a move, and can still be undone."""
    prompt = match.prompt(seat)
    if prompt is None or match.state.drafts or not match.can_undo(seat):
        return False
    kind = prompt["kind"]
    return kind not in OPENERS[match.state.game.id] or key.startswith(PARTS.get(kind, " "))


class Audience:
    """A timed table of people, and the last whole table that each viewer was sent."""

    def __init__(self, game, seed):
        match = Match.start(game, [HUMAN] * game.seats, seed)
        self.table = table_for(match, Deadline(seconds=1000))
        self.table.history, self.table.has_history = match.moves, True
        for seat, occupant in self.table.seating.people().items():
            occupant.person = seat
        do(self.table)
        self.viewers = [*range(min(game.seats, 3)), None]
        self.sent = self._look()

    def _look(self):
        return {viewer: messages.full_message(self.table, viewer) for viewer in self.viewers}

    def change(self, act, *arguments):
        """Act as one request does. Returns what the viewers knew before, and the change."""
        known, before = self.sent, self.table.without_history()
        played = transition_of(self.table, act, *arguments).match
        self.sent = self._look()
        change = TableUpdate(before, self.table.without_history(), played.kept)
        for viewer in filter(change.concerns, self.viewers):
            patch = json.loads(change.patch(viewer, messages.states(before, [viewer])[viewer]))
            assert patched_table(as_json(known[viewer]), patch) == as_json(self.sent[viewer])
        return known, change, played.frames


def as_json(message):
    return json.loads(encode(message))


def play_at_random(game, seed, picks):
    """Check each pick and some undos. Returns the kinds of question that were kept secret."""
    audience, rng, kept = Audience(game, seed), Random(seed), set()
    table, held = audience.table, []
    while picks and not table.match.state.over:
        picks, seat = picks - 1, rng.choice(table.match.waiting)
        others = [viewer for viewer in audience.viewers if viewer != seat]
        if held and rng.random() < 0.2:
            held.pop()
            known, change, _ = audience.change(undo, seat)
        else:
            prompt = table.match.prompt(seat)
            key = rng.choice(prompt["options"])["key"]
            known, change, frames = audience.change(answer, seat, prompt["id"], key)
            held.append(frames)
            if not is_unfinished(table.match, seat, key):
                frames, held = [frame for frames in held for frame in frames], []
                check_all_is_sent(audience, others, known, change, frames)
                continue
            kept.add(table.match.prompt(seat)["kind"])
        for viewer in others:
            assert audience.sent[viewer] == known[viewer], "a leak"
            assert not change.concerns(viewer)
        assert audience.sent[seat]["view"] == table.match.state.view(seat)
    return kept


def check_all_is_sent(audience, viewers, known, change, frames):
    for viewer in viewers:
        sent = audience.sent[viewer]
        assert sent["view"] == change.table.match.state.view(viewer)
        visible = [(line, then) for line, then in frames if line.is_visible_to(viewer)]
        assert sent["log"] == known[viewer]["log"] + [line.as_json() for line, _ in visible]
        if visible:
            update = json.loads(change.message(viewer, "frames"))
            events = [line.as_json() | {"view": then.view(viewer)} for line, then in visible]
            assert change.concerns(viewer)
            assert update["follows"] == known[viewer]["version"]
            assert update["events"] == json.loads(json.dumps(events))


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_others_learn_nothing_of_a_move_until_it_is_finished_and_then_all_of_it(game):
    play_at_random(loaded(game), 0, 30 if game in ("helheim", "valhalla") else 120)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("nordic-glory", {"pick-shield", "pick-host"}),
        ("jack", {"arm", "discard"}),
        ("midgard", {"course", "reroll", "swap"}),
        ("valhalla", {"sail"}),
    ],
)
@pytest.mark.sqlite
def test_that_holds_through_whole_games(game, kinds):
    assert play_at_random(loaded(game), 1, 800) >= kinds


def test_a_question_that_is_not_marked_as_continuing_is_found(monkeypatch):
    monkeypatch.setattr("meadhall.match.transaction.continues_move", lambda *_: False)
    with pytest.raises(AssertionError, match="a leak"):
        play_at_random(loaded("jack"), 0, 120)


def beginning(game):
    """A position, a seat, and a key that leaves that seat's move unfinished."""
    rng = Random(0)
    for seed in range(20):
        for state in positions(loaded(game), seed):
            if state.waiting and not state.drafts:
                seat = state.waiting[0]
                key = state.key(seat, rng.choice(state.options(seat)))
                match = begin(state, seat, key)
                if is_unfinished(match, seat, key) and any(move.events for move in match.moves):
                    return state, seat, key
    raise AssertionError("No move of several picks was found.")


def begin(state, seat, key):
    match = Match.resume(state.clone(), [HUMAN] * state.game.seats, [], 1)
    match.answer(seat, match.prompt_id(seat), key)
    return match


@pytest.mark.parametrize("game", IN_THE_OPEN)
def test_no_route_or_push_tells_of_an_unfinished_move_or_its_undoing(server, game):
    state, seat, key = beginning(game)
    seats = sit(server, state)
    maker, others = seats[seat], [seats[seat - 1], seats[0].spectator]
    sockets = [other.listen(frames=True) for other in others]
    before = [*map(everything, others)]

    assert maker.play(key)["events"]
    assert [*map(everything, others)] == before
    maker.do("/undo")
    assert [*map(everything, others)] == before

    maker.play(key)
    maker.do("/chat", text="Let me see.")
    for socket in sockets:
        pushed = socket.next()
        assert pushed["version"] == socket.table["version"] + 1
        assert pushed["view"] == socket.table["view"]
        assert not pushed.get("events")
        assert pushed.get("log", socket.table["log"]) == socket.table["log"]

    while server.store.load(maker.table).match.unfinished:
        maker.play()
    for other, socket in zip(others, sockets, strict=True):
        events, log = socket.next()["events"], other.look()["log"]
        assert all(event.pop("view") for event in events)
        assert events == log


@pytest.mark.parametrize(
    ("interrupt", "entry"),
    [
        (lambda match, seat: match.call_time(seat), "time-out"),
        (lambda match, seat: match.hand_over(seat, HUMAN), "seat-change"),
        (lambda match, seat: match.note("pause", 1 - seat), "pause"),
    ],
)
def test_an_interruption_drops_the_move_and_does_not_publish_it(interrupt, entry):
    state, seat, key = beginning("nordic-glory")
    match = begin(state, seat, key)

    interrupt(match, seat)

    assert [move.type for move in match.moves] == [entry]
    assert snapshot(match.state) == snapshot(state)


def test_the_other_seat_cannot_see_the_move_by_resigning(server):
    state, seat, key = beginning("nordic-glory")
    seats = sit(server, state)
    seats[seat].play(key)

    seats[1 - seat].do("/resign")

    assert [move["type"] for move in seats[0].get("/record")["moves"]] == ["resign"]


def test_the_last_mover_may_still_undo_while_the_reply_is_unfinished():
    state = village(food=2).state
    match = begin(state, A, "place:smokehouse")
    match.answer(B, match.prompt_id(B), "place:market")
    assert match.unfinished

    match.undo(A)

    assert (match.snapshot(), match.moves, match.can_undo(B)) == (snapshot(state), [], False)


def test_a_move_with_more_picks_than_undo_keeps_stays_secret():
    state = village(food=UNDO_DEPTH + 5).state
    match = begin(state, A, "place:market")
    for _ in range(UNDO_DEPTH + 2):
        match.answer(A, match.prompt_id(A), "swap:food:wood")

    assert snapshot(match.state_for(None)) == snapshot(state)


def test_a_take_back_goes_to_the_start_of_a_move_of_several_picks():
    match = Match.start(loaded("nordic-glory"), [HUMAN, HUMAN], 1)
    rng = Random(0)
    while not match.unfinished:
        seat, start = match.waiting[0], match.snapshot()
        match.answer(seat, match.prompt_id(seat), rng.choice(match.prompt(seat)["options"])["key"])
    while match.unfinished:
        match.answer(seat, match.prompt_id(seat), match.prompt(seat)["options"][0]["key"])

    match.take_back(seat, list(match.moves))

    assert match.snapshot() == start


@pytest.fixture
def fighter(server):
    table = in_fight("t6", favor=2, sword=3)
    table.roll("blank", "blank", "hit")
    return sit(server, table.state)[A]


def send(seat, key, *then):
    return seat.post("/moves", prompt=seat.look()["prompt"]["id"], key=key, then=then)


def picks_made(server, seat):
    history = server.store.load(seat.table, history=True).history
    return [move.key for move in history if move.type == "choice"]


def test_the_picks_of_one_move_are_stored_together_or_not_at_all(server, fighter):
    before = fighter.look()
    assert send(fighter, "pick:sword:hit", "pick:sword:hit", "reroll").status_code == 422
    assert fighter.look() == before

    update = send(fighter, "pick:sword:blank", "pick:sword:blank", "reroll").json()

    assert picks_made(server, fighter) == ["pick:sword:blank", "pick:sword:blank", "reroll"]
    assert [event["text"] for event in update["events"]] == [
        event["text"] for event in fighter.spectator.look()["log"]
    ]


def test_a_bad_key_after_a_roll_cannot_take_the_roll_back(server, fighter):
    assert send(fighter, "pick:sword:blank", "reroll", "no-such-key").is_success
    assert picks_made(server, fighter) == ["pick:sword:blank", "reroll"]
