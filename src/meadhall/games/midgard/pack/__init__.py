"""Reading, checking and printing the game's pack."""
