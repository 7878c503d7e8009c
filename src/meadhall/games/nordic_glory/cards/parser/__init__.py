"""The parser of the card language. It runs once, when a pack is loaded."""
