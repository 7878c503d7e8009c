"""Determinization: resampling what a viewer cannot know, so that a bot can search (§12)."""
