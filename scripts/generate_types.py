"""Generates the browser's types from the games' TypedDicts and from the server's OpenAPI.

Run it as `npm run types`. With --check it writes nothing, and fails if a file is stale.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import sqlalchemy as sa
from pydantic import ConfigDict, create_model

from meadhall.kernel.view_types import KERNEL_EVENTS, NoData
from meadhall.match.history import NOTICES
from meadhall.server.api.schemas.websocket import Patch, PresenceMessage
from meadhall.server.app import create_app

Schema = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "meadhall"
_FOLDERS = sorted(path.parents[1] for path in PACKAGE.glob("games/*/views/types.py"))
# Each game's folder, by the game's id.
GAMES = {folder.name.replace("_", "-"): folder for folder in _FOLDERS}


def types_of(game: str) -> ModuleType:
    return import_module(f"meadhall.games.{GAMES[game].name}.views.types")


def event_data(game: str) -> dict[str, Any]:
    """The type of the data of each kind of event that a table of this game can log."""
    return dict.fromkeys([*KERNEL_EVENTS, *NOTICES], NoData) | types_of(game).EVENTS


def game_schemas(game: str) -> dict[str, Schema]:
    """By name: the game's `View`, `Reference` and `GameEvent`, and all that they are made of."""
    types, kinds = types_of(game), defaultdict(list)
    for kind, data in event_data(game).items():
        kinds[data].append(kind)
    roots = {root.__name__: root for root in [types.View, types.Reference, *kinds]}
    model = create_model("Roots", __config__=ConfigDict(use_attribute_docstrings=True), **roots)
    events = [_event(sorted(names), data.__name__) for data, names in kinds.items()]
    return model.model_json_schema()["$defs"] | {"GameEvent": {"oneOf": events}}


def _event(kinds: list[str], data: str) -> Schema:
    fields = {
        "kind": {"enum": kinds},
        "text": {"type": "string"},
        "seat": {"type": ["integer", "null"]},
        "data": {"$ref": f"#/$defs/{data}"},
    }
    return {"type": "object", "properties": fields, "required": list(fields)}


def api_schemas() -> dict[str, Schema]:
    """By name: those of OpenAPI, and the messages that only the WebSocket carries."""
    described = json.dumps(create_app(sa.create_engine("sqlite://")).openapi()["components"])
    schemas = json.loads(described.replace("#/components/schemas/", "#/$defs/"))["schemas"]
    patch = Patch.model_json_schema()
    del patch["$defs"]  # OpenAPI has them.
    return schemas | {"Patch": patch, "PresenceMessage": PresenceMessage.model_json_schema()}


def _simplified(schema: Any) -> Any:
    """The schema in the form that gives the plainest TypeScript.

    Each field's title would become an alias, and a list with a limit a union of tuples.
    """
    if isinstance(schema, list):
        return [_simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    clutter = {"title", "minItems", "maxItems"}
    if "prefixItems" in schema:
        # The library knows only the older way to write a tuple.
        schema, clutter = schema | {"items": schema["prefixItems"]}, {"title", "prefixItems"}
    # A field may have one of those names, and then its value is a schema.
    return {
        key: _simplified(value)
        for key, value in schema.items()
        if key not in clutter or isinstance(value, dict)
    }


def typescript(schemas: dict[str, Schema], source: str) -> str:
    """A declaration file that exports each schema under its name."""
    references = [{"$ref": f"#/$defs/{name}"} for name in schemas]
    root = {"title": "Generated", "anyOf": references, "$defs": _simplified(schemas)}
    command = [
        *("node", ROOT / "node_modules/json-schema-to-typescript/dist/src/cli.js"),
        *("--no-additionalProperties", "--no-unknownAny", "--style.printWidth=100"),
        f"--bannerComment=// Generated from {source} by `npm run types`. Do not edit.",
    ]
    return subprocess.check_output(command, input=json.dumps(root), encoding="utf-8")


def generated_files() -> Iterator[tuple[Path, str]]:
    yield PACKAGE / "web/api/generated.d.ts", typescript(api_schemas(), "OpenAPI")
    for game, folder in GAMES.items():
        yield folder / "web/generated.d.ts", typescript(game_schemas(game), "views/types.py")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    for path, text in generated_files():
        if not is_check:
            path.write_text(text, "utf-8", newline="\n")
        elif not path.exists() or path.read_text("utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is stale. Run `npm run types`, and commit it.")


if __name__ == "__main__":
    main()
