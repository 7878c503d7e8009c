"""Notices by Web Push. Every post goes to a stand-in service on loopback."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256

from meadhall.kernel.errors import InputError
from meadhall.server.service.players import web_push
from tests.server.clients import asked_first, eventually, friends, lineup, open_table
from tests.server.hosting import Server, empty_database, execute
from tests.server.players import Player, seat_players
from tests.server.push_service import Device, PushService


@pytest.fixture(scope="module")
def running(pytestconfig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("notices")
    with (
        PushService() as service,
        empty_database(pytestconfig.getoption("--postgres"), folder) as database,
        pytest.MonkeyPatch.context() as patch,
    ):
        # The tests run each round themselves.
        patch.setattr("meadhall.server.service.services.POLL_PLAYERS_SECONDS", 3600)
        server = Server(database, push_services=[service.origin])
        patch.undo()
        yield server, service
        server.stop()


@pytest.fixture
def server(running):
    return running[0]


@pytest.fixture
def service(running):
    running[1].status, running[1].location = 201, None
    return running[1]


def subscribed(client, service):
    player = Player(client)
    player.device = Device(service)
    player.do("/notices/subscribe", **player.device.subscription)
    return player


def one_round(server):
    server.run(server.players.send_notices())


def pass_the_turn(mover, waiter):
    while waiter.look()["prompt"] is None:
        mover.play()


@pytest.fixture
def waiting(server, service):
    """A subscribed player whose turn has just come, their seat, and the other seat."""
    ada, (mover, seat) = (
        subscribed(server.client, service),
        asked_first(friends(server.client, "valhalla")),
    )
    ada.hold(seat)
    pass_the_turn(mover, seat)
    return ada, seat, mover


def decoded(text):
    return base64.urlsafe_b64decode(f"{text}==")


def test_a_turn_is_announced_once_and_signed_and_says_only_where(server, service, waiting):
    ada, seat, other = waiting
    one_round(server)
    other.do("/chat", text="Your go")
    one_round(server)

    title = server.store.load(seat.table).match.state.game.title
    assert ada.device.notices() == [{"title": "Your move", "body": title, "table": seat.table}]
    token, key = ada.device.posts[0][0]["Authorization"].removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    numbers = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
    public.verify(utils.encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(SHA256()))
    assert key == ada.get("/notices/key")["public_key"]
    assert json.loads(decoded(signed.split(".")[1]))["aud"] == service.origin

    pass_the_turn(seat, other)
    pass_the_turn(other, seat)
    one_round(server)
    assert len(ada.device.posts) == 2


@pytest.mark.parametrize(("behind", "notices"), [(0, 0), (1, 1)])
def test_nobody_is_told_while_looking_or_of_a_turn_that_they_saw(server, waiting, behind, notices):
    ada, seat, _ = waiting
    ada.do("/notices/attention", table=seat.table, is_looking=True)
    one_round(server)
    assert ada.device.posts == []

    shown = {"seat": seat.look()["seat"], "version": seat.look()["version"] - behind}
    ada.do("/notices/attention", table=seat.table, is_looking=False, **shown)
    one_round(server)

    assert len(ada.device.posts) == notices


def test_a_host_is_told_when_the_last_player_arrives(server, service):
    ada, seats = subscribed(server.client, service), []
    while not (seats and seats[0].look()["prompt"]):
        seats = open_table(server.client, ["human", "invite"], "valhalla")
    ada.hold(seats[0])
    ada.do("/notices/attention", table=seats[0].table, is_looking=False, seat=0, version=0)

    seats[1].join()
    one_round(server)

    assert len(ada.device.posts) == 1


@pytest.mark.parametrize("last", ["subscribing", "holding the seat"])
def test_a_change_hidden_from_a_seat_sends_no_notice_of_its_earlier_turn(server, service, last):
    ada, device = Player(server.client), Device(service)
    seat, other = asked_first(friends(server.client, "valhalla"))
    steps = [lambda: ada.hold(seat), lambda: ada.do("/notices/subscribe", **device.subscription)]
    for step in steps if last == "subscribing" else reversed(steps):
        step()
    one_round(server)
    before = seat.look()

    other.do(f"/seats/{other.look()['seat']}/invitation")
    one_round(server)

    assert (seat.look(), device.posts) == (before, [])
    pass_the_turn(seat, other)
    pass_the_turn(other, seat)
    one_round(server)
    assert len(device.posts) == 1


def test_servers_that_find_the_same_turn_send_one_notice(server, waiting):
    notices = server.players.notices
    [seat] = [
        each for each in notices.store.changed_seats(100) if each.table_id == waiting[1].table
    ]

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(notices.check, [seat] * 4))

    assert len(waiting[0].device.posts) == 1


@pytest.mark.parametrize(
    ("status", "posts", "is_kept"),
    [(503, 2, True), (400, 1, True), (307, 1, True), (410, 1, False)],
)
def test_only_a_passing_failure_is_tried_again_and_no_redirect_is_followed(
    server, service, waiting, status, posts, is_kept
):
    service.status, service.location = status, "/elsewhere"
    one_round(server)
    one_round(server)
    assert len(waiting[0].device.posts) == 1

    service.status = 201
    execute(server.database, "UPDATE player_seats SET quiet_until = quiet_until - 301")
    one_round(server)

    assert (len(waiting[0].device.posts), waiting[0].sync()["has_notices"]) == (posts, is_kept)
    assert "/elsewhere" not in service.posts


@pytest.mark.parametrize("ending", ["unsubscribe", "delete", "leave"])
def test_notices_end(server, waiting, ending):
    ada, seat, _ = waiting
    match ending:
        case "unsubscribe":
            ada.do("/notices/unsubscribe", endpoint=ada.device.subscription["endpoint"])
        case "delete":
            ada.do("/player/delete")
        case "leave":
            seat.do(f"/seats/{seat.look()['seat']}/hand-over", player="invite")
    one_round(server)

    assert ada.device.posts == []


def test_a_service_that_the_host_has_not_added_is_refused_and_never_posted_to(server, service):
    ada = Player(server.client)
    with PushService() as other:
        device = Device(other)
        refused = ada.post("/notices/subscribe", **device.subscription)
        stored = web_push.Device(site="https://hall.test", **device.subscription)
        delivery = web_push.post(stored, {}, web_push.generate_key(), [service.origin])

    assert (refused.status_code, delivery, other.posts) == (422, web_push.Delivery.GONE, {})
    bad_keys = Device(service).subscription | {"p256dh": "A" * 87}
    assert "keys are not valid" in ada.post("/notices/subscribe", **bad_keys).text


def test_which_endpoints_are_allowed():
    """These are only compared as text."""
    known = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"]
    for host in [*known, "wns2-par02p.notify.windows.com"]:
        assert web_push.is_allowed(f"https://{host}/a/b?token=c%2B", [])
        for endpoint in [
            f"http://{host}/a",
            f"https://{host}:8443/a",
            f"https://{host}.evil.example/a",
            f"https://{host}@evil.example/a",
            f"https://{host}\\@evil.example/a",
            f"https://evil.example/{host}/a",
            f"https://evil.example#.{host}/a",
            f"https://{host}/a\r\nHost: evil.example",
        ]:
            assert not web_push.is_allowed(endpoint, [])
    assert not web_push.is_allowed("https://evilpush.apple.com/a", [])
    assert web_push.parse_services(["https://Push.Example.org/"]) == {"https://push.example.org"}
    with pytest.raises(InputError, match="is not a push service"):
        web_push.parse_services(["push.example.org"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["nordic-glory", "helheim"])
def test_a_notice_goes_only_to_an_asked_seat_and_never_for_a_change_hidden_from_it(
    server, service, game
):
    players = [subscribed(server.client, service) for _ in lineup(game, "")]
    seats, rng = seat_players(players, game), Random(1)

    def observe():
        one_round(server)
        table = server.store.load(seats[0].table)
        counts = [len(player.device.posts) for player in players]
        return table, counts

    before, told = observe()
    for _ in range(25):
        asked = rng.choice(before.match.waiting)
        prompt = before.match.prompt(asked)
        seats[asked].send(prompt["id"], rng.choice(prompt["options"])["key"]).raise_for_status()
        table, counts = observe()
        for seat in range(len(seats)):
            if counts[seat] > told[seat]:
                assert seat in table.match.waiting
                assert table.version(seat) > before.version(seat)
            elif seat in table.match.waiting:
                assert seat in before.match.waiting
        before, told = table, counts
    assert sum(told) > 5


@pytest.mark.slow
def test_a_running_server_sends_notices_by_itself(start):
    with PushService() as service:
        client = start(push_services=[service.origin]).client
        ada, (mover, seat) = subscribed(client, service), asked_first(friends(client, "valhalla"))
        pass_the_turn(mover, ada.hold(seat))

        assert eventually(ada.device.notices)[0]["table"] == seat.table
