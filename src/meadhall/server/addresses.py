"""Works out the URL at which a browser can reach the server."""

import socket
from ipaddress import ip_address, ip_network

import psutil

# What routers hand out, the commonest first. Other private addresses are mostly containers'.
_USUAL = [ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8")]


def url_of(host: str, port: int) -> str:
    """The server's URL. For a wildcard host, use the address that other machines likely reach."""
    if host in ("", "0.0.0.0"):
        host = min(_own_addresses(socket.AF_INET), key=_rank, default="127.0.0.1")
    elif host == "::":
        host = min(_own_addresses(socket.AF_INET6), key=_rank, default="::1")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    states = psutil.net_if_stats()
    addresses = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and name in states and states[name].isup
    ]
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


def _rank(address: str) -> list[bool]:
    return [ip_address(address) not in network for network in _USUAL]
