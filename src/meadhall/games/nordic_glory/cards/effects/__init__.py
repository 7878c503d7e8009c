"""What each verb, amount and condition of the card language does when a card acts. Compiled."""
