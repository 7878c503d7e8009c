"""The state, its constants, the `Config` that a pack fixes, and the fields of a snapshot."""
