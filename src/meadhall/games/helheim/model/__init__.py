"""The state, its constants, the tables that a pack fixes, and the fields of a snapshot."""
