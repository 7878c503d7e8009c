import io
import os
from dataclasses import dataclass

import pytest

import meadhall
from meadhall.cli import main

pytest.register_assert_rewrite("tests.scripted", "tests.server.clients")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--no-repeats", action="store_true", help="see `is_run_on_newest_python`")
    parser.addoption("--postgres", metavar="URL", help="run the server's tests on this database")


def pytest_configure(config):
    if not meadhall.COMPILED:
        os.environ["MEADHALL_PURE"] = "1"  # Or each server that a test starts would compile.
    config.addinivalue_line("markers", "slow: runs only with --slow")
    config.addinivalue_line("markers", "postgres: runs only with --postgres")
    config.addinivalue_line("markers", "sqlite: runs only without --postgres")


def is_run_on_newest_python(item):
    """Whether `.ci/newest-python` runs this test, and the build and the database matter little."""
    if item.nodeid.startswith(("tests/server/api/", "tests/server/push/")):
        return not item.get_closest_marker("sqlite")
    is_plain = item.nodeid.startswith(
        ("tests/cli/", "tests/lab/", "tests/packs/", "tests/workshop/")
    )
    return is_plain and not item.get_closest_marker("slow")


def pytest_collection_modifyitems(config, items):
    unwanted = {"sqlite" if config.getoption("--postgres") else "postgres"}
    unwanted |= set() if config.getoption("--slow") else {"slow"}
    left_out = {item for item in items if any(map(item.get_closest_marker, unwanted))}
    if config.getoption("--no-repeats"):
        left_out |= set(filter(is_run_on_newest_python, items))
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def private_data_folder(monkeypatch, tmp_path):
    """No test may touch the games of whoever runs it."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")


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
