"""Readers of file formats: text, CSV, TOML and workbooks."""
