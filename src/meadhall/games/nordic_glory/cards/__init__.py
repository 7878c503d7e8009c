"""The card language: its parser, and the effects that its lines have."""
