"""Runs a command in the project's locked environment, fetching uv first if it is absent."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"


def run(*command: str) -> None:
    """Hand this process over to `uv run`, which installs whatever is missing."""
    if sys.hexversion < 0x030B0000:
        sys.exit(f"Meadhall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (ROOT / ".venv").exists():
        print("Setting up. This compiles the engine once, which takes a few minutes.", flush=True)
    uv = find_uv()
    line = [uv, "run", "--frozen", "--project", str(ROOT), "--python", sys.executable, *command]
    if os.name == "nt":
        sys.exit(subprocess.call(line))
    os.execv(uv, line)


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
