"""The rules. A docstring that names a step means one of the 48 steps of a round."""
