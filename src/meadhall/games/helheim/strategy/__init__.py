"""How the bots play: a nation, the automatic Game Master and the caretaker."""
