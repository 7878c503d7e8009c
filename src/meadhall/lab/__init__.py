"""The balance lab: bot games by the thousand, and what can honestly be said of them."""
