"""`meadhall remove`, and a player deleting all that is theirs."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from meadhall.server.storage.packs import PackStore, StoredPack
from meadhall.tables.creation import new_table
from tests.server.clients import friends, loaded, open_table
from tests.server.hosting import execute
from tests.server.players import Player, duel, pack_entry, seat_players


def rows_with(server, text):
    """The names of the database's tables in which this text appears."""
    names = ["players", "tables", "chat", "moves", "player_seats", "results", "listings"]
    return [
        name for name in names if text in str(execute(server.database, f"SELECT * FROM {name}"))
    ]


def chat(seat):
    return [(message["name"], message["text"]) for message in seat.look()["chat"]]


def test_a_host_removes_a_table_from_under_a_running_server(server, client, run):
    ada, bo = Player(client), Player(client)
    seats = duel(ada, bo, open_seats=[])
    seats[0].do("/chat", text="Hail")
    assert ada.history()
    socket, other = seats[0].listen(), friends(client, "valhalla")[0]

    removed = run(
        f"remove table {client.base_url}/tables/{seats[0].table}?replay= --db {server.database}"
    )

    assert removed.out == f"Removed the table {seats[0].table}.\n"
    server.run(server.tables.poll_subscribed())
    assert socket.closing()[0] == 4404
    assert seats[0].post("/chat", text="Hail").status_code == 404
    assert (rows_with(server, seats[0].table), ada.history()) == ([], [])
    assert other.look()["seat"] == 0


def test_a_host_removes_a_name_from_players_seats_and_chat(server, client, run):
    name = 'Lo%k"í'
    loki, (first, second) = Player(client, name), friends(client, "valhalla", name=name)
    renamed, other = (friends(client, "valhalla", name=each)[0] for each in (name, 'Loxk"í'))
    for seat in (first, second, renamed, other):
        seat.do("/chat", text="Hail")
    renamed.do("/name", name="Thor")

    removed = run(f"remove name {name} --db {server.database}")

    assert removed.out == "Removed the name from 1 player and 2 tables.\n"
    assert (loki.sync()["name"], second.look()["seats"][0]["nickname"]) == (None, None)
    assert chat(second) == [("Somebody", "Hail"), (second.look()["seats"][1]["name"], "Hail")]
    assert (chat(renamed), chat(other)) == ([("Somebody", "Hail")], [('Loxk"í', "Hail")])
    assert first.post("/chat", text="Still here").is_success


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("table 123", "neither a table's link nor its id"),
        (f"table {'0' * 24}", "There is no table"),
        (f"pack {'0' * 24}", "There is no pack"),
        ("name Nobody-At-All", "Nobody has that name"),
        ("name Loki --db sqlite:///absent.db", "There is no database"),
    ],
)
def test_a_removal_that_finds_nothing_says_so(server, run, command, cause):
    refused = run(f"remove {command}" + ("" if "--db" in command else f" --db {server.database}"))

    assert refused.code == 2
    assert cause in refused.err


@pytest.mark.slow
def test_a_host_removes_a_pack_with_its_own_pictures_and_its_tables_play_on(server, client, run):
    def picture(pack, colour):
        Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "PNG")
        headers = {"Authorization": f"Bearer {pack['key']}"}
        sent = client.post(
            f"/api/packs/{pack['id']}/pictures", content=file.getvalue(), headers=headers
        )
        return sent.raise_for_status().json()["digest"]

    gone, kept = (Player(client).make_pack() for _ in range(2))
    own, shared = picture(gone, "#123456"), picture(gone, "#654321")
    for pack, artwork in [
        (gone, f'{{"a": "{own}", "b": "{shared}"}}'),
        (kept, f'{{"b": "{shared}"}}'),
    ]:
        update = "UPDATE versions SET artwork = :artwork WHERE design_id = :id"
        execute(server.database, update, artwork=artwork, id=pack["id"])
    seat = friends(client, "jack", pack=gone["id"])[0]

    removed = run(f"remove pack /workshop/{gone['id']}#edit=x --db {server.database}")

    assert removed.out.splitlines()[::2] == [f"Removed the pack {gone['id']}.", seat.table]
    paths = [f"packs/{gone['id']}", f"pictures/{own}", f"packs/{kept['id']}", f"pictures/{shared}"]
    assert [client.get(f"/api/{path}").status_code for path in paths] == [404, 404, 200, 200]
    assert seat.get("/reference")["cards"]
    assert server.store.load(seat.table).match.state.game.id == "jack"


