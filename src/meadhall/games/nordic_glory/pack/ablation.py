"""Switches off each card and Jarl ability of the two decks in play.

A card is never edited. Its deck is copied with a blank in its place, so the other side keeps the
card even if it plays the same deck.
"""

from collections.abc import Iterator, Mapping
from statistics import median_low
from typing import Any

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.pack.built_decks import unused_id
from meadhall.games.nordic_glory.pack.card_text import text_of
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.schema import JarlTable, ShieldTable
from meadhall.packs.ablation import Part

Table = dict[str, Any]

# What a blank shield keeps, so that it aligns as it did and its deck stays legal.
_TRAITS = ("name", "kind", "element", "sub_elements", "attack_gem", "defense_gem", "rune", "symbol")
# A ritual must have lines. No turn has this number.
_UNPLAYABLE = {"kind": "ritual", "play": "require turn number is 0\ndraw 1"}


def parts(game: LoadedGame) -> list[Part]:
    found: list[Part] = []
    pack, faces = game.checked_pack, game.reference()["cards"]
    played = {card.id: card for card in pack.cards if not card.is_table_only}
    ordinary = _ordinary_numbers(game)
    for seat, name in enumerate(game.options["decks"]):
        deck = pack.decks[name]
        if deck.jarl in played:
            found += _abilities(game, seat, deck.jarl)
        for card in filter(None, map(played.get, sorted(deck.shields))):
            found += _shield(game, seat, card, faces[card.id], ordinary)
        for card in filter(None, map(played.get, sorted(deck.rituals))):
            found.append(_ritual(game, seat, card, faces[card.id]))
    return found


def _ordinary_numbers(game: LoadedGame) -> dict[str, int]:
    """The median attack and Defense of the pack's shields."""
    shields = [each for each in game.checked_pack.tables.values() if isinstance(each, ShieldTable)]
    return {
        number: median_low([getattr(shield, number) for shield in shields] or [1])
        for number in ("attack", "defense")
    }


def _abilities(game: LoadedGame, seat: int, jarl: str) -> Iterator[Part]:
    table, row = game.checked_pack.tables[jarl], game.pack["cards"][jarl]
    assert isinstance(table, JarlTable)
    for index, ability in enumerate(table.abilities):
        if not (ability.standing or ability.trigger):
            continue
        abilities = list(row["abilities"])
        abilities[index] = {}
        blank = _blank_id(jarl)
        yield Part(
            id=f"{seat}/{jarl}/{index + 1}",
            name=f"{table.name}, ability {index + 1}",
            kind="Jarl ability",
            text=text_of(ability, game.checked_pack.trees[jarl][index], "jarl"),
            blank="No ability.",
            seat=seat,
            **_in_deck(game, seat, {blank: row | {"abilities": abilities}}, {"jarl": blank}),
        )


def _shield(
    game: LoadedGame, seat: int, card: Card, face: Mapping[str, Any], ordinary: Mapping[str, int]
) -> Iterator[Part]:
    row = game.pack["cards"][card.id]
    blank = {trait: row[trait] for trait in _TRAITS if trait in row} | dict(ordinary)
    if all(blank.get(key) == row[key] for key in row.keys() - {"stand_in", "note", "text"}):
        return
    shields = dict(_deck(game, seat)["shields"])
    shields[_blank_id(card.id)] = shields.pop(card.id)
    marks = [*filter(None, [face["enhancement"]]), *face.get("keywords", ())]
    numbers = ", ".join([f"Attack {card.attack}", f"Defense {card.defense}", *marks])
    yield Part(
        id=f"{seat}/{card.id}",
        name=card.name,
        kind="shield",
        text=f"{numbers}. {face['text']}".strip(),
        blank="A plain shield with attack {attack} and Defense {defense}.".format_map(ordinary),
        seat=seat,
        keys=_keys(card),
        **_in_deck(game, seat, {_blank_id(card.id): blank}, {"shields": shields}),
    )


def _ritual(game: LoadedGame, seat: int, card: Card, face: Mapping[str, Any]) -> Part:
    """A ritual, troll or Element. Each copy gets a name of its own, since names are limited."""
    rituals = dict(_deck(game, seat)["rituals"])
    blanks = {
        _blank_id(card.id, copy): _UNPLAYABLE | {"name": f"{card.name:.60} (blank {copy + 1})"}
        for copy in range(rituals.pop(card.id))
    }
    return Part(
        id=f"{seat}/{card.id}",
        name=card.name,
        kind="Element" if face["kind"] == "element" else face["kind"],
        text=face["text"],
        blank="A card that cannot be played.",
        seat=seat,
        keys=_keys(card),
        **_in_deck(game, seat, blanks, {"rituals": rituals | dict.fromkeys(blanks, 1)}),
    )


def _keys(card: Card) -> tuple[str, ...]:
    """How a card leaves its deck. An answer opens response windows before that (R56)."""
    return () if card.script.answered else (f"draw:{card.id}", f"card:{card.id}")


def _blank_id(card: str, copy: int = 0) -> str:
    """An id that sorts next to the card's, so that the same random numbers draw the blank."""
    return f"{card:.35}--{copy}"


def _deck(game: LoadedGame, seat: int) -> Table:
    deck: Table = game.pack["decks"][game.options["decks"][seat]]
    return deck


def _in_deck(game: LoadedGame, seat: int, cards: dict[str, Table], changes: Table) -> Table:
    """The edits and options that add these cards, and give the seat a changed copy of its deck."""
    decks = list(game.options["decks"])
    decks[seat] = unused_id(decks[seat], game.pack["decks"])
    edits = {("cards", card): row for card, row in cards.items()}
    edits["decks", decks[seat]] = _deck(game, seat) | changes
    return {"edits": edits, "options": {"decks": decks}}
