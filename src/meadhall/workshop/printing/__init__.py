"""Prints a pack: its cards from their templates, as a PDF or as pictures, and its other parts."""
