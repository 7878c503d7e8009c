"""Decks that people build: checked, counted, written as lists, and brought to a game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, TypeVar

from pydantic import Field

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    DECK_NAMES,
    ELEMENT,
    JARL,
    NONE,
    RITUAL,
    SHIELD,
    TROLL,
)
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.pack.build import build_side
from meadhall.games.nordic_glory.pack.built_decks import unused_id
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.schema import DeckTable
from meadhall.games.nordic_glory.pack.table_only import deck_notes
from meadhall.games.nordic_glory.pack.validate import deck_problems
from meadhall.games.nordic_glory.rules.setup import new_state
from meadhall.games.nordic_glory.tools.decks.parser import line_for, read_lines
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.phrases import listed
from meadhall.packs.names import Hints, fold
from meadhall.packs.schema import PackModel, Positive
from meadhall.packs.short_texts import MAX_TEXT

G = TypeVar("G", bound=LoadedGame)

_UNNAMED = "My deck"
_SECTIONS = {"Jarl": [JARL], "Shields": [SHIELD], "Rituals": [RITUAL, TROLL], "Elements": [ELEMENT]}


@dataclass(frozen=True)
class BuiltDeck:
    """A deck that someone has built, legal or not.

    `problems` begins with `unread`, the faults of the lines that could not be read. `pack_id`
    is set if it was chosen from the pack's own decks, and not brought as a list.
    """

    table: DeckTable
    copies: dict[Card, int]
    unread: list[str]
    problems: list[str]
    pack_id: str | None = None

    def of_kind(self, *kinds: int) -> dict[Card, int]:
        return {card: count for card, count in self.copies.items() if card.kind in kinds}


class Query(PackModel):
    """What the deck builder sends: a list's `text`, a `deck` of the pack, or else `cards`.

    With a `seed`, the answer has a sample deal.
    """

    text: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    deck: str | None = None
    name: str = ""
    cards: dict[str, Positive] = Field({}, max_length=1000)
    seed: int | None = None


def answer(game: LoadedGame, query: Query) -> dict[str, Any]:
    """Report on the deck that the query gives."""
    if query.text is not None:
        deck = read(game, query.text)
    elif query.deck is None:
        deck = from_copies(game, query.name, query.cards, [])
    elif query.deck in game.checked_pack.decks:
        deck = pack_decks(game)[query.deck]
    else:
        raise InputError(unknown("deck", query.deck, game.checked_pack.decks))
    return report(game, deck, query.seed)


def pack_decks(game: LoadedGame) -> dict[str, BuiltDeck]:
    return {
        name: replace(from_copies(game, deck.name, deck.copies(), []), pack_id=name)
        for name, deck in game.checked_pack.decks.items()
    }


def read(game: LoadedGame, text: str, name: str = "") -> BuiltDeck:
    """Read a deck list. `name` is for a list that gives none."""
    parsed = read_lines(text, game.shared.card_names.fresh())
    # A legal deck has room for no other card, so what stands above it is not one.
    if parsed.titles and not from_copies(game, "", parsed.copies, []).problems:
        parsed.accept_titles()
    if (card := parsed.title_card) and not parsed.name:
        without = from_copies(game, card.name, parsed.copies - Counter([card.id]), parsed.unread)
        if not without.problems:
            return without
    return from_copies(game, parsed.name or name, parsed.copies, parsed.unread)


def from_copies(
    game: LoadedGame, name: str, copies: Mapping[str, int], unread: list[str]
) -> BuiltDeck:
    """Make a deck from each card's copies, and check it."""
    pack = game.checked_pack
    cards = sorted((card for card in pack.cards if card.id in copies), key=lambda c: fold(c.name))
    gone = [f'The pack has no card "{card:.80}".' for card in copies if card not in pack.tables]
    jarls = [card for card in cards if card.kind == JARL]
    # The other limits are checked under any Jarl.
    jarl = (jarls or [card for card in pack.cards if card.kind == JARL])[0]
    table = DeckTable.model_construct(
        name=" ".join(name.split())[:80].strip() or _UNNAMED,
        jarl=jarl.id,
        shields={card.id: copies[card.id] for card in cards if card.kind == SHIELD},
        rituals={card.id: copies[card.id] for card in cards if card.kind not in (SHIELD, JARL)},
    )
    problems = unread + gone
    if not jarls:
        problems.append(f'It has no Jarl. It needs one, such as "{jarl.name}".')
    elif (count := sum(copies[card.id] for card in jarls)) > 1:
        problems.append(f"It has {count} Jarls: {listed([c.name for c in jarls])}. It needs one.")
    problems += deck_problems(table, pack.tables, pack.heading.numbers.values(), Hints(()))
    return BuiltDeck(table, {card: copies[card.id] for card in cards}, unread + gone, problems)


