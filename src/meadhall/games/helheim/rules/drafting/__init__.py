"""Drafting orders pick by pick, in any phase: verbs, plans and the steps that ask (§13)."""
