"""Reading and checking the game's pack."""
