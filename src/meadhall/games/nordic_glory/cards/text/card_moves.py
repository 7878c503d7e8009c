"""Words for the actions that draw, show and move cards."""

from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.cards.text.amounts import AmountWriter, single
from meadhall.games.nordic_glory.cards.text.english import a, plural, some

# `{}` is the cards with their pile, `{your}` is the possessive of whoever carries out the line.
_TRANSFERS = {
    "discard": "discard {}",
    "keep": "put {} into {your} hand",
    "place": "put {} into play",
    "shuffle-cards": "shuffle {} into {deck}",
    "attach-cards": "put {} on {own} Jarl",
    "hand": "return {} to {owners} hand",
    "top of deck": "put {} on top of {deck}",
    "bottom of deck": "put {} under {deck}",
}
_FOUND = {
    "keep": "put {it} into {your} hand",
    "place": "put {it} into play",
    "attach": "put {it} on {your} Jarl",
    "discard": "discard {it}",
    "put": "put {it} on top",
}
_FROM_THE_TOP = {"look": "look at", "reveal-top": "reveal", "mill": "discard"}


class CardMoveWriter(AmountWriter):
    """Writes the actions on piles and decks, each as an order."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        # What to call all of the seen cards: "it", "them", or "the rest" once some have gone.
        self._seen = "them"
        # Whether some of them may be left at the end of the section, and so go under the deck.
        self._may_be_left = False

    def leftovers(self) -> str | None:
        """What becomes of the seen cards that no line has moved, once a section ends."""
        was_left, self._may_be_left = self._may_be_left, False
        if not was_left:
            return None
        return "if it is left, " * (self._seen == "it") + f"put {self._seen} under the deck"

    def so_many(self, amount: Node, noun: str, rest: str = "") -> str:
        """An amount of something, as in "2 cards", with `rest` before any "for each"."""
        if single(amount).kind == "cause-amount":
            return f"that many {plural(noun)}{rest}"
        if rate := self.rate(amount):
            return f"{some(rate.number, noun)}{rest}{self.for_each(rate)}"
        return f"as many {plural(noun)}{rest} as {self.amount(amount)}"

    def card_move(self, node: Node) -> str | None:
        """The action's words, or None if it is not about cards."""
        match node.kind:
            case "draw":
                deck = f" from {self.actors} {node['back'].text.title()}" if "back" in node else ""
                return f"draw {self.so_many(node['amount'], 'card', deck)}"
            case "look" | "reveal-top" | "mill":
                return f"{_FROM_THE_TOP[node.kind]} {self._top(node)}"
            case "look-at-hand":
                return "look at the enemy's hand"
            case "reveal-until":
                self._seen, self._may_be_left = "them", True
                deck, wanted = self.pile(node["deck"]), a(self.card(node["filter"]))
                return f"reveal cards from {deck} until {wanted} turns up"
            case "reveal" | "shuffle":
                return f"{node.kind} {self.pile(node['pile' if 'pile' in node else 'deck'])}"
            case "search":
                return self._search(node)
            case "return-cards":
                return self._transfer(node, _TRANSFERS[node["place"].text])
        return self._transfer(node, _TRANSFERS[node.kind]) if node.kind in _TRANSFERS else None

    def _top(self, node: Node) -> str:
        rate, deck = self.rate(node["amount"]), self.pile(node["deck"])
        if node.kind != "mill":
            self._seen = "it" if node["amount"].text == "1" else "them"
            self._may_be_left = True
        if rate is None or rate.per:
            return self.so_many(node["amount"], "card", f" from the top of {deck}")
        return f"the top {'card' if rate.number == '1' else f'{rate.number} cards'} of {deck}"

    def _cards(self, cards: Node, usual: str, rest: str) -> str:
        """Some cards, followed by `rest`."""
        if cards.kind == "all-cards":
            return f"all {self.card(cards, True, usual)}{rest}"
        rate, up_to = self.rate(cards["amount"]), "up to " * ("up-to" in cards)
        is_one = rate is not None and rate.number == "1"
        noun = "random " * ("random" in cards) + self.card(cards, not is_one, usual)
        if rate is None:
            return f"{up_to}as many {noun}{rest} as {self.amount(cards['amount'])}"
        counted = a(noun) if is_one and not up_to else f"{up_to}{rate.number} {noun}"
        return f"{counted}{rest}{self.for_each(rate)}"

    def _transfer(self, node: Node, template: str) -> str:
        cards, pile = node["cards"], node["pile"]
        is_plain = "kind" not in cards and "tests" not in cards
        is_all = cards.kind == "all-cards"
        is_one = not is_all and cards["amount"].text == "1"
        usual = "shield" if node.kind == "place" or pile.text.endswith("valhalla") else "card"
        usual = "Element card" if node.kind == "attach-cards" else usual
        if pile.kind == "seen-cards":
            words, is_one = self._of_seen(cards, usual), is_one or self._seen == "it"
            self._may_be_left &= not (is_plain and is_all and node.kind != "place")
            if self._seen == "it" and not is_plain:
                template += f" if it is {a(self.card(cards, usual=usual))}"
            self._seen = "it" if self._seen == "it" else "the rest"
        elif is_all and is_plain and usual == "card":
            words = self.pile(pile)
        else:
            is_others = "side" in pile and self.whose(pile["side"]) != self.actors
            is_chosen = is_others and not is_all and "random" not in cards
            choice = f" of {self.actors} choice" * is_chosen
            words = self._cards(cards, usual, f"{choice} from {self.pile(pile)}")
        self.mentions.last = None
        deck = "its deck" if is_one else "their decks"
        text = template.format(
            words,
            your=self.actors,
            own=self.your,
            owners=self.whose(pile["side"]) if "side" in pile else self.actors,
            deck="the deck" if pile.kind == "seen-cards" else deck,
        )
        if "on top" in text and not is_one and "random" not in cards:
            return f"{text}, in any order"
        return text

    def _of_seen(self, cards: Node, usual: str) -> str:
        is_plain = "kind" not in cards and "tests" not in cards
        if self._seen == "it":
            return "it"
        if is_plain and cards.kind == "all-cards":
            return self._seen
        if is_plain and "random" not in cards and cards["amount"].text.isdecimal():
            return f"{'up to ' * ('up-to' in cards)}{cards['amount'].text} of {self._seen}"
        return self._cards(cards, usual, f" from among {self._seen}")

    def _search(self, node: Node) -> str:
        cards, deck = node["cards"], node["deck"]
        usual = "shield" if deck["back"].text == "shield deck" else "card"
        it = "it" if "amount" in cards and cards["amount"].text == "1" else "them"
        found = _FOUND[node["place"].text.split()[0]].format(it=it, your=self.actors)
        is_shown = "hand" in found and ("tests" in cards or "kind" in cards)
        self.mentions.last = None
        wanted = self._cards(cards, usual, "") + f", show {it}" * is_shown
        if found.endswith("on top"):
            return f"search {self.pile(deck)} for {wanted}, shuffle the rest, then {found}"
        return f"search {self.pile(deck)} for {wanted}, {found}, then shuffle the deck"
