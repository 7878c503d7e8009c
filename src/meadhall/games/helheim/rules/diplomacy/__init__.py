"""The Diplomacy phase: proposals, offers and treaties (§6)."""
