"""Works out which tokens each card needs at a real table, so that they are printed with it."""

from collections import Counter
from collections.abc import Iterator

from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.effects import keyword_in
from meadhall.games.nordic_glory.pack.load import Pack

# For a line whose amount is not a written number.
_USUAL_COPIES = 3
_NAMED_IN_LINES = ("token", "keyword", "enhancement", "rune")


def tokens_by_card(pack: Pack) -> dict[str, Counter[str]]:
    """The copies of each token that a card creates, for each card that creates any.

    It may do so by its own lines, by a keyword, enhancement or rune that it has or names, or by
    those of a token that it creates.
    """
    if not any(table.kind == "token" for table in pack.tables.values()):
        return {}
    tables = [*pack.tables.items(), *pack.definitions.items()]
    ids: dict[tuple[str, str], str] = {(each.kind, each.name.lower()): key for key, each in tables}
    nameable = {name: key for name, key in ids.items() if name[0] in _NAMED_IN_LINES}
    uses = {key: {nameable.get((n.kind, n.text)) for n in _nodes(pack, key)} for key in pack.trees}
    for card in pack.cards:
        uses[card.id] |= set(definitions_borne(pack, card))
    needs = {card.id: _created(pack, ids, _reachable(uses, card.id)) for card in pack.cards}
    return {card: tokens for card, tokens in needs.items() if tokens}


def definitions_borne(pack: Pack, card: Card) -> list[str]:
    """The ids of the pack's own keywords, enhancement and rune that are printed on a card."""
    table, glossary = pack.tables[card.id], pack.glossary
    borne = {
        ("keyword", glossary.keywords[keyword_in(value)].name.lower()) for value in card.keywords
    }
    borne |= {(kind, getattr(table, kind, "")) for kind in ("enhancement", "rune")}
    return [
        key for key, each in pack.definitions.items() if (each.kind, each.name.lower()) in borne
    ]


def _nodes(pack: Pack, key: str) -> Iterator[Node]:
    return (node for sections in pack.trees[key] for node in sections.walk())


def _reachable(uses: dict[str, set[str | None]], start: str) -> list[str]:
    found = [start]
    for key in found:
        found += [other for other in uses[key] if other is not None and other not in found]
    return found


def _created(pack: Pack, ids: dict[tuple[str, str], str], keys: list[str]) -> Counter[str]:
    tokens = Counter[str]()
    for node in (node for key in keys for node in _nodes(pack, key) if node.kind == "create"):
        amount = node["amount"].text
        copies = int(amount) if amount.isdecimal() else _USUAL_COPIES
        tokens[ids["token", node["token"].text]] += copies
    return tokens