@pytest.mark.slow
@pytest.mark.parametrize(("is_pack_removed", "copies"), [(True, 0), (False, 1)])
def test_the_copy_of_a_removed_pack_goes_with_its_last_table(start, run, is_pack_removed, copies):
    server, game = start(), loaded("valhalla")
    pack = StoredPack(game.id, "Mine", game.fingerprint, game.pack_parts().base, {})
    version, _ = PackStore(server.store.database).create(pack)
    tables = [new_table(game, ["human"] * 2, None) for _ in range(2)]
    for table in tables:
        table.seating.pack = str(version)
        server.store.add(table)
    if is_pack_removed:
        run(f"remove pack {version.design} --db {server.database}")
    counts = []

    for table in tables:
        run(f"remove table {table.id} --db {server.database}")
        counts.append(len(execute(server.database, "SELECT fingerprint FROM packs")))

    assert counts == [1, copies]


def test_a_table_that_is_removed_while_its_bot_thinks_is_no_failure(server, client, caplog):
    table = friends(client, "valhalla")[0].table
    server.players.removals.remove_table(table)

    async def run_its_task():
        server.scheduler._start(table)
        await server.scheduler._running[table]

    server.run(run_its_task())

    assert table not in caplog.text


def test_a_deleted_player_leaves_nothing_and_the_others_keep_their_games(server, client):
    ada, bo = Player(client, "Ada the Gone"), Player(client)
    alone = ada.hold(open_table(client, ["human", "invite"], "valhalla", name="Ada the Gone")[0])
    over, playing = duel(ada, bo, name="Ada the Gone"), seat_players([ada, bo], name="Ada the Gone")
    for seats in (over, playing):
        seats[0].do("/chat", text="Words of the gone")
        seats[1].do("/chat", text="Hail")
    rematch = replace(over[1], table=over[1].do("/rematch")["id"])
    rating = bo.history()[0]["rating_after"]

    ada.do("/player/delete")

    assert rows_with(server, "Ada the Gone") == rows_with(server, "Words of the gone") == []
    assert alone.request("GET").status_code == 404
    assert [seats[0].request("GET").status_code for seats in (over, playing)] == [403, 403]
    assert [text for _, text in chat(over[1])] == ["(deleted)", "Hail"]
    assert [seat.look()["seats"][0]["player"] for seat in (playing[1], rematch)] == [
        "heuristic"
    ] * 2
    assert bo.history()[0]["rating_after"] == rating
    other_device = ada.sync(work={"deck": {"versions": ["old"], "earlier": []}})
    assert (other_device["was_deleted"], other_device["keyring"]["work"]) == (True, {})
    assert other_device["key"] != ada.key

    bo.do("/player/delete")
    assert rows_with(server, over[0].table) == []


def test_deleting_blanks_only_what_was_said_while_the_seat_was_the_player_s(client):
    ada, bo, cy = (Player(client) for _ in range(3))
    host, guest = seat_players([ada, bo])
    guest.do("/chat", text="From Bo")
    guest.invitation = guest.do("/seats/1/hand-over", player="invite")["invitation"]
    cy.hold(guest.join()).do("/chat", text="From Cy")

    bo.do("/player/delete")

    assert [text for _, text in chat(host)] == ["(deleted)", "From Cy"]
    assert host.look()["seats"][1]["player"] == "human"


def test_deleting_keeps_a_game_for_the_player_who_had_the_seat_before(client):
    bo, cy = Player(client), Player(client)
    seat = bo.hold(open_table(client, ["human", "random"], "valhalla")[0])
    seat.invitation = seat.do("/seats/0/hand-over", player="invite")["invitation"]
    cy.hold(seat.join())

    cy.do("/player/delete")

    assert [game["outcome"] for game in bo.history()] == ["left"]


@pytest.mark.slow
def test_deleting_removes_only_the_packs_that_nobody_else_can_edit(client):
    ada, bo = Player(client), Player(client)
    own, shared, theirs = ada.make_pack(), ada.make_pack(), bo.make_pack()
    bo.sync(packs={shared["id"]: pack_entry(shared["key"]), own["id"]: pack_entry(None)})
    ada.sync(packs={theirs["id"]: pack_entry("a wrong key")})
    # It is still hers alone when it is off her list, so she must be warned of it.
    ada.sync(removed=[own["id"]])
    name = client.get(f"/api/packs/{own['id']}").json()["name"]
    assert ada.do("/player/overview", key=ada.key)["packs_held_alone"] == [name]

    ada.do("/player/delete")

    found = [client.get(f"/api/packs/{pack['id']}/game") for pack in (own, shared, theirs)]
    assert [response.status_code for response in found] == [404, 200, 200]
