"""Ablation: switches off each part of a game in turn, and ranks the parts by their worth."""
