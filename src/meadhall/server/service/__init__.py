"""Loads, changes and commits tables, schedules bots and deadlines, and runs slow jobs."""
