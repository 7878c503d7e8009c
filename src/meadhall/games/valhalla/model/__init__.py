"""The game's data: constants, configuration, state, option keys, events and snapshot fields."""
