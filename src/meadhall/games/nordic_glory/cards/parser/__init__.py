"""Reads the card language, once, when a pack is loaded."""
