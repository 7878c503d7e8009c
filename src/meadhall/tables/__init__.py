"""A match and the people at it. Nothing here reads a database, a socket or the time.

`table.py` has the data. A command is a function that takes a `TableTransaction`, and
`commands.apply` runs one.
"""
