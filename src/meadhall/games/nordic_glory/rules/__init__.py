"""The rules, phase by phase. Compiled."""
