import io
from dataclasses import dataclass

import pytest

from meadhall.cli import main


@dataclass
class Run:
    code: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run the `meadhall` command in an empty folder, with `typed` as its keyboard."""
    monkeypatch.chdir(tmp_path)

    def command(line, typed=()):
        monkeypatch.setattr("sys.argv", ["meadhall", *line.split()])
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{entry}\n" for entry in typed)))
        with pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, *capsys.readouterr())

    return command
