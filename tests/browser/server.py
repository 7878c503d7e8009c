"""A real server in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from meadhall.server.storage.engine import connect
from meadhall.server.storage.tables import TableStore

SERVE = Path(__file__).with_name("serve.py")


class Server:
    def __init__(self, folder, environment=None):
        self._environment = environment
        self._database = f"sqlite:///{folder / 'tables.db'}"
        self.store = TableStore(connect(self._database))
        self.address = "http://127.0.0.1:0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.store.engine.dispose()

    def start(self):
        """Start the server on a free port or, after a stop, on the same port again."""
        options = ["--port", self.address.rpartition(":")[2], "--db", self._database]
        command = [sys.executable, "-P", SERVE, "serve", *options]
        self._process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=self._environment
        )
        for line in self._process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:\d+", line):
                self.address = found.group()
                return
        pytest.fail("The server ended without printing its address.")

    def stop(self):
        with self._process:
            self._process.terminate()
