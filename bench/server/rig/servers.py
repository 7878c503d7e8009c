"""Runs `meadhall serve` on loopback, from the present code or from the release."""

import argparse
import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil

import meadhall
from rig.clients import HttpClient
from rig.processes import kill_family, megabytes
from rig.report import Json

# All the load comes from one address, and may pass the usual number of sockets.
_RAISED = (
    "requests_per_minute",
    "tables_per_minute",
    "sockets_per_address",
    "sockets",
    "open_tables",
)
LIMITS = [f"{name}=100000000" for name in _RAISED]


@dataclass(frozen=True)
class Build:
    """A version of Meadhall, how to run it, and how its own browser talks to it."""

    name: str
    python: str
    environment: dict[str, str]
    # What the browser adds to a socket's first message, and to the URL of a move.
    hello: Json
    move_query: str

    async def start(self, *line: str) -> asyncio.subprocess.Process:
        """Run its Python with these arguments, and with pipes to and from it."""
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
        return await asyncio.create_subprocess_exec(
            self.python, *line, env=self.environment, cwd=_FOLDER, limit=2**26, **pipes
        )


_FOLDER = Path(__file__).parent.parent
# A server that is not compiled must not start the compiler in the middle of a measurement.
_PURE = {} if meadhall.COMPILED else {"MEADHALL_PURE": "1"}
PRESENT = Build(
    "present", sys.executable, os.environ | _PURE, {"patches": True}, "wait=false&brief=true"
)


def builds(settings: argparse.Namespace) -> list[Build]:
    """The release, if `--release` names it, and then the present code."""
    if not settings.release:
        return [PRESENT]
    checkout, python = (path.absolute() for path in settings.release)
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    environment.pop("MEADHALL_PURE", None)
    query = "frames=false&wait=false"
    return [Build("release", str(python), environment, {"frames": True}, query), PRESENT]


class Helper:
    """A program of `rig.inside` that runs in a build, and answers each line of JSON with one."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def ask(self, **request: object) -> Json:
        self._process.stdin.write(msgspec.json.encode(request) + b"\n")
        line = await self._process.stdout.readline()
        if not line:
            raise SystemExit("A helper has failed.")
        return msgspec.json.decode(line)


@asynccontextmanager
async def helper(build: Build, name: str, *line: str) -> AsyncIterator[Helper]:
    """Run a helper. It refuses a release that is not compiled, which would flatter us."""
    process = await build.start("-m", f"rig.inside.{name}", *line)
    running = psutil.Process(process.pid)
    try:
        is_compiled = await process.stdout.readline()
        if not is_compiled:
            raise SystemExit(f"The {build.name} code could not be started.")
        if build is not PRESENT and not msgspec.json.decode(is_compiled):
            raise SystemExit("The release is not compiled.")
        yield Helper(process)
    finally:
        kill_family(running)
        await process.wait()


class Server:
    """A running server, and a connection to it."""

    def __init__(self, process: psutil.Process, port: int) -> None:
        self.process = process
        self.port = port
        self.http = HttpClient(port)

    def megabytes(self) -> float:
        """Resident memory, with that of its workers."""
        return megabytes(self.process)

    async def call(self, path: str, token: str | None = None, body: Json | None = None) -> bytes:
        """Make a POST if there is a body, or else a GET. A refusal raises `BadStatus`."""
        return (await self.http.request(path, token, body)).checked()


@asynccontextmanager
async def serving(database: str, build: Build = PRESENT, workers: int = 1) -> AsyncIterator[Server]:
    """`meadhall serve`, once it answers. It is killed on the way out."""
    line = ["-m", "meadhall", "serve", "--port", "0", "--db", database]
    line += [f"--limit={limit}" for limit in LIMITS]
    line += [f"--workers={workers}"] if workers > 1 else []
    process = await build.start(*line)
    running = psutil.Process(process.pid)
    try:
        found = re.search(rb"http://\S+:(\d+)", await process.stdout.readline())
        if not found:
            raise SystemExit(f"The {build.name} server did not start.")
        server = Server(running, int(found[1]))
        await server.call("/lobby", body={"tables": []})
        yield server
        server.http.close()
    finally:
        kill_family(running)
        await process.wait()
