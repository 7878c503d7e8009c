"""The clicks and the waiting in a median game against Normal, at a desktop with a mouse.

The first seat makes the heuristic's moves by clicking, in Chromium, on a real server. The game is
the one with the median number of prompts for that seat, among seeds 0 to 8. Waiting is the sum of
the playback's pauses at the default pace, which a fake clock adds up and cuts short. `unrouted`
counts the picks whose control bench/clicks.js could not find: each is taken as one click.

scripts/run python bench/clicks.py [GAME ...] [--seed N] [--checkout FOLDER]
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Route, sync_playwright

import meadhall
from meadhall.bots import bot
from meadhall.games import game_ids
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.server.storage.engine import connect
from meadhall.server.storage.tables import TableStore

NORMAL = "heuristic"
SEAT = 0
SEEDS = range(9)
# How many of the seat's prompts are worked out at a time.
LOOKAHEAD = 80
DRIVER = Path(__file__).with_suffix(".js")

Json = dict[str, Any]


def start(game_id: str, seed: int) -> Match:
    game = meadhall.load(game_id)
    return Match.start(game, [HUMAN] + [NORMAL] * (game.seats - 1), seed)


def planned_picks(match: Match) -> Iterator[Json]:
    """Play a copy of the match on, and yield each of the seat's picks with the events after it."""
    match = Match(match.state, match.players, match.progress)
    while prompt := match.prompt(SEAT):
        option = bot(NORMAL, str(prompt["id"])).choose(match.state, SEAT)
        key = match.state.game.keys[option]
        moves = match.answer(SEAT, prompt["id"], key).moves
        events = [
            {"kind": event.kind, "seat": event.seat, "data": event.data}
            for move in moves
            for event in move.events
        ]
        yield {"id": prompt["id"], "kind": prompt["kind"], "key": key, "events": events}


def median_seed(game_id: str) -> int:
    by_length = sorted(SEEDS, key=lambda seed: len([*planned_picks(start(game_id, seed))]))
    return by_length[len(by_length) // 2]


@contextmanager
def serving() -> Iterator[tuple[str, TableStore]]:
    """A server with an empty database. Gives its address and its store."""
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/tables.db"
        store = TableStore(connect(database))
        command = [sys.executable, "-m", "meadhall", "serve", "--port", "0", "--db", database]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = (
                    re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout or ()
                )
                yield next(filter(None, found)).group(), store
            finally:
                server.terminate()
                store.engine.dispose()


def load_spies_first(route: Route) -> None:
    """Have the page's script wait for the driver, which must see every instance that it makes."""
    route.fulfill(
        response=(response := route.fetch()), body=f"await installSpies();{response.text()}"
    )


def measure(browser: Browser, address: str, store: TableStore, game_id: str, seed: int) -> Json:
    """Play one game to its end, and return what the page has counted."""
    table, tokens = store.create(start(game_id, seed))
    stored = {
        f"meadhall.table.{table}": json.dumps({"id": table, "tokens": tokens, "started": 0}),
        f"meadhall.preference.introduced.{game_id}": "yes",
        "meadhall.preference.sound": "Off",
    }
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        context.add_init_script(path=DRIVER)
        page = context.new_page()
        page.route("**/table/page.js", load_spies_first)
        page.goto(f"{address}/tables/{table}")
        page.locator("#table[aria-busy=false]").wait_for()
        counts: Json = {}
        while plan := [*islice(planned_picks(store.load(table).match), LOOKAHEAD)]:
            is_whole = len(plan) < LOOKAHEAD
            counts = page.evaluate("(it) => playPlan(...it)", [game_id, plan, is_whole])
        return {"seed": seed, **counts}


def main() -> None:
    parser = argparse.ArgumentParser(description="Clicks and waiting in a median game.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--seed", type=int, help="in place of the median game's")
    parser.add_argument("--checkout", type=Path, help="another checkout, with its own .venv")
    args = parser.parse_args()
    if args.checkout:
        python = args.checkout / ".venv" / "bin" / "python"
        seed = [] if args.seed is None else ["--seed", str(args.seed)]
        sys.exit(subprocess.call([python, __file__, *args.games, *seed]))
    names = ["chromium-headless-shell", "chromium", "google-chrome"]
    chromium = os.environ.get("MEADHALL_CHROMIUM") or next(filter(None, map(shutil.which, names)))
    with serving() as (address, store), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for game_id in args.games or game_ids():
            chosen = median_seed(game_id) if args.seed is None else args.seed
            print(
                game_id, json.dumps(measure(browser, address, store, game_id, chosen)), flush=True
            )


if __name__ == "__main__":
    main()
