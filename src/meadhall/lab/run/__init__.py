"""Playing a study's games in parallel, with checkpoints."""
