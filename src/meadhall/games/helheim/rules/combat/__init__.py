"""Battles on land and at sea (§8)."""
