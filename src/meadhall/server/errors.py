"""The errors with which the server refuses a request. Their messages are shown to people."""

from meadhall.tables.errors import Refused


class NotFound(Refused):
    status = 404


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table.")


class OutdatedVersion(Refused):
    status = 409

    def __init__(self) -> None:
        super().__init__("A later version of this pack has been saved, perhaps in another tab.")


class TooMany(Refused):
    status = 429


class Full(TooMany):
    def __init__(self, place: str, things: str, most: int) -> None:
        super().__init__(f"{place} has as many {things} as it may: {most:,}.")


class Overloaded(Refused):
    status = 503

    def __init__(self) -> None:
        super().__init__("The server is too busy for a new table. Try again in a few seconds.")


class UnreadableTable(Refused):
    status = 500


class NewerTable(UnreadableTable):
    def __init__(self) -> None:
        super().__init__("This table was played under newer rules. Upgrade this server to open it.")


class DamagedTable(UnreadableTable):
    def __init__(self) -> None:
        super().__init__("This table's stored data is damaged. Other tables are unaffected.")


class DatabaseDown(Refused):
    status = 503

    def __init__(self, why: str = "cannot be used right now") -> None:
        super().__init__(f"The database {why}. Try again.")


class DatabaseLocked(DatabaseDown):
    def __init__(self) -> None:
        super().__init__("is locked by another program")


class DatabaseBusy(DatabaseDown):
    def __init__(self) -> None:
        super().__init__("is too busy right now")
