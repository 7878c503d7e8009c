"""How the heuristic bot judges a position and picks a move. Compiled."""
