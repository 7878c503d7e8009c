"""Compiles a card's checked tree to instructions with jumps. It runs when a pack is loaded.

Snapshots store the numbers of routines, instructions and names. So the code that a given card
compiles to belongs to the snapshot's `version`, and a change to it needs a migration.
"""
