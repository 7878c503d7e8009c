"""A position as JSON, and back. Every name and order here is part of the snapshot format."""

from typing import Any

from meadhall.games.midgard.rules import (
    asking,
    assignment,
    blame,
    dice,
    draws,
    fights,
    goods,
    harbour,
    hunts,
    losses,
    opening,
    placement,
    rerolls,
    rounds,
    runes,
    sage,
    scoring,
    shops,
    voyages,
)
from meadhall.games.midgard.rules.state import Fight, MidgardState, Player, Post
from meadhall.games.midgard.shape import check
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.codec import step_types
from meadhall.kernel.zones import Deck, Pile, Spread

Json = dict[str, Any]

STEP_TYPES = step_types(
    *(asking, assignment, blame, dice, draws, fights, goods, harbour, hunts, losses),
    *(opening, placement, rerolls, rounds, runes, sage, scoring, shops, voyages),
)

_FACTS = ("round", "phase", "marker", "older_shores", "voyage")
_RUNS = (
    *("supply", "crafted", "stalls", "rune_spaces", "merchants"),
    *("enemy_discards", "journey_discards"),
)
_PLAYER_FACTS = ("workers", "idle", "begging", "leader", "ship")
_FIGHT_FACTS = ("damage", "picked", "shield_damage", "healed", "is_struck")


def encode(state: MidgardState) -> Json:
    facts = {name: getattr(state, name) for name in _FACTS}
    runs = {name: list(getattr(state, name)) for name in _RUNS}
    return (facts | runs) | {
        "players": [_encode_player(player) for player in state.players],
        "posts": [[p.enemy, p.coins, p.seat, p.ship, list(p.crew)] for p in state.posts],
        "decks": [[list(deck.top), list(deck.pool), list(deck.bottom)] for deck in state.decks],
        "visitors": list(state.visitors),
        "journeys": list(state.journeys.places),
        "offer": list(state.offer.places),
        "fight": state.fight and _encode_fight(state.fight),
    }


def _encode_player(player: Player) -> Json:
    return {name: getattr(player, name) for name in _PLAYER_FACTS} | {
        "goods": list(player.goods),
        "runes": members(player.runes),
        "unspent": members(player.unspent),
        "destinies": list(player.destinies.held),
        "defeated": list(player.defeated),
    }


def _encode_fight(fight: Fight) -> Json:
    facts = {name: getattr(fight, name) for name in ("seat", "post", "enemy", *_FIGHT_FACTS)}
    return facts | {"kinds": list(fight.kinds), "faces": list(fight.faces)}


def decode(state: MidgardState, data: Json) -> MidgardState:
    """Fill in a state that is still blank."""
    check(state, data)
    for name in _FACTS:
        setattr(state, name, data[name])
    for name in _RUNS:
        setattr(state, name, tuple(data[name]))
    for player, saved in zip(state.players, data["players"], strict=True):
        _decode_player(player, saved)
    state.posts[:] = [
        Post(enemy, coins, seat, ship, tuple(crew))
        for enemy, coins, seat, ship, crew in data["posts"]
    ]
    state.decks[:] = [Deck(*map(tuple, runs)) for runs in data["decks"]]
    state.visitors[:] = data["visitors"]
    state.journeys, state.offer = Spread(tuple(data["journeys"])), Spread(tuple(data["offer"]))
    state.fight = data["fight"] and _decode_fight(data["fight"])
    return state


def _decode_player(player: Player, data: Json) -> None:
    for name in _PLAYER_FACTS:
        setattr(player, name, data[name])
    player.goods[:] = data["goods"]
    player.runes, player.unspent = set_of(data["runes"]), set_of(data["unspent"])
    player.destinies, player.defeated = Pile(tuple(data["destinies"])), tuple(data["defeated"])


def _decode_fight(data: Json) -> Fight:
    fight = Fight(data["seat"], data["post"], data["enemy"])
    for name in _FIGHT_FACTS:
        setattr(fight, name, data[name])
    fight.kinds, fight.faces = list(data["kinds"]), list(data["faces"])
    return fight
