"""Packs with one thing changed."""

import copy
import json

import meadhall

GLORY = meadhall.load("nordic-glory")
THEGN, DRANG = (GLORY.pack["decks"][deck] for deck in ("thegn", "drang"))
OF_THEGN, OF_DRANG = (
    next(card for card in own["shields"] if card not in other["shields"])
    for own, other in ((THEGN, DRANG), (DRANG, THEGN))
)


def edited(game, *route, **values):
    pack = table = copy.deepcopy(game.pack)
    for step in route:
        table = table[step]
    table.update(values)
    return game.load(pack, game.players, game.options)


def renamed(game, card, new_id, **values):
    pack = json.loads(json.dumps(game.pack).replace(f'"{card}"', f'"{new_id}"'))
    pack["cards"][new_id] |= values
    return game.load(pack, game.players, game.options)


def with_spare(game, in_deck):
    """A card that neither usual deck has, and perhaps a third deck that has it."""
    game = edited(game, "cards", spare=game.pack["cards"][OF_THEGN] | {"name": "Spare"})
    shields = {"spare" if card == OF_THEGN else card: n for card, n in THEGN["shields"].items()}
    vanir = THEGN | {"name": "Vanir", "shields": shields}
    return edited(game, "decks", vanir=vanir) if in_deck else game
