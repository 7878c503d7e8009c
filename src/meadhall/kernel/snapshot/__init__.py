"""A state as JSON, and back. None of this is compiled."""
