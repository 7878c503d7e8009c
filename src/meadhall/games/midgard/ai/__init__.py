"""The heuristic bot, the search policy and the lab's statistics."""
