"""The registration, which the entry point names."""

from random import Random
from typing import Any

from barrow import rules
from barrow.rules import Raid
from meadhall.plugin import Game, Guide, OneOf, Step, step_types


class Caution(Guide[Raid]):
    def pick(self, state: Raid, seat: int, rng: Random) -> int:
        """Take as much as the dragon will bear, if the others' omens are a little low."""
        room = state.omens[seat] + 6 * (state.game.seats - 1) - state.noise
        if room < 2 and state.sacks[seat]:
            return rules.FLEE
        return rules.DIG if room >= 5 else rules.CREEP


class Barrow(Game[Raid]):
    """Rob the barrow for a few nights. The richest hoard wins.

    Each night, every raider dreams a secret omen: 3, 6, 9 or 12. The dragon sleeps until the
    noise is more than all the omens together.

    On your turn, creep for 1, 1 or 2 gold, or dig for 1 to 6. It goes into your sack, and each
    coin makes 1 noise. Or flee, unless your sack is empty, and add the sack to your hoard.

    When the dragon wakes, whoever is still inside loses their sack. Watch the others: a raider
    who flees early may have dreamt a low omen.
    """

    id = "barrow"
    title = "The Dragon's Barrow"
    summary = "Rob a sleeping dragon. Each raider knows only a part of how much noise it will bear."
    player_counts = (2, 3, 4)
    has_secrets = True
    offered = (OneOf("nights", "Nights", "How long the game is.", 4, {4: "Four", 8: "Eight"}),)
    keys = rules.KEYS
    step_types = step_types(rules)
    guide = Caution()
    outcome_count = len(rules.OMEN_KEYS)
    # In each of eight nights, every pick makes a noise or takes one of four raiders out.
    max_decisions = 8 * (4 * max(rules.OMENS) + 4)

    def new(self) -> Raid:
        state = Raid(self, [rules.Dusk()])
        state.advance()
        return state

    def view(self, state: Raid, viewer: int | None) -> dict[str, Any]:
        omens = dict(enumerate(state.omens))
        raiders = [
            {
                "name": name,
                "omen": omens.get(seat) if seat == viewer or seat not in omens else "hidden",
                "inside": seat in state.inside,
                "sack": state.sacks[seat],
                "hoard": state.hoards[seat],
            }
            for seat, name in enumerate(self.seat_names)
        ]
        return {
            "status": f"Night {state.night} of {self.options['nights']}",
            "night": state.night,
            "noise": state.noise,
            "last_omens": list(state.shown),
            "players": raiders,
        }

    def encode_position(self, state: Raid) -> dict[str, Any]:
        return {field: getattr(state, field) for field in rules.FIELDS}

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> Raid:
        state = Raid(self, steps)
        for field in rules.FIELDS:
            value = data[field]
            setattr(state, field, value if isinstance(value, int) else tuple(value))
        return state
