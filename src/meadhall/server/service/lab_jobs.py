"""The lab's jobs for worker processes. Each call plays games for about a second."""

import time
from contextlib import suppress
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.lab.comparison import Comparison
from meadhall.lab.edits import options_to_show, per_seat_choices, with_shared_options
from meadhall.lab.report.data import build_report
from meadhall.lab.report.findings import caveat, format_estimate
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import USUAL_BOT, Lineup
from meadhall.lab.stats.moments import Tally
from meadhall.packs.capabilities import left_out_of_play
from meadhall.packs.decks import with_lists
from meadhall.server.service.pack_jobs import Json, open_sheets
from meadhall.server.storage.packs import StoredPack
from meadhall.workshop.entries import SheetRows

SLICE_SECONDS = 1.0


def trial(old: StoredPack, sheets: SheetRows, options: Json, count: int, sums: str | None) -> Json:
    """Continue a comparison of an edit. Without decks in `options`, one with the edit plays."""
    games = [old.source().load(), open_sheets(old.game, sheets).load()]
    before, after = with_shared_options(games, {**options_to_show(*games), **options})
    study = Comparison.of([_named("the earlier version", before), _named("your edit", after)])
    tally, report, response = _play_slice(study, count, sums)
    decks = [
        {"name": name, "picks": after.options[name], "choices": dict(choices)}
        for name, choices in per_seat_choices(after).items()
    ]
    plan = {"is_played": study.is_played, "decks": decks}
    findings = report["findings"]
    if 0 < tally.games < count and study.is_played:
        findings = [*_crashes(report), *study.running_scores(tally), *study.changes]
    return response | plan | {"findings": findings}


def deck_trial(game: Game[Any], text: str, against: str, count: int, sums: str | None) -> Json:
    """Continue a trial of a deck list against one of the pack's decks."""
    facing = game.load(game.pack, game.players, game.options | {"decks": [against] * game.seats})
    played = with_lists(facing, [text, None])
    tally, report, response = _play_slice(Comparison.of([_named("your deck", played)]), count, sums)
    findings = [*_crashes(report), *left_out_of_play(played)]
    if score := report["results"][0]["score"]:
        rival = per_seat_choices(game)["decks"][against]
        findings.append(
            f"So far, your deck has scored {score['value']:.0%} against {rival}."
            if tally.games < count
            else f"Your deck scores {format_estimate(score)} against {rival}, where 50% is even."
        )
    return response | {"findings": findings}


def _play_slice(study: Comparison, count: int, sums: str | None) -> tuple[Tally, Json, Json]:
    """Play for a while. Returns the tally, the report, and the fields that every response has."""
    end = time.monotonic() + SLICE_SECONDS
    # Only sums that somebody has tampered with can fail so.
    with suppress(ArithmeticError, LookupError, ValueError):
        run = Run(study, count, tally=Tally.model_validate_json(sums or "{}"))
        while not run.is_done():
            run.tally.merge(study.batch(range(run.tally.games, run.tally.games + 1)).tally)
            if time.monotonic() > end:
                break
        so_far = Run(study, run.tally.games, tally=run.tally)
        report = build_report(so_far, caveat(study.variants[0].lineup), {})
        response = {part: report[part] for part in ("games", "caveat")}
        return run.tally, report, response | {"sums": run.tally.model_dump_json()}
    raise InputError("These sums are not from an earlier instalment.")


def _crashes(report: Json) -> list[str]:
    return list(report["findings"][: len(report["crashes"])])


def _named(name: str, game: Game[Any]) -> tuple[str, Lineup]:
    return name, Lineup.of(game, [USUAL_BOT], seed=0)
