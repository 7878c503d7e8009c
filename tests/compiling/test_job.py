"""The process that compiles, with a shell script in the place of the C compiler."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The script needs a POSIX shell.")

SOURCE = Path(__file__).parents[2] / "src"


def use_compiler(miniature, script):
    compiler = miniature.cache.with_name("cc")
    compiler.write_text(f"#!/bin/sh\n{script}\n")
    compiler.chmod(0o755)
    miniature.environment["CC"] = str(compiler)


def test_a_second_command_waits_and_takes_over_when_the_first_is_killed(miniature, tmp_path):
    started = tmp_path / "started"
    os.mkfifo(started)
    use_compiler(miniature, f"echo $$ > '{started}'; exec sleep 120")
    with miniature.start_compiling() as first:
        compiler = psutil.Process(int(started.read_text()))
        with miniature.start_compiling() as second:
            assert "Waiting for another command that is compiling\n" in iter(second.stdout)

            first.kill()

            successor = psutil.Process(int(started.read_text()))
            assert has_ended(compiler)
            second.kill()
    assert has_ended(successor)
    assert miniature.play() == ("pure", 21)


def has_ended(process):
    """Whether a process has ended. It stays a zombie where nothing reaps it, as in a container."""
    for _ in range(300):
        if not process.is_running() or process.status() == psutil.STATUS_ZOMBIE:
            return True
        psutil.wait_procs([process], timeout=0.1)
    return False


def test_a_compiler_that_does_not_work_is_named_as_the_cause(miniature):
    use_compiler(miniature, "echo 'Python.h: No such file' >&2; exit 1")

    printed = miniature.compile()

    assert "Python.h: No such file" in printed
    assert printed[-1] == "It needs a C compiler, and Python's header files."
    assert miniature.play() == ("pure", 21)


def test_it_starts_with_no_library_installed_as_when_a_wheel_is_built():
    line = [sys.executable, "-S", "-m", "meadhall.compiling", "--help"]
    environment = os.environ | {"MEADHALL_PURE": "1"}
    ran = subprocess.run(line, cwd=SOURCE, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
