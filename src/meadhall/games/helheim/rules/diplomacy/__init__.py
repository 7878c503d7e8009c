"""The Diplomacy phase: proposals, offers and the other actions that it allows (§6)."""
