"""Finds losses that a card asks of the opponent, who is free to decline them (R40)."""

from collections.abc import Iterator, Sequence

from meadhall.games.nordic_glory.cards.syntax.tree import Node, Sections

# Under these, a player has no freedom, or has it on purpose.
_SETTLED = ("must", "pay", "may")


def declinable_losses(sections: Sections) -> Iterator[Node]:
    """Each discard by the opponent, or pick of what is destroyed, that they can leave undone."""
    for actions in (sections.play, *(routine.actions for routine in sections.trigger)):
        unforced = list(_unforced(actions, False))
        destroyed = {node["shields"].text for node, _ in unforced if node.kind == "destroy"}
        for node, by_enemy in unforced:
            if node.kind == "discard":
                is_loss = node["cards"].kind == "some-cards" and _is_plain(node["cards"])
            else:
                is_pick = node.kind == "choose" and _is_plain(node)
                is_loss = is_pick and node["name"].text in destroyed
            if by_enemy and is_loss:
                yield node


def _unforced(actions: Sequence[Node], by_enemy: bool) -> Iterator[tuple[Node, bool]]:
    """The actions that may be done in part, each with whether the opponent carries it out."""
    for action in actions:
        yield action, by_enemy
        is_handed_over = by_enemy or action.kind in ("have-enemy", "each-player")
        body = () if action.kind in _SETTLED else action.each("body")
        for branch in (*body, *action.each("otherwise")):
            yield from _unforced(branch.each("actions"), is_handed_over)


def _is_plain(pick: Node) -> bool:
    return "up-to" not in pick and "random" not in pick
