"""Each game's blanks, and the games that branch from a baseline where a part comes up."""

import pytest

import meadhall
from meadhall.lab.ablation.paired_games import PARTS, PairedGames, Variants, play_baseline
from meadhall.lab.ablation.playout import Playout
from meadhall.lab.run.seating import Lineup
from tests.lab.equal_cards import equal_cards

BOTS = ["random"] * 2


def test_a_card_of_both_decks_is_switched_off_for_its_own_side_in_either_seat():
    """Whoever starts with this shield in play wins in the first turn."""
    game = equal_cards(shield0={"trigger": "at end of turn\nwin the game"})
    lineup, ids = Lineup.of(game, BOTS, 0), ("0/shield0", "1/shield0")
    stage, checked = PairedGames(lineup, ids), set()
    for number in range(16):
        samples, outcome = stage.play(number)[0], lineup.outcome(number)
        if "wins by" in outcome.state.ending:
            winner = lineup.sides().index(outcome.sides[outcome.result.index(1)])
            assert samples[PARTS, ids[1 - winner]][0] == 0
            if samples[PARTS, ids[winner]][0] > 0:
                checked.add((winner, outcome.result.index(1)))

    assert {side == seat for side, seat in checked} == {True, False}


def test_a_blank_that_changes_nothing_gives_the_same_game():
    """The dice, the draws and the bots' own choices all go on as they did in the baseline."""
    game = equal_cards(shield3={"tags": ["beast"]})
    stage = PairedGames(Lineup.of(game, BOTS, 0), ("0/shield3",))
    samples = {stage.play(number)[0][PARTS, "0/shield3"] for number in range(8)}

    assert (0, 1) in samples
    assert samples <= {(0, 0), (0, 1)}


def position(playout):
    """What the first seat sees, but for the deck lists, one of which has the blank."""
    view = playout.state.view(0)
    return view | {"sides": [side | {"deck": None} for side in view.get("sides", ())]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [("nordic-glory", {"decks": ["seid", "varg"]}), ("jack", {}), ("midgard", {})],
)
def test_the_rules_play_the_same_until_a_part_comes_up(name, options):
    """So a game in which it never does need not be played again."""
    game = meadhall.load(name, **options)
    variants, baseline = Variants(game), Playout(game, BOTS, "0/0")
    inputs, branches = play_baseline(baseline, [*variants.parts.values()], [0, 1])
    assert baseline.state.view(0) == Lineup.of(game, BOTS, 0).outcome(0).state.view(0)

    kinds = {
        (each.kind, each.id in branches): each for each in variants.parts.values() if each.keys
    }
    for part in kinds.values():
        count = branches[part.id].inputs if part.id in branches else len(inputs) + 1
        pair = [Playout(each, BOTS, "0/0") for each in (game, variants.without(part, [0, 1]))]
        for playout in pair:
            playout.follow(inputs[: count - 1])
        assert position(pair[0]) == position(pair[1]), part.id


def test_a_nation_is_a_part_only_if_it_is_known_before_the_game():
    def kinds(**options):
        return {part.kind for part in Variants(meadhall.load("helheim", **options)).parts.values()}

    assert kinds() == {"nation's trait", "Ĉiaro's trait"}
    assert kinds(shuffle_yields=True) == {"Ĉiaro's trait"}
