"""What the lab counts, checked against the same games played one at a time."""

import copy
from collections import Counter
from itertools import pairwise

import pytest

import meadhall
from meadhall.games import game_ids
from meadhall.lab.comparison import Comparison
from meadhall.lab.pack_numbers import number, read_sweep, with_number
from meadhall.lab.report.data import build_report
from meadhall.lab.report.text import as_text
from meadhall.lab.run.round_robin import RoundRobin
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.match.record import parse_record
from meadhall.match.replay import replay

GLORY = meadhall.load("nordic-glory")
VALHALLA = meadhall.load("valhalla")


def report(study, games):
    tally = study.batch(range(games)).tally
    assert tally.crashes == {}
    return study.report(tally)


def values(found, topic):
    return {item: each["value"] for item, each in found["topics"][topic]["items"].items()}


def test_every_bot_gets_every_seat_with_every_deck():
    lineup = Lineup.of(GLORY, ["novice", "random"], 0)
    met = set()
    for game, bots, sides in map(lineup.seating, range(4)):
        assert sides == game.options["decks"]
        met.add((bots.index("novice"), sides[bots.index("novice")]))
    assert met == {(0, "thegn"), (0, "drang"), (1, "thegn"), (1, "drang")}


def test_in_a_grid_every_bot_gets_every_seat_with_every_deck_against_every_other():
    decks = ["thegn", "seid", "varg"]
    grid = RoundRobin.between(Lineup.of(GLORY, ["novice", "random"], 0), decks)
    met = set()
    for game, bots, sides in map(grid.seating, range(12)):
        assert sides == game.options["decks"]
        met.add((*sides, *bots))
    assert len(met) == 3 * 2 * 2


def test_a_report_on_a_grid_opens_with_the_changes_and_links_to_games():
    mighty = with_number(GLORY, "liza-bladewind.abilities.1.bonus", 90)
    grid = RoundRobin.between(Lineup.of(mighty, ["random"], 1), ["thegn", "drang", "varg"])
    study = Simulation.of(grid, GLORY)
    tally = study.batch(range(2)).tally
    found = build_report(Run(study, 2, tally=tally), "", {})

    cells = {(a, b): cell["value"] for a, row in found["grid"].items() for b, cell in row.items()}
    assert cells == {
        ("thegn", "drang"): 1,
        ("thegn", "varg"): 1,
        ("drang", "thegn"): 0,
        ("varg", "thegn"): 0,
    }
    opening = as_text(found).partition("\n* ")[0]
    assert "Liza Bladewind (Jarls)" in opening
    assert "Add 90 to your total" in opening
    assert "ability 1 (thegn): unlocked 100.0%" in opening
    record = study.records(tally, found)[0]
    links = {
        (card["id"], game["turn"])
        for card in found["cards"]["items"]
        for game in card["games"]
        if game["number"] == 0
        and game["turn"]
        and mighty.pack["cards"][card["id"]]["kind"] != "shield"
    }
    turn, plays = 0, set()
    for line in (line for move in record.moves for line in move.events):
        turn += line.kind == "turn"
        plays |= {(line.data["card"], turn)} if line.kind == "play" else set()
    assert links
    assert links <= plays


def test_the_games_that_are_kept_do_not_depend_on_the_batches():
    study = Simulation(Lineup.of(meadhall.load("jack"), ["random"], 0))
    merged = study.batch(range(3)).tally
    merged.merge(study.batch(range(3, 8)).tally)
    assert merged == study.batch(range(8)).tally
    assert merged.examples


def test_a_game_without_statistics_is_the_same_game():
    lineup = Lineup.of(GLORY, ["random"], 0)
    outcome, played = lineup.outcome(2), lineup.play(2)
    assert (outcome.result, outcome.length) == (played.notes.result, played.length)
    assert outcome.score("thegn") == played.notes.items["sides", "thegn"][0]


