"""The words in which a designer's checks describe a position, and what they expect of it."""
