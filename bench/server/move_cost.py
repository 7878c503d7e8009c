"""What one Nordic Glory move costs, with four sockets: the server's CPU, and the bytes pushed.

    scripts/run --group bench python bench/server/move_cost.py --release CHECKOUT PYTHON

The tables are those of load.py. The CPU is all that the server's processes use while they play,
divided by the moves made. That includes the server's periodic tasks, which weigh more on a few
tables. The bytes are all that the four sockets receive, with the WebSocket's framing.

Target: a sixth of the release's CPU, and under 5,000 bytes.
"""

import argparse

from rig.load_test import load_test
from rig.report import Json, arguments, main
from rig.servers import PRESENT, builds


async def measure(settings: argparse.Namespace) -> Json:
    found = {}
    for build in builds(settings):
        count = settings.tables if build is PRESENT else settings.release_tables
        async with load_test(build, settings.postgres) as test:
            found[build.name] = await test.measure(count, settings.seconds) | await test.finish()
    present = found["present"]
    is_met = present["pushed_bytes_a_move"] < 5000 and present["sound"] and not present["errors"]
    if "release" not in found:
        return found | {"met": is_met, "not_judged": "the CPU, which needs --release"}
    ratio = found["release"]["cpu_ms_a_move"]["server"] / present["cpu_ms_a_move"]["server"]
    return found | {"times_less_cpu": round(ratio, 2), "met": is_met and ratio >= 6}


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        tables=(50, "how many tables play on the present code"),
        release_tables=(50, "how many play on the release"),
        seconds=(20, "for how long"),
    )
    main(parser, measure)
