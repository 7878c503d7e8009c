"""The search bot: paired Monte Carlo simulations of the best few options."""
