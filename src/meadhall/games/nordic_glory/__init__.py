"""Nordic Glory, a trading card game for two. `rules.md` holds the rules that the code cites."""
