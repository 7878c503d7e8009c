"""Players: their keys, results and notices, the open lobby, and removing what is stored."""
