"""The position, what it is built from, and how it is saved."""
