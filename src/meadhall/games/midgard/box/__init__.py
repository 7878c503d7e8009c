"""What the game needs on a real table besides its cards, to be printed."""
