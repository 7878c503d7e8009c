"""The Game of Valhalla, a race for two fleets. `rules.md` holds the rules that the code cites."""
