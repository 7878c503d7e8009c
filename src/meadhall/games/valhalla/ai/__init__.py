"""The heuristic bot, the search policy and the learned model."""