def playing(game: G, decks: Sequence[BuiltDeck | None]) -> G:
    """The game with these legal decks. One that came as a list joins the game's own pack.

    It counts as built even if the pack has its equal, or its being open would give the list away.
    """
    tables, chosen = dict(game.pack["decks"]), list(game.options["decks"])
    for seat, deck in enumerate(decks):
        if deck is not None:
            table = deck.table.model_dump(exclude={"stand_in"}) | {"built": True}
            chosen[seat] = deck.pack_id or _add_deck(tables, table)
    added = {name: table for name, table in tables.items() if name not in game.pack["decks"]}
    return game.with_built_decks(added, game.options | {"decks": chosen})


def _add_deck(tables: dict[str, Any], new: dict[str, Any]) -> str:
    """Add a deck to the tables unless they have it already, and return its id."""
    for name, table in tables.items():
        if all(table.get(part) == new[part] for part in new):
            return name
    name = unused_id(new["name"], tables)
    tables[name] = new
    return name


def report(game: LoadedGame, deck: BuiltDeck, seed: int | None) -> dict[str, Any]:
    """A deck's problems, counts and list, and with a seed a sample deal."""
    table, pack = deck.table, game.checked_pack
    limits, shields = pack.heading.numbers.values(), deck.of_kind(SHIELD)
    sizes = [(table.shields, limits["shield_deck"]), (table.rituals, limits["ritual_deck"])]
    return {
        "name": table.name,
        "legal": not deck.problems,
        "problems": deck.problems,
        "unread": deck.unread,
        "notes": list(deck_notes(pack, table)),
        "cards": {card.id: count for card, count in deck.copies.items()},
        "stand_ins": sum(n for card, n in deck.copies.items() if pack.tables[card.id].stand_in),
        "sizes": [
            {"label": label, "count": sum(copies.values()), "needed": needed}
            for label, (copies, needed) in zip(DECK_NAMES, sizes, strict=True)
        ],
        "tallies": [
            _tally(game, "Base Elements", shields, "element", limits["most_per_element"]),
            _tally(game, "Enhancements", shields, "enhancement", limits["most_per_enhancement"]),
            _tally(game, "Runes", shields, "rune"),
            _tally(game, "Element cards", deck.of_kind(ELEMENT), "element"),
        ],
        "sample": [] if seed is None else _sample(game, table, Random(seed)),
        "text": _write(deck, game.shared.card_names.fresh()),
    }


def _tally(
    game: LoadedGame, label: str, copies: dict[Card, int], trait: str, most: int | None = None
) -> dict[str, Any]:
    words = getattr(game.config.glossary, f"{trait}s")
    found = Counter[int]()
    for card, count in copies.items():
        found[getattr(card, trait)] += count
    counts = {words[value]: found[value] for value in sorted(found) if value != NONE}
    return {"label": label, "trait": trait, "most": most, "counts": counts}


def _sample(game: LoadedGame, table: DeckTable, rng: Random) -> list[dict[str, Any]]:
    """What the game's own setup deals from this deck."""
    side = build_side(game.checked_pack, table)
    state = new_state(game, game.config, [side, side.copy()])
    while state.chance is not None and state.chance.seat is not None:
        state.resolve(state.chance.sample(rng))
    hand = [game.config.cards[card] for card in state.sides[0].hand.cards()]
    dealt = {
        "Opening shields": [piece.card for piece in state.grid[:SLOTS] if piece],
        "Opening hand": sorted(hand, key=lambda card: card.kind),
    }
    return [
        {"label": label, "cards": [c.id for c in cards], "names": [c.name for c in cards]}
        for label, cards in dealt.items()
    ]


def _write(deck: BuiltDeck, names: CardNames) -> str:
    """The deck as a list that `read` takes."""
    lines = [f"Name: {deck.table.name}"]
    for heading, kinds in _SECTIONS.items():
        copies = deck.of_kind(*kinds)
        lines += ["", f"# {heading} ({sum(copies.values())})"]
        lines += [line_for(card, count, names) for card, count in copies.items()]
    return "\n".join(lines) + "\n"
