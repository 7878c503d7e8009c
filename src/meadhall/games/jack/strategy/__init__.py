"""The heuristic: what a position is worth, and which option to pick."""
