"""The engine that every game builds on: state, steps, chance, hidden information and events."""
