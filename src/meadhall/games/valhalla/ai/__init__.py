"""The heuristic bot and the search policy."""
