"""A record opens whole, or is refused in plain words."""

import json

import pytest

import meadhall
from meadhall import InputError
from meadhall.kernel.events import NOTE
from meadhall.match import record as records
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.match.record import parse_record, read_record, record_for, whole_record
from meadhall.match.replay import replay
from meadhall.match.transaction import SNAPSHOT_EVERY
from tests.playing import snapshot


@pytest.fixture
def record(finished):
    return whole_record(finished.state, finished.players, finished.moves).model_copy(deep=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_has_laid_out_again_is_the_same_record(record, encoding):
    text = json.dumps(json.loads(record.dumps()), indent=2, sort_keys=True, ensure_ascii=False)
    assert parse_record(text.replace("\n", "\r\n").encode(encoding)) == record


def test_whole_numbers_may_be_written_with_a_point(record):
    text = json.dumps(json.loads(record.dumps(), parse_int=float))
    assert replay(parse_record(text.encode())).differs_from is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[: len(text) // 2], "JSON breaks off at line 1"),
        (lambda text: "[" * 100_000, "cannot be read as JSON"),
        (lambda text: "[1, 2]", "not a Meadhall record"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
        (lambda text: text.replace('"seats":', '"chairs":'), r"missing or wrong \(seats\)"),
        (lambda text: text.replace("roll:1", "roll:6", 1), "changed since it was saved"),
        (lambda text: text.replace('"result":[', '"result":[1e999,', 1), "changed since"),
    ],
)
def test_a_damaged_file_is_refused_and_left_as_it_is(record, tmp_path, damage, message):
    file, text = tmp_path / "game.json", damage(record.dumps())
    file.write_text(text)

    with pytest.raises(InputError, match=rf"game\.json: .*{message}"):
        read_record(file)
    assert file.read_text() == text


def test_a_missing_or_huge_file_is_refused(record, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="cannot be read: No such file"):
        read_record(tmp_path / "absent.json")
    monkeypatch.setattr(records, "MAX_RECORD_BYTES", 1000)
    with pytest.raises(InputError, match="at most 1,000 bytes"):
        parse_record(record.dumps().encode())


def test_a_history_replays_exactly_without_the_lines_that_only_explain():
    match = Match.start(meadhall.load("nordic-glory"), ["random"] * 2, seed=1)
    record = whole_record(match.state, match.players, match.moves)
    assert any(line.kind == NOTE for move in record.moves for line in move.events)
    assert replay(record).differs_from is None

    for move in record.moves:
        move.events = [line for line in move.events if line.kind != NOTE]

    assert replay(record).differs_from is None


def test_a_replay_can_stop_at_any_move(record):
    again = replay(record, until=SNAPSHOT_EVERY)

    assert (again.shown, again.differs_from) == (SNAPSHOT_EVERY, None)
    assert snapshot(again.state) == record.moves[SNAPSHOT_EVERY - 1].snapshot


def test_a_move_that_todays_rules_refuse_is_named_and_the_stored_position_is_used(record):
    number = SNAPSHOT_EVERY + 5
    record.moves[number - 1] = Input(type="choice", seat=0, key="a-move-of-old")

    whole, part = replay(record), replay(record, until=number + 1)

    assert (whole.differs_from, snapshot(whole.state)) == (number, record.position)
    assert (part.differs_from, part.shown) == (number, SNAPSHOT_EVERY)


def test_a_different_outcome_counts_as_a_change_of_rules_and_new_wording_does_not(record):
    number, battle = next(
        (number, line)
        for number, move in enumerate(record.moves, 1)
        for line in move.events
        if line.kind == "battle"
    )
    battle.text = "In older words."
    assert replay(record).differs_from is None

    battle.data["margin"] += 1
    assert replay(record).differs_from == number


def test_a_record_carries_its_own_cards(record):
    record.pack["cards"]["liza-bladewind"]["defense"] = 55
    assert record.load_game().new().view(None)["sides"][0]["jarl"]["defense"] == 55


def test_a_record_saved_during_play_holds_only_what_its_viewer_knows(game):
    match = Match.start(game, ["human", "human"], seed=1)
    drawn = [move for move in match.moves if move.seat == 1][-1]
    secret = next(line.text for line in drawn.events if line.audience == [1])

    saved = [record_for(seat, match.state, match.players, match.moves) for seat in (0, 1, None)]

    assert [json.dumps(secret) in record.dumps() for record in saved] == [False, True, False]
    assert all((record.moves, record.position) == ([], None) for record in saved)
    with pytest.raises(InputError, match="saved during play"):
        replay(saved[0])
