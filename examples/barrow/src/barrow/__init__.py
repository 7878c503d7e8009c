"""The Dragon's Barrow, a game that was invented to show how a plug-in is written."""
