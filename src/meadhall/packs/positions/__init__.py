"""What the games' positions share: the kinds of field, the TOML text, and the editor's query."""
