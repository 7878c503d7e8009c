"""The HTTP server, and the database behind it."""
