"""The orders of Mobilization, and how they are carried out (§7)."""
