"""Keeps other sites' pages, open in a player's browser, from using the server.

Such a page names itself in `Origin`. To pass for one of ours, it can point its own host name at
this machine (DNS rebinding), and then that name is in `Host`.
"""

import ipaddress
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from meadhall.kernel.errors import InputError
from meadhall.tables.errors import Forbidden


def host_name_in(typed: str) -> str:
    """Extract the host name from a name, a name with a port, or a whole URL."""
    with suppress(ValueError):
        if name := urlsplit(typed if "//" in typed else f"//{typed}").hostname:
            return name
    raise InputError(f'"{typed:.100}" is not a host name, such as games.example.org.')


def check_sender(headers: Headers, names: Collection[str] | None) -> None:
    """Refuse a foreign `Origin`, or a host name that is not among `names`. None allows all."""
    host, origin = headers.get("host", "localhost").lower(), headers.get("origin")
    try:
        name = urlsplit(f"//{host}").hostname or ""
        is_ours = origin is None or urlsplit(origin).netloc.lower() == host
    except ValueError:
        raise Forbidden("The request's Host or Origin is malformed.") from None
    if not is_ours:
        raise Forbidden(
            "Only this server's own pages may use it. A proxy must pass on the Host header."
        )
    is_allowed = names is None or name in names or _is_address_or_localhost(name)
    if not (is_allowed or _is_behind_tls(headers)):
        raise Forbidden(
            f'This server does not answer to the name "{name:.100}".'
            " If that name is yours, start the server with --allow-host and the name."
        )


@lru_cache(maxsize=64)
def _is_address_or_localhost(name: str) -> bool:
    """Whether a name is an IP address or localhost, which no other site's DNS can redirect."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return True


def _is_behind_tls(headers: Headers) -> bool:
    """Whether it comes through a reverse proxy with TLS.

    A page can forge the proxy's header, but not the `Origin` that goes with every socket and every
    request to change something. Its own origin is not https, since this server has no TLS.
    """
    return "x-forwarded-for" in headers and headers.get("origin", "https:").startswith("https:")
