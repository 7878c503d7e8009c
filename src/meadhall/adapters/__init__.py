"""Every registered game, as a batch of NumPy arrays, for PettingZoo and for OpenSpiel."""
