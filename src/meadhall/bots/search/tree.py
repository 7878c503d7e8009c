"""The search tree below the root. Its branches are options, outcomes and sets of legal options."""

import math
from typing import Final, final

# A node is expanded after this many visits. Until then the rollout policy is more reliable.
EXPAND_AFTER: Final = 128
_MOST_NODES: Final = 50_000
_C_PUCT: Final = 0.1
# A new option starts with this many virtual visits, each a little worse than the baseline's mean.
_PRIOR_VISITS: Final = 16.0
_PRIOR_PENALTY: Final = 0.02


@final
class Node:
    """A node's visit count, its total value and its children."""

    def __init__(self) -> None:
        self.visits = 0
        # For the seat whose pick led here.
        self.total = 0.0
        self.children: Final[dict[int, Node]] = {}

    def select(self, shortlist: list[int]) -> int:
        """Choose an option by PUCT, with priors that fall with an option's rank."""
        baseline = self.children.get(shortlist[0])
        if baseline is None:
            return shortlist[0]
        baseline_value, exploration = (
            baseline.total / baseline.visits,
            math.sqrt(self.visits - EXPAND_AFTER + 1),
        )
        best, best_score = shortlist[0], -math.inf
        for rank, option in enumerate(shortlist):
            child = self.children.get(option)
            visits, total = (0, 0.0) if child is None else (child.visits, child.total)
            mean = (total + _PRIOR_VISITS * (baseline_value - _PRIOR_PENALTY * min(rank, 1))) / (
                visits + _PRIOR_VISITS
            )
            score = mean + _C_PUCT * exploration / ((1 + visits) * (1 + rank) * (1 + rank))
            if score > best_score:
                best, best_score = option, score
        return best


@final
class Tree:
    """The nodes of one search, up to a fixed number."""

    def __init__(self) -> None:
        self.root: Final = Node()
        self.root.visits = EXPAND_AFTER
        self.size = 1

    def visit(self, node: Node | None, branch: int) -> Node | None:
        """Go down a branch. None means that the simulation has left the tree."""
        if node is None or node.visits < EXPAND_AFTER:
            return None
        child = node.children.get(branch)
        if child is None:
            if self.size >= _MOST_NODES:
                return None
            child = node.children[branch] = Node()
            self.size += 1
        child.visits += 1
        return child
