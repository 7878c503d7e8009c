"""Turns sheets of cells into a pack's tables."""