def test_the_game_master_keeps_its_seat():
    lineup = Lineup.of(meadhall.load("helheim"), ["random", "caretaker"], 0)
    seatings = [lineup.seating(number)[1] for number in range(7)]
    assert [bots.index("random") for bots in seatings] == list(range(7))
    assert {bots[-1] for bots in seatings} == {"heuristic"}


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_every_rate_has_a_count_a_definition_and_an_interval(game):
    lineup = Lineup.of(meadhall.load(game), ["heuristic"], 1)
    found = report(Simulation(lineup), 3)

    assert found["topics"].keys() == lineup.topics().keys()
    for name, topic in found["topics"].items():
        assert topic["definition"]
        for each in topic["items"].values():
            # An ability or an enemy may have had a part in only one game, which gives no interval.
            is_lone = topic["table"] and each["low"] is None
            assert each["count"]
            assert is_lone or each["low"] <= each["value"] <= each["high"]
        if topic["kind"] in ("split", "share"):
            assert sum(values(found, name).values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.slow
def test_nordic_glorys_figures_agree_with_the_games_own_logs():
    lineup = Lineup.of(GLORY, ["heuristic", "novice"], 5)
    records = [parse_record(lineup.record(number)[0].dumps().encode()) for number in range(4)]
    found = report(Simulation(lineup), 4)

    wins, margins, dice, totals, plays, first = Counter(), [], 0, 0, Counter(), 0
    own_totals, of_liza, own_dice = Counter(), 0, 0
    for record in records:
        assert replay(record).differs_from is None
        events = [line for move in record.moves for line in move.events]
        decks, winner = record.options["decks"], record.result.index(1)
        wins.update([decks[winner], record.seats[winner]])
        first += winner == next(line.seat for line in events if line.kind == "turn")
        plays.update({(decks[e.seat], e.data["card"]) for e in events if e.kind == "play"})
        for battle, after in pairwise(events):
            if battle.kind == "battle":
                sheet = battle.data["sheets"][decks.index("thegn")]
                own_totals.update({"all": sheet["total"], after.kind: sheet["total"]})
                own_dice += sheet["items"][9]["value"] * (after.kind == "target")
                lines = sheet["items"][6]["lines"]
                of_liza += sum(line["value"] for line in lines if line["text"].endswith("ity 2"))
            if battle.kind == "battle" and after.kind == "target":
                margins.append(battle.data["margin"])
                totals += sum(sheet["total"] for sheet in battle.data["sheets"])
                dice += sum(sheet["items"][9]["value"] for sheet in battle.data["sheets"])

    scores = values(found, "sides") | values(found, "bots")
    assert scores == {name: wins[name] / 4 for name in ("thegn", "drang", "heuristic", "novice")}
    assert values(found, "first_player") == {"first player": first / 4}
    narrow = sum(margin <= 5 for margin in margins) / len(margins)
    assert values(found, "margin")["1 to 5"] == pytest.approx(narrow, abs=1e-4)
    assert values(found, "scoring")["Dice"] == pytest.approx(dice / totals, abs=1e-4)
    own = pytest.approx(own_dice / own_totals["target"], abs=1e-4)
    assert values(found, "scoring of thegn")["Dice"] == own
    share = values(found, "ability_share")["Liza Bladewind, ability 2 (thegn)"]
    assert 0 < share == pytest.approx(of_liza / own_totals["all"], abs=1e-4)
    for card in found["cards"]["items"]:
        if GLORY.pack["cards"][card["id"]]["kind"] != "shield" and card["played"]:
            played = card["played"]["value"] * card["played"]["count"]
            assert round(played) == plays[card["side"], card["id"]]


def events_of(lineup, number):
    return [line for move in lineup.record(number)[0].moves for line in move.events]


def test_jacks_killing_blows_are_the_kills_of_its_log():
    lineup, kills = Lineup.of(meadhall.load("jack"), ["novice"], 0), Counter()
    for line in events_of(lineup, 2):
        if line.kind == "attack":
            attack = line.seat, line.data["card"]
        kills.update([attack] if line.kind == "kill" else [])
    deeds, cards = lineup.play(2).notes.deeds, lineup.game.pack["cards"]
    assert kills
    assert kills == Counter({key: n for key, (_, n) in deeds.items() if "side" in cards[key[1]]})


@pytest.mark.slow
def test_midgards_enemies_slay_the_warriors_of_its_log():
    lineup, slain = Lineup.of(meadhall.load("midgard"), ["novice"], 0), Counter()
    for line in events_of(lineup, 0):
        if line.kind == "fight":
            enemy = line.data["card"]
        if line.kind == "lose" and line.data["cause"] == "fight":
            slain[enemy] += sum(line.data["lost"].values())
    items, subjects = lineup.play(0).notes.items, lineup.observer().subjects([])
    counted = {
        subjects[item].card: n for (topic, item), (n, _) in items.items() if topic == "slain"
    }
    assert slain
    assert slain == Counter(counted)


def test_midgards_sources_of_glory_add_up_to_the_total():
    glory = values(
        report(Simulation(Lineup.of(meadhall.load("midgard"), ["heuristic"], 0)), 3), "glory"
    )
    assert glory["Other Glory in play"] >= 0
    assert sum(glory.values()) == pytest.approx(2 * glory["Total"], abs=1e-3)


def test_a_game_that_crashes_is_counted_and_its_record_goes_up_to_the_crash(monkeypatch):
    def heuristic_action(guess, seat, rng):
        if guess.turn > 20 and guess.fleets[0].held % 3 == 0 and guess.turn < 24:
            raise KeyError("planted")
        return guess.options(seat)[0]

    game = meadhall.load("valhalla")
    monkeypatch.setattr(game, "heuristic_action", heuristic_action)
    lineup = Lineup.of(game, ["heuristic"], 0)
    batch = Simulation(lineup).batch(range(20))

    ((error, numbers),) = batch.tally.crashes.items()
    assert error == "KeyError: 'planted'"
    assert (batch.tally.games, len(batch.lines)) == (20, 20)
    assert 0 < batch.tally.topics["draws"]["drawn"].rows == 20 - len(numbers) < 20
    record, crash = lineup.record(numbers[0])
    assert (type(crash), record.result, replay(record).differs_from) == (KeyError, None, None)


def compared(old, new, games, bots=("random",), seeds=(0, 0)):
    lineups = [Lineup.of(game, bots, seed) for game, seed in zip((old, new), seeds, strict=True)]
    found = report(Comparison.of([("old", lineups[0]), ("new", lineups[1])]), games)
    return found["findings"][0], found["results"][1]["score"]["difference"]


def test_on_the_same_luck_a_copy_differs_in_no_game():
    finding, difference = compared(VALHALLA, VALHALLA.load(VALHALLA.pack, None, {}), 30)
    assert (difference["value"], difference["shown"]) == (0, False)
    assert finding.startswith("Cannot tell")
    assert difference["low"] < 0 < difference["high"]


def test_a_crushing_change_is_shown():
    mighty = with_number(GLORY, "liza-bladewind.abilities.1.bonus", 60)
    finding, difference = compared(GLORY, mighty, 40)
    assert difference["shown"]
    assert finding.startswith("Higher: thegn")


@pytest.mark.slow
def test_about_one_comparison_in_twenty_finds_a_difference_that_is_not_there():
    jack = meadhall.load("jack")
    pack = copy.deepcopy(jack.pack)
    pack["pack"]["name"] = "A renamed copy"
    copied = jack.load(pack, None, {})

    runs = [compared(jack, copied, 40, seeds=(2 * n, 2 * n + 1))[1] for n in range(200)]

    assert 2 <= sum(run["shown"] for run in runs) <= 18


def test_the_games_needed_would_show_the_difference_four_times_in_five():
    _, difference = compared(VALHALLA, VALHALLA, 50, seeds=(1, 2))
    # A pair of unrelated even games has a variance of 0.5, and 1.96 + 0.84 is 2.8.
    expected = 0.5 * (2.8 / max(0.01, abs(difference["value"]))) ** 2
    assert difference["games_needed"] == pytest.approx(expected, rel=0.35)


@pytest.mark.parametrize(
    ("name", "value"),
    [("hand_rituals", 7), ("heart-troll.attack", 30), ("Liza-Bladewind.3.bonus", 5)],
)
def test_a_number_is_found_by_as_much_of_its_name_as_tells_it_apart(name, value):
    assert number(GLORY, name) == value
    assert number(with_number(GLORY, name, 2), name) == 2
    assert number(GLORY, name) == value


@pytest.mark.parametrize(
    ("name", "message"), [("attack", "fits"), ("heart-trol.attack", 'mean "heart-troll.attack"')]
)
def test_a_number_that_is_not_one_is_refused(name, message):
    with pytest.raises(meadhall.InputError, match=message):
        number(GLORY, name)


def test_a_sweep_is_a_range_or_a_list():
    assert read_sweep("a.b=2..4") == read_sweep("a.b = 4, 2, 3") == ("a.b", [2, 3, 4])
