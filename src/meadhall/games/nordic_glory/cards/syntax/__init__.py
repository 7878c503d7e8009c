"""The card language as data: the table of its grammar, and the tree that a card is parsed to."""
