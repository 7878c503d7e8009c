"""The bots that play by a learned model: a value for positions, and a policy for options."""
