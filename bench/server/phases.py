"""How long a person waits for a phase of Shadow of Helheim, with bots in the other seats.

    scripts/run --group bench python bench/server/phases.py [--players 7] [--postgres URL]

The person declares themselves ready the moment that they are asked, so the bots get no head start.
A wait runs from sending that move to the push of the next prompt, which brings every event's view.
The first table only starts the worker.

Target: 95% of waits under a second.
"""

import argparse
import json
import time
from statistics import median

from rig import Json, Server, empty_store, main, percentile, serving


async def waits_of_a_game(server: Server, players: int, phases: int) -> list[float]:
    new = {"game": "helheim", "seats": ["human"] + ["heuristic"] * players}
    created = json.loads(await server.call("/tables", body=new))
    path, token = f"/tables/{created['id']}", created["seats"][0]["token"]
    waits, answered, sent = [], None, None
    async with server.http.ws_connect(f"/api{path}/socket", max_msg_size=0) as socket:
        await socket.send_json({"token": token, "frames": True})
        while len(waits) < phases:
            table = await socket.receive_json()
            prompt = table.get("prompt")
            if not (table.get("over") or (prompt and prompt["id"] != answered)):
                continue
            # A bot's offer asks the person again in the same phase, and the wait goes on.
            if sent is None or table["view"]["status"] != sent[0]:
                waits += [time.perf_counter() - sent[1]] if sent else []
                sent = table["view"]["status"], time.perf_counter()
            if table["over"] or table["view"]["powers"][0]["out"]:
                break
            answered = prompt["id"]
            await server.call(
                f"{path}/moves?wait=false", token, {"prompt": answered, "key": "ready"}
            )
    return waits


async def measure(settings: argparse.Namespace) -> Json:
    waits = []
    with empty_store(settings.postgres) as (url, _):
        async with serving(url) as server:
            await waits_of_a_game(server, settings.players, 1)
            for _ in range(settings.games):
                waits += await waits_of_a_game(server, settings.players, settings.phases)
    figures = {"median_ms": median(waits), "p95_ms": percentile(waits, 0.95), "most_ms": max(waits)}
    rounded = {name: round(1000 * seconds) for name, seconds in figures.items()}
    return rounded | {"waits": len(waits), "met": figures["p95_ms"] < 1}


if __name__ == "__main__":
    main(__doc__, measure, players=7, games=3, phases=16)
