"""What a seat sees, as JSON and as numbers."""
