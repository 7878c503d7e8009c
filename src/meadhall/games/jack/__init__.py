"""Jack O' the Green, a card duel for two. `rules.md` holds the rules that the code cites."""
