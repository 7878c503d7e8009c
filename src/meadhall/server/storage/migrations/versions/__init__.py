"""One file for each version of the database. A released one is never edited."""
