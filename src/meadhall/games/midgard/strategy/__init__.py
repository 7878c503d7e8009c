"""How the heuristic bot plays."""
