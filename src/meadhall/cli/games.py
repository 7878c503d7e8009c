"""`meadhall games`."""

import json

from meadhall.cli.output import AsJson, say, say_json
from meadhall.games import game_ids, load
from meadhall.kernel.phrases import span


def games(as_json: AsJson = False) -> None:
    """List the games and their options."""
    described = [load(game).describe() for game in game_ids()]
    if as_json:
        say_json(described)
        return
    for game in described:
        players = span(game["players"])
        say(f"{game['id']}: {game['title']}, for {players} players\n  {game['summary']}")
        for option in game["options"]:
            default = _as_argument(option["default"])
            say(f"  --option {option['name']}={default}\n      {option['help']}")
            if choices := [str(choice["value"]) for choice in option.get("choices", [])]:
                say(f"      Choose from: {', '.join(choices)}.")


def _as_argument(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value)
