"""What the game shows to its players."""
