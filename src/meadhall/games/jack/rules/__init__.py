"""The rules of play. Everything here is compiled."""
