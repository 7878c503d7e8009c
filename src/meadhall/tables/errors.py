"""The errors with which a table refuses a request. Their messages are shown to people."""

from typing import ClassVar


class Refused(Exception):
    """A request was refused, and changed nothing. `status` is the HTTP status to send."""

    status: ClassVar[int]


class NoToken(Refused):
    status = 401

    def __init__(self) -> None:
        super().__init__('Send your seat\'s token as "Authorization: Bearer TOKEN".')


class Forbidden(Refused):
    status = 403
