"""Sums, estimates and confidence intervals."""
