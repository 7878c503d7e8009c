"""Sealed orders: giving them, and carrying them out (§7)."""
