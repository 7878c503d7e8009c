"""Draws a view as text, for the terminal."""

from meadhall.games.valhalla.model.track import ROW
from meadhall.games.valhalla.views import types

_WIDTH = 6
_SPACES = {"shipyard": "yard", "shoal": "shoal", "harbour": "harb.", "gate": "gate"}
_LEGEND = "R3 is a stack of three, R2d1 two with one damaged, and [R] part of a blockade."


def render_text(view: types.View, reference: types.Reference) -> str:
    """Draw a view. The track winds, so the second row runs from right to left."""
    names = {special["space"]: _SPACES[special["kind"]] for special in reference["spaces"]}
    ships = {
        stack["space"]: _stack(side, stack) for side in view["sides"] for stack in side["ships"]
    }
    lines = [view["status"], ""]
    for row in range(3):
        spaces = list(range(row * ROW + 1, row * ROW + ROW + 1))[:: -1 if row == 1 else 1]
        lines += [
            _line([str(space) for space in spaces], "<" if row == 1 else ">"),
            _line([ships.get(space, ".") for space in spaces]),
            _line([names.get(space, "") for space in spaces]),
        ]
    lines += ["", *(_summary(side, reference["ships"]) for side in view["sides"])]
    lines += [_LEGEND] * any(len(stack) > 1 for stack in ships.values())
    lines += _stand_ins(reference) if view["turn"] <= 2 else []
    return "\n".join(line.rstrip() for line in lines)


def _line(cells: list[str], arrow: str = " ") -> str:
    return arrow + "".join(cell.center(_WIDTH) for cell in cells) + arrow


def _stack(side: types.Side, stack: types.Stack) -> str:
    count, damaged = stack["sound"] + stack["damaged"], stack["damaged"]
    text = side["name"][0]
    if count > 1:
        text += f"{count}d{damaged}" if damaged else str(count)
    elif damaged:
        text += "d"
    return f"[{text}]" if any(stack["space"] in run for run in side["blockades"]) else text


def _summary(side: types.Side, ships: int) -> str:
    return f"{side['name']}: {side['waiting']} waiting, {side['home']} of {ships} in Valhalla"


def _stand_ins(reference: types.Reference) -> list[str]:
    faces = ", ".join(map(str, reference["die"]["faces"]))
    notes = [f"The die's faces ({faces}) are a stand-in."] * reference["die"]["stand_in"]
    return [*notes, *["The special spaces are stand-ins."] * reference["spaces_stand_in"]]
