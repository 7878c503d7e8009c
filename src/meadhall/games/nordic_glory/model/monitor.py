"""The calls by which the rules tell the lab of what happens between two inputs."""

from meadhall.games.nordic_glory.model.effects import Effect


class Monitor:
    """Follows one state, and must not change it. A clone has no monitor, so no bot pays for one."""

    def routine_started(self, seat: int, card: int, routine: int) -> None:
        """A trigger fires, or an ability is activated."""

    def effect_added(self, effect: Effect) -> None:
        """An effect comes into force."""

    def move_granted(self, spot: int, source: int) -> None:
        """The shield on a spot is about to make a move that a card or a Jarl allows."""

    def battle_decided(self, sheets: list[list[int]]) -> None:
        """The totals have been compared. `sheets` has each seat's ten scoring items."""

    def shield_hit(self, spot: int, dealt: int, dr: int) -> None:
        """A shield has lost `dealt` Defense to a hit, which it resisted by `dr`."""

    def jarl_hit(self, seat: int, dealt: int) -> None:
        """A Jarl has lost Defense."""

    def piece_destroyed(self, spot: int, is_depleted: bool) -> None:
        """A piece is about to be destroyed. A depleted one has no Defense left, without a hit."""
