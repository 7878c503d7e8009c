"""What a designer does with a pack: export it, compare it, build decks from it, print it."""
