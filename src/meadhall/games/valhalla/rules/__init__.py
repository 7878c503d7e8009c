"""The rules, from the throw to the gate. Compiled."""
