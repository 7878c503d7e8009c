"""A match and the people at it. Nothing here reads a database, a socket or the time.

`table.py` has the data. The commands, a module for each job, are run by `commands.apply`.
"""
