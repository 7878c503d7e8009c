"""The lab in the browser, for worker processes: a second of games at a time."""

import time
from contextlib import suppress
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.lab.comparison import Comparison, Variant
from meadhall.lab.findings import caveat
from meadhall.lab.lineup import USUAL_BOT, Lineup
from meadhall.lab.report import report_of
from meadhall.lab.run import Run
from meadhall.lab.tally import Tally
from meadhall.server.drafting import Json, opened
from meadhall.server.shelf import Manuscript
from meadhall.workshop.entries import Sheets

INSTALMENT_SECONDS = 1.0


def trial(old: Manuscript, sheets: Sheets, options: Json, count: int, sums: str | None) -> Json:
    """A second more of a comparison. The caller keeps the sums, so it can stop at any time."""
    before, after = old.source().load(None, options), opened(old.game, sheets).load(None, options)
    study = Comparison((_variant("the earlier version", before), _variant("your edit", after)))
    end = time.monotonic() + INSTALMENT_SECONDS
    # Only sums that somebody has tampered with can fail so.
    with suppress(ArithmeticError, LookupError, ValueError):
        run = Run(study, count, tally=Tally.model_validate_json(sums or "{}"))
        while not run.is_done():
            run.tally.merge(study.batch(range(run.tally.games, run.tally.games + 1)).tally)
            if time.monotonic() > end:
                break
        so_far = Run(study, run.tally.games, tally=run.tally)
        report = report_of(so_far, caveat(study.variants[0].lineup), {})
        told = {part: report[part] for part in ("games", "findings", "caveat")}
        return told | {"sums": run.tally.model_dump_json()}
    raise InputError("These sums are not from an earlier instalment.")


def _variant(name: str, game: Game[Any]) -> Variant:
    return Variant.of(name, Lineup.of(game, [USUAL_BOT], seed=0), None)
