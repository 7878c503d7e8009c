"""The search bot: information-set Monte Carlo tree search."""
