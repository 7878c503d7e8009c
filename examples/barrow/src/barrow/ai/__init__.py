"""The bots' policy, and what the lab counts."""
