"""Run by the Python of a clean environment that has Meadhall installed, and no extra.

It checks that the package holds every file of the source, and then uses it from an empty folder.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

import meadhall

SOURCE = Path(__file__).resolve().parent.parent / "src" / "meadhall"
COMMAND = Path(sys.executable).with_name("meadhall")


def check_files() -> None:
    installed = Path(meadhall.__file__).parent
    assert installed != SOURCE, "this is the checkout, and not an installed package"
    listed = subprocess.check_output(["git", "ls-files"], cwd=SOURCE, text=True).splitlines()
    missing = [name for name in listed if not (installed / name).is_file()]
    assert not missing, f"the package lacks {missing}"


def ask(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    request = urllib.request.Request(
        url, None if body is None else json.dumps(body).encode(), headers
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response) if "/api/" in url else response.read()


def check_server() -> None:
    line = [COMMAND, "serve", "--port", "0", "--db", "sqlite:///games.db"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[3]
            for path in ("/", "/static/pages/lobby/page.js", "/games/jack/board.js", "/rules/jack"):
                assert ask(address + path)
            made = ask(f"{address}/api/tables", {"game": "jack", "seats": ["human", "random"]})
            url, token = f"{address}/api/tables/{made['id']}", made["seats"][0]["token"]
            table = ask(url, token=token)
            while prompt := table["prompt"]:
                move = {"prompt": prompt["id"], "key": prompt["options"][0]["key"]}
                table = ask(f"{url}/moves", move, token)
            assert table["over"]
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description="Check an installed Meadhall.")
    parser.add_argument("--pure", action="store_true", help="it was built without a C compiler")
    # An optional extension that fails to build says nothing, so ask.
    assert parser.parse_args().pure != meadhall.COMPILED, f"COMPILED is {meadhall.COMPILED}"
    check_files()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        os.environ.update(ascii_only, HOME=folder, XDG_DATA_HOME=folder)
        check_server()
        for line in (
            "cards export helheim map.xlsx",
            "simulate helheim --pack map.xlsx --games 2 --report map.html --csv map.csv",
            "cards print nordic-glory cards.pdf --deck drang",
        ):
            subprocess.run([COMMAND, *line.split()], check=True, stdout=subprocess.DEVNULL)
        os.chdir(SOURCE)
    print("The installed package is whole, and works.")


if __name__ == "__main__":
    main()
