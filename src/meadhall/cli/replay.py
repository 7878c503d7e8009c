"""`meadhall replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meadhall.cli.output import AsJson, say, say_json, say_log
from meadhall.kernel.errors import InputError

if TYPE_CHECKING:
    from meadhall.match.history import StoredEvent
    from meadhall.match.record import Record


def replay(
    file: Annotated[Path, typer.Argument(help="A record, saved by `play` or from the browser.")],
    seat: Annotated[int | None, typer.Option(min=0, help="Show only what this seat saw.")] = None,
    until: Annotated[int | None, typer.Option(min=0, help="Stop after this move.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a recorded game, and check it against today's rules."""
    from meadhall.match.record import read_record

    record = read_record(file)
    if seat is not None and seat >= len(record.seats):
        raise InputError(f"There is no seat {seat}: seats are 0 to {len(record.seats) - 1}.")
    if record.excerpt is None:
        log, report = _replay_complete(record, seat, until)
    elif seat in (None, record.excerpt.seat) and until is None:
        note = "Saved during play: it holds only what one viewer saw, so it cannot be checked."
        log, report = record.excerpt.log, {"view": record.excerpt.view, "note": note}
    else:
        raise InputError("This record was saved during play, and can be shown only as it is.")
    if as_json:
        summary = record.model_dump(include={"game", "seats", "options", "result", "ending"})
        defaults = {"moves": len(record.moves), "differs_from": None}
        say_json(summary | defaults | report | {"log": [line.as_json() for line in log]})
        return
    say_log(log)
    say(f"\n{record.load_game().picture(report['view'])}\n\n{report['note']}")


def _replay_complete(
    record: "Record", seat: int | None, until: int | None
) -> tuple[list["StoredEvent"], dict[str, Any]]:
    from meadhall.match.history import log_for
    from meadhall.match.replay import replay

    moves, again = record.moves[:until], replay(record, until)
    log = log_for(moves, seat)
    if seat is None:
        log = [line for move in moves for line in move.events if not line.is_redacted()]
    note = f"All {len(moves)} moves replay exactly."
    if again.differs_from is not None:
        note = (
            f"Today's rules play this game differently from move {again.differs_from}. The log is"
            f" as it was recorded, and the board is the one stored after move {again.shown}."
        )
    return log, {"view": again.state.view(seat), "differs_from": again.differs_from, "note": note}
