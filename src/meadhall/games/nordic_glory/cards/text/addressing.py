"""Turns words from a card's text to face the player whom a prompt asks."""

import re

# A card's text calls its player "you", and says "they" of another player who carries out a line.
_TO_THE_ACTOR = {"their": "your", "theirs": "yours", "they": "you"}
_TO_THE_ENEMY = _TO_THE_ACTOR | {
    "the enemy's": "your",
    "the enemy has": "you have",
    "the enemy rolls": "you roll",
    "the enemy": "you",
    "you have": "the enemy has",
    "you roll": "the enemy rolls",
    "yours": "the enemy's",
    "your": "the enemy's",
    "you": "the enemy",
}
# In these, "their" means shields.
_OF_SHIELDS = ("their owners", "their side", "their attack", "their Defense", "their DR")


def addressed(words: str, is_to_enemy: bool, is_for_each_player: bool) -> str:
    """Reword what a "may" offers, so that "you" is the player who is asked."""
    if is_to_enemy and is_for_each_player:
        # Here "their" can mean either player.
        return f"act as the enemy in “{words}”"
    if not (is_to_enemy or is_for_each_player):
        return words
    table = _TO_THE_ENEMY if is_to_enemy else _TO_THE_ACTOR
    pattern = "|".join([*_OF_SHIELDS, *sorted(table, key=len, reverse=True)])
    return re.sub(rf"\b({pattern})\b", lambda found: table.get(found[0], found[0]), words)
