"""The search tree below the root. A node is what the chooser could tell apart on the way there."""

import math
from typing import Final, final

# A guide's policy knows more than a few simulations do, so a node follows it for this long.
RIPE: Final = 128
_MOST_NODES: Final = 50_000
_CURIOSITY: Final = 0.1
# A new option starts with this many imagined visits, each a little worse than the favourite's.
_DOUBT: Final = 16.0
_HANDICAP: Final = 0.02


@final
class Node:
    def __init__(self) -> None:
        self.visits = 0
        # For the seat whose pick led here.
        self.total = 0.0
        self.children: Final[dict[int, Node]] = {}

    def select(self, shortlist: list[int]) -> int:
        """PUCT, with priors that fall with an option's rank."""
        favourite = self.children.get(shortlist[0])
        if favourite is None:
            return shortlist[0]
        par, reach = favourite.total / favourite.visits, math.sqrt(self.visits - RIPE + 1)
        best, best_score = shortlist[0], -math.inf
        for rank, option in enumerate(shortlist):
            child = self.children.get(option)
            visits, total = (0, 0.0) if child is None else (child.visits, child.total)
            mean = (total + _DOUBT * (par - _HANDICAP * min(rank, 1))) / (visits + _DOUBT)
            score = mean + _CURIOSITY * reach / ((1 + visits) * (1 + rank) * (1 + rank))
            if score > best_score:
                best, best_score = option, score
        return best


@final
class Tree:
    def __init__(self) -> None:
        self.root: Final = Node()
        self.root.visits = RIPE
        self.size = 1

    def visit(self, node: Node | None, branch: int) -> Node | None:
        """Go down a branch. None means that the simulation has left the tree."""
        if node is None or node.visits < RIPE:
            return None
        child = node.children.get(branch)
        if child is None:
            if self.size >= _MOST_NODES:
                return None
            child = node.children[branch] = Node()
            self.size += 1
        child.visits += 1
        return child
