"""Runs the lab's studies for the workshop, each in processes of its own."""
