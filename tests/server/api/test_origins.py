"""Which pages may use the server, and which address it gives out."""

import socket
from types import SimpleNamespace

import pytest
from starlette.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from meadhall import InputError
from meadhall.server.addresses import url_of
from meadhall.server.api.origins import check_sender, host_name_in
from meadhall.tables.errors import Forbidden

PROXY = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}


def opens_a_socket(client, host, origin, more):
    line = socket.create_connection((client.base_url.host, client.base_url.port))
    url = f"ws://{host}/api/tables/absent/socket"
    try:
        with line, connect(url, sock=line, origin=origin, additional_headers=more):
            return True
    except InvalidStatus:
        return False


@pytest.mark.parametrize(
    ("host", "origin", "more", "is_ours"),
    [
        ("127.0.0.1:8040", None, {}, True),
        ("localhost:8040", "http://localhost:8040", {}, True),
        ("[::1]:8040", "http://[::1]:8040", {}, True),
        ("192.168.1.20:8040", "http://192.168.1.20:8040", {}, True),
        ("games.example.org", "https://games.example.org", PROXY, True),
        ("games.example.org", None, PROXY, True),
        ("games.example.org", "https://other.example", PROXY, False),
        ("127.0.0.1:8040", "http://other.example", {}, False),
        ("localhost:8040", "http://localhost:3000", {}, False),
        ("localhost:8040", "null", {}, False),
        ("other.example:8040", None, {}, False),
        ("other.example:8040", "http://other.example:8040", {}, False),
        ("other.example:8040", "http://other.example:8040", PROXY, False),
        ("localhost.example:8040", "http://localhost.example:8040", {}, False),
    ],
)
def test_only_the_servers_own_pages_and_programs_are_served(client, host, origin, more, is_ours):
    headers = {"Host": host, **more} | ({"Origin": origin} if origin else {})
    new = {"game": "valhalla", "seats": ["human", "human"]}

    made = client.post("/api/tables", json=new, headers=headers)

    assert made.status_code == (200 if is_ours else 403)
    assert opens_a_socket(client, host, origin, more) == is_ours


def test_a_host_may_allow_a_name_or_all_of_them():
    headers = Headers({"host": "Mead.lan:8040", "origin": "http://mead.lan:8040"})

    check_sender(headers, {"mead.lan"})
    check_sender(headers, None)
    with pytest.raises(Forbidden, match=r'"mead.lan".*--allow-host'):
        check_sender(headers, {"other.lan"})


@pytest.mark.parametrize("typed", ["Mead.lan", "mead.lan:8040", "http://mead.lan:8040/"])
def test_an_allowed_name_may_be_copied_from_the_address_bar(typed):
    assert host_name_in(typed) == "mead.lan"


@pytest.mark.parametrize("typed", ["", ":8040", "[mead"])
def test_an_allowed_name_that_names_no_host_is_refused(typed):
    with pytest.raises(InputError, match="not a host name"):
        host_name_in(typed)


@pytest.mark.parametrize(
    ("host", "own", "url"),
    [
        ("0.0.0.0", ["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"], "192.168.1.20"),
        ("0.0.0.0", ["169.254.3.3", "172.20.1.4", "2001:db8::2"], "172.20.1.4"),
        ("0.0.0.0", ["127.0.0.1"], "127.0.0.1"),
        ("::", ["192.168.1.20", "::1", "fe80::2%eth0", "2001:db8::2"], "[2001:db8::2]"),
        ("localhost", ["192.168.1.20"], "localhost"),
    ],
)
def test_the_address_given_out_is_one_that_others_can_reach(monkeypatch, host, own, url):
    def entries(*addresses):
        families = [socket.AF_INET6 if ":" in text else socket.AF_INET for text in addresses]
        return [
            SimpleNamespace(family=f, address=a) for f, a in zip(families, addresses, strict=True)
        ]

    adapters = {"unplugged": entries("192.168.0.9"), "eth0": entries(*own)}
    states = {name: SimpleNamespace(isup=name == "eth0") for name in adapters}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: adapters)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    assert url_of(host, 8040) == f"http://{url}:8040"
