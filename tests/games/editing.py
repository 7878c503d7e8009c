"""Changes a loaded game's pack, for the tests of what a designer may enter."""

import copy


def edited(game, *changes):
    """The game with each (path, value) set, as in "pack/ciaro/levy". None removes a value."""
    pack = copy.deepcopy(game.pack)
    for path, value in changes:
        *parents, name = path.split("/")
        table = pack
        for parent in parents:
            table = table[parent]
        if value is None:
            del table[name]
        else:
            table[name] = value
    return game.load(pack, game.players, {})
