"""What every game stands on: state, steps, chance, hidden zones and events."""
