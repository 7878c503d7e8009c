"""A study's report, as JSON, text and HTML."""
