"""Runs a command in the project's locked environment, fetching uv first if it is absent."""

import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
# Large, and not needed to play. `meadhall._on_demand` runs this file to get one, or an extra.
ON_DEMAND = ("scipy", "matplotlib", "optuna")
EXTRAS = {"mypyc": "compile", "optax": "train"}


def run(*command: str) -> None:
    """Install whatever is missing, and hand this process over to the command.

    Options of `uv run` may come first. They ask for more than play needs, so nothing is left out.
    """
    if sys.hexversion < 0x030B0000:
        sys.exit(f"Meadhall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (ROOT / ".venv").exists():
        print("Installing the libraries that Meadhall needs.", file=sys.stderr, flush=True)
    line = _uv("run")
    if command and not command[0].startswith("-") and "UV_NO_SYNC" not in os.environ:
        install()
        line.append("--no-sync")
        os.environ["MEADHALL_FETCH"] = json.dumps([sys.executable, str(Path(__file__).resolve())])
    if os.name == "nt":
        sys.exit(subprocess.call([*line, *command]))
    os.execv(line[0], [*line, *command])


def install(wanted: str = "") -> None:
    """Install what play needs, and what else is wanted. Nothing is removed."""
    line = [*_uv("sync"), "--inexact", "--quiet"]
    line += [f"--no-install-package={name}" for name in ON_DEMAND if name != wanted]
    line += [f"--extra={EXTRAS[wanted]}"] if wanted in EXTRAS else []
    # A clone is installed as plain source, so the build need not fetch the compiler.
    if status := subprocess.call(line, env={**os.environ, "MEADHALL_PURE": "1"}):
        sys.exit(status)


def _uv(command: str) -> list:
    return [find_uv(), command, "--frozen", "--project", str(ROOT), "--python", sys.executable]


def find_uv() -> str:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "bin")])
    if shutil.which("uv", path=path) is None:
        print(f"Fetching uv into {TOOLS}.", flush=True)
        install = ["install", "--quiet", "--upgrade", "--target", str(TOOLS)]
        try:
            subprocess.check_call([*_pip(), *install, f"uv=={_locked('uv')['version']}"])
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"uv could not be fetched ({error}). Check the network, or install uv.")
    return shutil.which("uv", path=path) or sys.exit("uv was fetched, but cannot be found.")


def _pip() -> list:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Some systems ship Python without pip, which can run straight from its wheel.
    wheel = _locked("pip")["wheels"][0]
    with urllib.request.urlopen(wheel["url"], timeout=120) as response:
        contents = response.read()
    if f"sha256:{hashlib.sha256(contents).hexdigest()}" != wheel["hash"]:
        raise OSError("the download of pip does not match the lock file")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(contents)
    return [sys.executable, str(TOOLS / "pip.whl" / "pip")]


def _locked(name: str) -> dict:
    import tomllib  # Not at the top, so that an old Python gets as far as the version check.

    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    return next(package for package in lock["package"] if package["name"] == name)


if __name__ == "__main__":
    install(sys.argv[1])
