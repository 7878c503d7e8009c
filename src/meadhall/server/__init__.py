"""The HTTP server.

A move enters by `api`, and `service` loads its table and runs a command from `meadhall.tables`.
`storage` then saves the result, and `push` sends it to the sockets.
"""
