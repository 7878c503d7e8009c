"""How long a person waits for a phase of Shadow of Helheim, with bots in the other seats.

    scripts/run --group bench python bench/server/phases.py [--players 7] [--postgres]

The person declares themselves ready the moment that they are asked, so the bots get no head start.
A wait runs from sending that move to the push of the next prompt.
The first table only starts the worker.

Target: 95% of waits under a second.
"""

import argparse
import json
import time
from statistics import median

from rig.databases import empty_database
from rig.report import Json, arguments, main, percentile
from rig.servers import PRESENT, Server, serving
from rig.viewers import Viewer, Watch


async def waits_of_a_game(server: Server, players: int, phases: int) -> list[float]:
    new = {"game": "helheim", "seats": ["human"] + ["heuristic"] * players}
    created = json.loads(await server.call("/tables", body=new))
    path, watch = f"/tables/{created['id']}/moves?{PRESENT.move_query}", Watch()
    person = Viewer(created["seats"][0]["token"], PRESENT.hello, watch.wake)
    await person.socket.open(server.port, created["id"])
    waits, answered, sent = [], None, None

    def is_asked_anew() -> bool:
        return person.is_over or bool(person.prompt and person.prompt["id"] != answered)

    while len(waits) < phases:
        await watch.until(is_asked_anew, [person])
        asked_at, view = time.perf_counter(), person.table()["view"]
        # A bot's offer asks the person again in the same phase, and the wait goes on.
        if sent is None or view["status"] != sent[0]:
            waits += [asked_at - sent[1]] if sent else []
            sent = view["status"], time.perf_counter()
        if person.is_over or view["powers"][0]["out"]:
            break
        answered = person.prompt["id"]
        await server.call(path, person.token, {"prompt": answered, "key": "ready"})
    person.socket.close()
    return waits


async def measure(settings: argparse.Namespace) -> Json:
    waits = []
    with empty_database(settings.postgres) as database:
        async with serving(database.url) as server:
            await waits_of_a_game(server, settings.players, 1)
            for _ in range(settings.games):
                waits += await waits_of_a_game(server, settings.players, settings.phases)
    figures = {"median_ms": median(waits), "p95_ms": percentile(waits, 0.95), "most_ms": max(waits)}
    rounded = {name: round(1000 * seconds) for name, seconds in figures.items()}
    return rounded | {"waits": len(waits), "met": figures["p95_ms"] < 1}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        release=False,
        players=(7, "how many nations play"),
        games=(3, "how many games are timed"),
        phases=(16, "how many phases of each"),
    )
    main(parser, measure)
