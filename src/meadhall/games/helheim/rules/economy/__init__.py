"""Production, trade, the market and supply (§5, §6)."""
