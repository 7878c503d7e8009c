"""Matches that start from a position, and dice that people type."""

import pytest

import meadhall
from meadhall import IllegalMove, InputError
from meadhall.match.analysis import analyse
from meadhall.match.history import Input, log_for, perform
from meadhall.match.match import Match
from meadhall.match.record import parse_record, record_for, whole_record
from meadhall.match.replay import replay
from meadhall.match.state import StaleRequest
from tests.games.nordic_glory.samples import GAME, position_text

PEOPLE = ["human", "human"]
JELLY = position_text('hand = ["Jelly"]')
BATTLE = position_text(top='phase = "battle"')


def answer(match, *keys):
    for key in keys:
        (seat,) = match.waiting
        match.answer(seat, match.prompt(seat)["id"], key)


def typed(position, players=PEOPLE):
    return Match.start(GAME, players, seed=1, position=position, typed_dice=True)


def test_a_game_from_a_position_replays_exactly():
    match = Match.start(GAME, ["heuristic"] * 2, seed=1, position=position_text("defense = 1"))
    record = parse_record(whole_record(match.state, match.players, match.moves).dumps().encode())
    again = replay(record)

    assert (again.differs_from, again.state.ending) == (None, match.state.ending)
    assert replay(record, until=1).state.view(None)["sides"][0]["jarl"]["defense"] == 1


def test_laying_out_a_position_is_not_counted_as_luck():
    match = Match.start(GAME, PEOPLE, position=JELLY)
    match.resign(0)

    assert analyse(GAME, match.moves, [], 0, seconds=10).turns == []


def test_a_take_back_can_go_as_far_as_the_position():
    match = Match.start(GAME, PEOPLE, seed=1, position=JELLY)
    start = match.snapshot()
    answer(match, "play:jelly", "pick:enemy-r1c1")
    match.take_back(0, list(match.moves))

    assert match.snapshot() == start


def test_a_position_comes_first_or_not_at_all():
    match = Match.start(GAME, PEOPLE, position=JELLY)

    with pytest.raises(IllegalMove, match="only before the game begins"):
        perform(match.state, Input(type="position", seat=None, key=BATTLE))


def test_only_its_owner_can_tell_which_hand_was_laid_out():
    """One hand is all from the seat's own deck, and the other has nothing from it."""
    hands = ['hand = ["a", "heart"]', 'hand = ["x", "seer"]']
    twins = [Match.start(GAME, PEOPLE, position=position_text(blue=hand)) for hand in hands]

    def can_tell(viewer):
        records = [record_for(viewer, twin.state, PEOPLE, twin.moves) for twin in twins]
        return records[0].dumps() != records[1].dumps()

    assert [can_tell(viewer) for viewer in (0, None, 1)] == [False, False, True]


def test_each_die_is_asked_of_its_owner_and_decides_the_battle():
    match, asked = typed(BATTLE), []
    for face in (6, 5, 4, 1, 1, 2):
        asked.append((match.waiting, match.prompt(0) is None))
        answer(match, f"roll:{face}")

    assert asked == [((0,), False)] * 3 + [((1,), True)] * 3
    assert log_for(match.moves, None)[-1].text == "Red wins the battle by 11, 30 to 19."
    assert replay(whole_record(match.state, PEOPLE, match.moves)).differs_from is None


def test_a_person_types_a_bots_dice_but_never_a_draw():
    match = typed(BATTLE, ["heuristic", "human"])
    assert match.prompt(1)["text"] == "Roll Red's battle die, 1 of 3. What does it show?"

    answer(match, *["roll:1"] * 6, "draw:shield")
    assert match.prompt(1)["kind"] == "movement"


def test_the_rune_die_names_its_runes_and_luck():
    """R18."""
    match = typed(position_text(top='phase = "runes"\nlast_rune = "energy"'))

    labels = [option["label"] for option in match.prompt(1)["options"]]
    assert labels[:3] == ["1: Courage", "2: Luck", "3: Grace"]
    assert labels[7:] == ["8: Strength", "Roll it for me"]


def test_a_die_is_answered_once_by_its_roller_with_one_of_its_faces():
    match = typed(BATTLE)
    prompt = match.prompt(0)["id"]
    with pytest.raises(IllegalMove, match="1 to 6"):
        match.answer(0, prompt, "roll:7")
    with pytest.raises(StaleRequest):
        match.answer(1, match.prompt_id(1), "roll:1")
    match.answer(0, prompt, "roll:1")
    with pytest.raises(StaleRequest):
        match.answer(0, prompt, "roll:1")

    assert match.state.view(0)["sides"][0]["dice"] == [1]


def test_a_mistyped_die_can_be_undone_and_a_rolled_one_cannot():
    match = typed(JELLY)
    answer(match, "play:jelly", "pick:enemy-r1c1", "roll:6")
    match.undo(0)
    assert match.prompt(0)["text"] == "Roll a die for Red's Jelly. What does it show?"
    assert match.state.view(0)["sides"][1]["grid"][0]["damage"] == 0

    answer(match, "roll:any")
    assert match.state.view(0)["sides"][1]["grid"][0]["damage"] > 0
    assert not match.can_undo(0)


def test_when_the_last_person_leaves_the_dice_roll_themselves():
    match = typed(position_text("defense = 1", top='phase = "battle"'), ["human", "heuristic"])
    match.hand_over(0, "heuristic")

    assert match.state.over


@pytest.mark.parametrize(
    ("game", "players", "settings", "message"),
    [
        ("valhalla", PEOPLE, {"position": JELLY}, 'must say: format = 1 and game = "valhalla"'),
        ("nordic-glory", ["random"] * 2, {"typed_dice": True}, "need a person"),
    ],
)
def test_a_match_that_cannot_have_them_says_so(game, players, settings, message):
    with pytest.raises(InputError, match=message):
        Match.start(meadhall.load(game), players, **settings)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"position": JELLY}, "cannot be started from a position"),
        ({"typed_dice": True}, "cannot be played with typed dice"),
    ],
)
def test_a_game_without_the_capability_says_so(monkeypatch, settings, message):
    game = meadhall.load("valhalla")
    monkeypatch.setattr(type(game), "capabilities", {})

    with pytest.raises(InputError, match=message):
        Match.start(game, PEOPLE, **settings)
