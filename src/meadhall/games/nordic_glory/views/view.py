"""Builds what one viewer may know (R49): the battlefield, and the cards that it has seen."""

from collections.abc import Callable, Sequence

from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.views import types
from meadhall.games.nordic_glory.views.battlefield import public_side
from meadhall.games.nordic_glory.views.core import side_zones, turn_status


def build_views(
    state: GloryState, viewers: Sequence[int | None], known_to: Callable[[int | None], LoadedGame]
) -> list[types.Position]:
    """Build each viewer's view. `known_to` gives the game as a viewer may know it."""
    status, public = turn_status(state), [public_side(state, 0), public_side(state, 1)]
    stage = "game over" if state.over else status["phase"].title()
    heading = f"Turn {state.turn}: {stage}" if state.turn else stage
    views: list[types.Position] = []
    for viewer in viewers:
        known = known_to(viewer)
        sides: list[types.Side] = [
            {**public[seat], **side_zones(state, seat, viewer), "deck": _deck(known, name)}
            for seat, name in enumerate(known.options["decks"])
        ]
        views.append({"status": heading, **status, "sides": sides})
    return views


def _deck(game: LoadedGame, name: str) -> types.DeckName:
    table = game.checked_pack.decks[name]
    deck: types.DeckName = {"id": name, "name": table.name}
    if table.built and not table.is_blank():
        deck["cards"] = dict(sorted(table.copies().items()))
    return deck
