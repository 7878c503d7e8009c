"""What the words of the card language do when a card acts. Compiled."""
