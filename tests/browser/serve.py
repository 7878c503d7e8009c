"""Runs `meadhall`, and lets the browser keep the client's files without asking again.

They do not change during a test run, and a page has over a hundred of them.
"""

from meadhall.cli import main
from meadhall.server.api import middleware

usual_caching = middleware._caching


def caching(path, status):
    is_client_file = path.endswith((".js", ".css", ".svg", ".woff2")) and status == 200
    return b"max-age=3600" if is_client_file else usual_caching(path, status)


if __name__ == "__main__":
    middleware._caching = caching
    main()
