"""The heuristic bot, the search policy, the learned model and the lab's statistics."""
