"""The balance lab: plays bot games by the thousand, and reports statistics on them."""
