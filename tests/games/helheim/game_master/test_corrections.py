"""A correction is worded for people, and its old value reaches only those who knew it."""

import pytest

from meadhall.games.helheim.game_master import correct
from meadhall.match.match import Match
from meadhall.match.record import whole_record
from meadhall.match.replay import replay
from tests.games.helheim.scenario import A, X, diplomacy, helheim


@pytest.mark.parametrize(
    ("edit", "sentence", "told"),
    [
        ("stock aldermark gold 9", "Aldermark's Gold goes from 3 to 9.", [A, X]),
        ("stock ciaro gold 1", "Tutregna Ĉiaro's Gold goes from 8 to 1.", [X]),
        ("stability aldermark 7", "Aldermark's Stability goes from 5 to 7.", [A, X]),
        (
            "units aldermark a1 infantry 5",
            "Aldermark now has 5 Infantry in Aldermark, where it had 2.",
            [A, X],
        ),
        (
            "units aldermark no galley 1",
            "Aldermark now has 1 Galley in the Northern Sea, where it had 0.",
            [A, X],
        ),
        ("control b1 aldermark", "Control of Brisvale goes from nobody to Aldermark.", [*range(8)]),
    ],
)
def test_a_correction_gives_the_old_value(edit, sentence, told):
    match = Match.resume(diplomacy().state, ["human"] * 8, [])

    [move] = match.correct(X, f"{edit}: A slip.").moves

    lines = [event for event in move.events if sentence in event.text]
    assert [v for v in (*range(8), None) if any(line.is_visible_to(v) for line in lines)] == told
    assert match.state.view(X)["corrections"] == [f"Round 1: {sentence} The reason: A slip."]
    assert match.state.view(A)["corrections"] == []


def test_all_are_shown_the_corrections_at_the_end():
    state = diplomacy().state
    correct(state, X, "stock aldermark gold 9: A slip.")
    state.resign(X)

    assert "Gold goes from 3 to 9" in state.view(None)["corrections"][0]


def test_a_record_with_the_older_wording_still_replays():
    match = Match.start(helheim(), ["human"] * 8, 1)
    match.answer(X, match.prompt_id(X), "ready")
    match.correct(X, "stock aldermark gold 9: A slip.")
    record = whole_record(match.state, match.players, match.moves)
    record.position["position"]["corrections"] = ["Round 1, stock aldermark gold 9: A slip."]
    record.moves[-1].events = [event for event in record.moves[-1].events if event.kind != "note"]

    assert replay(record).differs_from is None
