"""Reading and checking packs: what the data of every game has in common."""
