"""Positions and typed dice."""
