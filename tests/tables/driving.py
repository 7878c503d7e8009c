"""Gives a table commands, as the server does, for a test that holds one `Table` throughout."""

import time

from meadhall.tables.commands import apply


def _nothing(tx):
    pass


def _advance(table, command, arguments, now):
    transition, outcome = apply(table, lambda tx: command(tx, *arguments), now or time.time())
    vars(table).update(vars(transition.table))
    return transition, outcome


def transition_of(table, command=_nothing, *arguments, now=None):
    """Move the table on to its next revision, and return the transition."""
    return _advance(table, command, arguments, now)[0]


def do(table, command=_nothing, *arguments, now=None):
    """The same, returning what the command returned. With none, only votes and clocks move on."""
    return _advance(table, command, arguments, now)[1]


def save(store, table, command=_nothing, *arguments):
    """Store a loaded table that the test has edited, after any command."""
    store.save(transition_of(table, command, *arguments))


def tasks(table):
    return table.tasks(time.time())
