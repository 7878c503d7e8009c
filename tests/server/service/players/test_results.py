"""History and ratings: which games count, and that each counts once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from meadhall.games import game_ids
from meadhall.server.errors import DatabaseDown
from meadhall.server.service.players import ratings
from meadhall.server.service.players.ratings import Entrant
from meadhall.server.service.players.results import Results
from meadhall.server.storage import results as result_store
from meadhall.server.storage.engine import close, connect
from meadhall.server.storage.results import ResultStore
from meadhall.server.storage.tables import TableStore
from tests.server.clients import (
    PATIENCE,
    Seat,
    end_early,
    eventually,
    friends,
    lineup,
    open_table,
    play_on,
)
from tests.server.hosting import execute
from tests.server.players import Player, duel, play_opening, seat_players


@pytest.fixture
def pair(client):
    return Player(client, "Ada"), Player(client, "Bo")


def verdict(player):
    """Why the player's only game is unrated, or else its outcome and the sign of the change."""
    [game] = player.history()
    if game["unrated"]:
        assert player.rating(game["table"]["game"]) is None
        return game["unrated"]
    return game["outcome"], "up" if game["rating_after"] > game["rating_before"] else "down"


def against_bots(player, bot="heuristic", game="valhalla", **more):
    """Play a few moves against bots, and return the player's seat."""
    seat = player.hold(open_table(player.client, lineup(game, bot), game, **more)[0])
    list(play_on([seat], 6, Random(0)))
    return seat


def test_the_winner_gains_what_an_equal_loser_loses(pair):
    ada, bo = pair
    duel(ada, bo, name="Ada")

    [won], [lost] = ada.history(), bo.history()

    assert (won["outcome"], lost["outcome"], lost["seat"]) == ("won", "lost", 1)
    assert won["rating_before"] == lost["rating_before"] == 1500
    assert won["rating_after"] - 1500 == 1500 - lost["rating_after"] > 0
    assert lost["table"]["seats"][0]["nickname"] == "Ada"
    assert (ada.rating()["games"], ada.rating()["wins"], ada.rating("jack")) == (1, 1, None)
    assert ada.history(game="jack") == []


def test_only_those_who_ask_are_shown_to_others_and_only_after_five_games(client):
    ada, bo = Player(client, "Ada the Shown"), Player(client, "Bo the Hidden")
    ada.do("/player/profile", is_ranked=True)
    shown = []
    for _ in range(5):
        duel(ada, bo)
        ada.history()
        shown.append({row["name"] for row in client.get("/api/ratings/valhalla").json()})

    assert "Ada the Shown" in shown[4] - shown[3]
    assert {"Normal bot", "Easy bot"} < shown[4]
    assert "Bo the Hidden" not in shown[4]


@pytest.mark.parametrize("skill", [1200, 1800])
def test_a_rating_finds_the_skill_that_elo_s_odds_against_the_normal_bot_imply(skill):
    chance, stored, path = 1 / (1 + 10 ** ((1500 - skill) / 400)), {}, []
    for game in range(300):
        # Wins are spread evenly, at that rate.
        score = float(int((game + 1) * chance) - int(game * chance))
        changes = ratings.rate([Entrant("ada", score), Entrant(ratings.ANCHOR, 1 - score)], stored)
        stored = {holder: change.after for holder, change in changes.items()}
        path.append(stored["ada"].mu)

    assert sum(path[100:]) / 200 == pytest.approx(skill, abs=20)
    assert stored[ratings.ANCHOR].mu == 1500


def test_hints_by_agreement_are_unrated(pair):
    duel(*pair, hints=True)

    assert verdict(pair[1]) == "it was played with hints"


def test_a_take_back_is_unrated(pair):
    seats = play_opening(seat_players(pair))
    seats[0].do("/take-back")
    seats[1].do("/votes", proposal=seats[1].look()["proposal"]["id"], agree=True)
    seats[1].do("/resign")

    assert verdict(pair[0]) == "a move was taken back"


@pytest.mark.parametrize("other", ["human", "invite"])
def test_one_person_in_two_seats_is_unrated_and_listed_once(client, other):
    ada, seats = Player(client), open_table(client, ["human", other], "valhalla")
    seats[1] = seats[1] if seats[1].token else seats[1].join()
    ada.hold(*seats)
    play_opening(seats)[1].do("/resign")

    assert verdict(ada) == "one person held two seats"


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"typed_dice": True}, "its dice were typed in"),
        ({"position": 'format = 1\ngame = "nordic-glory"'}, "it began from a set position"),
        ({"deck_lists": "thegn"}, "it was played with a built deck"),
    ],
)
def test_a_table_from_one_of_the_tools_is_unrated(pair, client, setting, reason):
    if "deck_lists" in setting:
        deck = client.post(
            "/api/tools/nordic-glory/deck-builder", json={"query": {"deck": "thegn"}}
        )
        setting = {"deck_lists": [deck.json()["text"], None]}
    seat_players(pair, "nordic-glory", **setting)[1].do("/resign")

    assert verdict(pair[0]) == reason


def test_a_game_that_ends_before_everybody_has_moved_is_unrated(pair):
    seat_players(pair)[1].do("/resign")

    assert verdict(pair[0]) == "it ended before everybody had moved"


def test_a_key_that_is_shown_only_once_the_game_goes_well_gains_nothing(pair, client):
    ada, bo = pair
    seats = friends(client, "valhalla")
    bo.hold(seats[1])
    ada.hold(play_opening(seats, picks=4)[0])
    seats[1].do("/resign")

    assert verdict(ada) == verdict(bo) == "somebody began it without a player key"


