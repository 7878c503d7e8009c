"""Posts an encrypted message to a browser's push service (RFC 8030, 8291 and 8292)."""

import base64
import json
import logging
import re
import time
from collections.abc import Collection, Iterable
from contextlib import closing
from enum import Enum, auto
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from importlib.util import find_spec

from pydantic import BaseModel

from meadhall.kernel.errors import InputError

TIMEOUT_SECONDS = 10
# How long a service keeps a message for a device that is offline.
KEPT_SECONDS = 7 * 86_400

# An origin and a path. It is strict so that no other parser can find a different host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)(/[!-~]*)")
# The services of Chrome, Chromium, Firefox, Safari and Edge.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)

_log = logging.getLogger(__name__)


class Device(BaseModel):
    """A browser's push subscription, with the site at which it was made."""

    endpoint: str
    p256dh: str
    auth: str
    site: str


class Delivery(Enum):
    """What became of a message."""

    SENT = auto()
    # The subscription has ended, or its service is no longer allowed.
    GONE = auto()
    # The service is down or busy, so a later attempt may work.
    FAILED = auto()
    REFUSED = auto()


def is_available() -> bool:
    """Whether the libraries are installed. They are not on a Mac with an Intel processor."""
    return find_spec("py_vapid") is not None


def parse_services(urls: Iterable[str]) -> frozenset[str]:
    """Check the push services that a host has added, and return their origins."""
    origins = frozenset(url.lower().rstrip("/") for url in urls)
    for origin in origins:
        found = _ENDPOINT.fullmatch(f"{origin}/")
        if not found or found[2] != "/":
            raise InputError(
                f'"{origin:.100}" is not a push service. Write one like https://push.example.org.'
            )
    return origins


def is_allowed(endpoint: str, added: Collection[str]) -> bool:
    """Whether an endpoint is at a known push service, or at one that the host has added."""
    found = _ENDPOINT.fullmatch(endpoint)
    return bool(found and (found[1] in added or _KNOWN_SERVICES.fullmatch(found[1])))


def generate_key() -> str:
    """Make the private key with which the server signs its messages."""
    from py_vapid import Vapid

    signer = Vapid()
    signer.generate_keys()
    return str(signer.private_pem().decode())


def public_key(private_key: str) -> str:
    """The `applicationServerKey` with which a browser subscribes."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(private_key.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def encrypt(device: Device, message: object) -> bytes:
    """Encrypt a message as JSON, for the device alone. Raises `ValueError` if its keys are bad."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    point, auth = (base64.urlsafe_b64decode(f"{key}==") for key in (device.p256dh, device.auth))
    own = ec.generate_private_key(ec.SECP256R1())
    plain = json.dumps(message).encode()
    return bytes(http_ece.encrypt(plain, private_key=own, dh=point, auth_secret=auth))


def post(device: Device, message: object, private_key: str, added: Collection[str]) -> Delivery:
    """Send a message, and wait for the service's answer. A redirect is not followed."""
    from py_vapid import Vapid

    found = _ENDPOINT.fullmatch(device.endpoint)
    if not (found and is_allowed(device.endpoint, added)):
        return Delivery.GONE
    origin, path = found.groups()
    # The library's own check of `sub` refuses a site with a port.
    signer = Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})
    headers = signer.sign({"aud": origin, "sub": device.site, "exp": int(time.time()) + 12 * 3600})
    headers |= {"TTL": str(KEPT_SECONDS), "Urgency": "high", "Content-Encoding": "aes128gcm"}
    scheme, _, host = origin.partition("://")
    connect = HTTPSConnection if scheme == "https" else HTTPConnection
    try:
        with closing(connect(host, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", path, encrypt(device, message), headers)
            status = connection.getresponse().status
    except (OSError, HTTPException, UnicodeError) as error:
        _log.warning("The push service %s cannot be reached: %s", origin, error)
        return Delivery.FAILED
    if status < 300:
        return Delivery.SENT
    if status in (404, 410):
        return Delivery.GONE
    _log.warning("The push service %s answered a notice with %d.", origin, status)
    return Delivery.FAILED if status == 429 or status >= 500 else Delivery.REFUSED
