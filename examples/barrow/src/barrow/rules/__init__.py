"""The steps that change the position."""
