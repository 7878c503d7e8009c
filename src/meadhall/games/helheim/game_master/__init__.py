"""What the Game Master may do besides playing Ĉiaro: Helheim's `GameMaster` capability."""

from meadhall.games.helheim.game_master.corrections import correct
from meadhall.games.helheim.game_master.forms import correction_forms

__all__ = ["correct", "correction_forms"]
