"""Why a person's request is turned down. Each message is fit to show to them."""

from typing import ClassVar


class Refused(Exception):
    """Nothing has changed."""

    status: ClassVar[int]


class NoToken(Refused):
    status = 401

    def __init__(self) -> None:
        super().__init__('Send your seat\'s token as "Authorization: Bearer TOKEN".')


class Forbidden(Refused):
    status = 403