def test_a_game_that_was_over_before_the_key_is_in_the_history_at_its_own_date(client):
    ada, seats = Player(client), play_opening(friends(client, "valhalla"))
    seats[1].do("/resign")
    ada.hold(seats[0])

    [game] = ada.history()

    assert (game["outcome"], game["played"], game["rating_after"]) == ("won", 1_700_000_000, None)


def test_giving_a_seat_away_loses_and_whoever_takes_it_is_not_rated(pair, client):
    (ada, bo), cy = pair, Player(client)
    seats = play_opening(seat_players(pair), picks=3)
    seats[1].invitation = seats[1].do("/seats/1/hand-over", player="invite")["invitation"]
    cy.hold(seats[1].join())
    seats[0].do("/resign")

    assert (verdict(ada), verdict(bo)) == (("lost", "up"), ("left", "down"))
    assert verdict(cy) == "your key did not hold the seat from the start"


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_a_loss_to_bots_is_rated_in_every_game(server, client, game):
    ada, rng = Player(client), Random(0)
    seat = ada.hold(open_table(client, lineup(game, "heuristic"), game)[0])
    while True:
        history = server.store.load(seat.table, history=True).history
        if len({move.seat for move in history if move.type == "choice"}) == len(lineup(game, "")):
            break
        prompt = eventually(lambda: seat.look()["prompt"])
        seat.send(prompt["id"], rng.choice(prompt["options"])["key"]).raise_for_status()
    seat.do("/resign")

    assert verdict(ada) == ("lost", "down")
    normal = next(row for row in ada.get(f"/ratings/{game}") if row["name"] == "Normal bot")
    assert (normal["rating"], normal["wins"] > 0) == (1500, True)


@pytest.mark.slow
def test_other_ways_not_to_be_rated(client):
    def reason(play):
        ada = Player(client)
        play(ada).post("/resign")
        return verdict(ada)

    def ask_for_hint(ada):
        seat = against_bots(ada)
        return seat.get("/hint") and seat

    def replace_the_bot(ada):
        seat = against_bots(ada)
        return seat.do("/seats/1/hand-over", player="random") and seat

    def play_the_tutorial(ada):
        game = next(each["id"] for each in client.get("/api/games").json() if each["has_tutorial"])
        created = client.post("/api/tutorials", json={"game": game}).raise_for_status().json()
        token = next(seat["token"] for seat in created["seats"] if seat["token"])
        return ada.hold(Seat(client, created["id"], token))

    def cancel(ada):
        others = [Player(client) for _ in lineup("helheim", "")[1:]]
        seats = seat_players([ada, *others], "helheim")
        end_early(seats)
        return seats[0]

    def change_the_pack(ada):
        return against_bots(ada, game="jack", pack=ada.make_pack()["id"])

    assert reason(ask_for_hint) == "it was played with hints"
    assert reason(replace_the_bot) == "a seat changed hands"
    assert reason(play_the_tutorial) == "it began from a set position"
    assert reason(cancel) == "it was cancelled"
    assert reason(change_the_pack) == "it was played with a changed pack"
    assert reason(lambda ada: against_bots(ada, "search:1")) == "one of its bots has no rating"


@pytest.mark.slow
def test_an_opened_record_is_in_nobody_s_history(pair, client):
    record = duel(*pair)[0].request("GET", "/record").content
    created, cy = client.post("/api/records", content=record).json()["table"], Player(client)

    cy.hold(Seat(client, created["id"], created["seats"][0]["token"]))

    assert (cy.history(), cy.rating()) == ([], None)


@pytest.mark.slow
def test_each_result_counts_once_despite_a_crash_and_several_servers(start, database, monkeypatch):
    def crash(*_):
        raise DatabaseDown

    server = start()
    ada, bo = Player(server.client), Player(server.client)
    with monkeypatch.context() as patch:
        # The result and the seats are written by then, in the same transaction.
        patch.setattr(result_store, "write_rating", crash)
        for _ in range(6):
            duel(ada, bo)
        assert ada.request("GET", "/player/history").status_code == 503
        assert execute(database, "SELECT * FROM results") == []
        server = start()

    stores = [TableStore(connect(database)) for _ in range(4)]
    servers = [Results(ResultStore(store.database), store) for store in stores]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(Results.count_finished, servers))
    for store in stores:
        close(store.engine)

    ada.client = server.client
    games = sorted(ada.history(), key=lambda game: game["rating_before"])
    assert (ada.rating()["games"], ada.rating()["rating"]) == (6, games[-1]["rating_after"])
    assert [game["rating_before"] for game in games[1:]] == [g["rating_after"] for g in games[:-1]]


@pytest.mark.slow
def test_results_are_counted_while_push_services_keep_every_notice_waiting(start, monkeypatch):
    server, answered = start(), Event()
    players = server.players
    monkeypatch.setattr(players.notices.store, "changed_seats", lambda _: range(20))
    monkeypatch.setattr(players.notices, "check", lambda _: answered.wait())
    duel(Player(server.client), Player(server.client))

    async def count_while_sending():
        sending = asyncio.create_task(players.send_notices())
        await asyncio.sleep(0.05)
        try:
            await asyncio.wait_for(players.count_results(), PATIENCE)
        finally:
            answered.set()
            await sending

    server.run(count_while_sending())

    eventually(lambda: execute(server.database, "SELECT * FROM results"))


@pytest.mark.slow
def test_a_result_is_counted_without_anybody_asking(start, database):
    client = start().client
    for count in (1, 2):  # The first round is a sweep, and the later ones hear of the game's end.
        duel(Player(client), Player(client))
        eventually(lambda count=count: len(execute(database, "SELECT * FROM results")) == count)
