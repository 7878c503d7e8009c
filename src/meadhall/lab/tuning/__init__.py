"""Looks for the smallest change to a pack's numbers that meets some goals."""
