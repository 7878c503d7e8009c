"""The words for the questions and the moves."""

from meadhall.games.valhalla.model.constants import BLANK, RUNES, SEAT_NAMES
from meadhall.games.valhalla.model.forecast import Forecast
from meadhall.games.valhalla.model.track import GATE, SHORE
from meadhall.kernel.duel import opponent
from meadhall.kernel.phrases import counted


def throw(face: int) -> str:
    return "a blank" if face == BLANK else f"{RUNES[face].title()} ({face})"


def spaces(run: list[int]) -> str:
    return f"{run[0]} {'and' if len(run) == 2 else 'to'} {run[-1]}"


def question(number: int, backward: bool, is_remainder: bool) -> str:
    opening = f"The throw has {number} left" if is_remainder else f"The die shows {throw(number)}"
    distance = counted(number, "space")
    if backward:
        return f"{opening}, and no ship can go forward: move one {distance} back."
    return f"{opening}: move a ship {distance}."


def label(forecast: Forecast) -> str:
    course, phrases = forecast.course, consequences(forecast)
    if course.start == SHORE:
        action = f"Enter on {course.end}"
    elif course.end == GATE:
        action = f"Bear off from {course.start}"
    else:
        action = f"Sail {'back ' * course.backward}from {course.start} to {course.end}"
    return f"{action}: {', '.join(phrases)}" if phrases else action


def consequences(forecast: Forecast) -> list[str]:
    """A short phrase for each thing that would follow from the move."""
    seat, phrases = forecast.seat, []
    if forecast.course.damaged:
        phrases.append("repaired")
    if forecast.swaps:
        phrases.append(f"swaps {SEAT_NAMES[opponent(seat)]} to {forecast.course.start}")
    if forecast.aground:
        result = "damaged and sent to" if forecast.damages else "sent back to"
        phrases.append(f"runs aground, {result} {forecast.rests}")
    if forecast.shelters:
        phrases.append("safe in harbour")
    if forecast.formed[seat]:
        phrases.append("forms a blockade")
    elif forecast.broken[seat]:
        phrases.append("opens your blockade")
    if forecast.formed[opponent(seat)]:
        phrases.append(f"gives {SEAT_NAMES[opponent(seat)]} a blockade")
    if forecast.remainder > 0:
        phrases.append(f"{forecast.remainder} left to play")
    if forecast.wins:
        phrases.append("wins the game")
    return phrases
