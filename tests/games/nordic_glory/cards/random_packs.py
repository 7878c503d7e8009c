"""A Hypothesis strategy for small packs of random cards, whose games last a few turns."""

from random import Random

from hypothesis import strategies as st

from tests.games.nordic_glory.cards.random_lines import COUNTER, LineWriter, random_weights
from tests.games.nordic_glory.position_builder import ritual, small_pack

# Few of each, so that a test on one is often passed.
WORDS = {
    "element": ["flame", "storm"],
    "enhancement": ["raven", "ice", "barbs"],
    "rune": ["healing", "luck", "protection", "peace", "fury"],
    "symbol": ["horn", "pole"],
    "gem": ["gem1", "gem2"],
    "tag": ["berserker"],
    "keyword": ["stubborn"],
    "token": ["wolf"],
}
_SHIELDS = [f"shield-{letter}" for letter in "abcd"]
_RITUALS = [f"ritual-{letter}" for letter in "abcdef"]
KINDS = {
    **dict.fromkeys(_SHIELDS, "shield"),
    **dict.fromkeys(_RITUALS, "ritual"),
    **dict.fromkeys(WORDS["element"], "element"),
    "chief": "jarl",
    "ogre": "troll",
    "wolf": "token",
    "stubborn": "keyword",
    "barbs": "enhancement",
    "fury": "rune",
}
_NUMBERS = {
    "shield_deck": 9,
    "ritual_deck": 14,
    "opening_shields": 4,
    "hand_shields": 2,
    "hand_rituals": 8,
    "ritual_plays": 3,
    "element_plays": 2,
    "turn_limit": 3,
    **dict.fromkeys(["most_per_element", "most_per_enhancement"], 9),
    **dict.fromkeys(["ritual_copies", "symbol_ritual_copies"], 9),
}
_SCOPES = {
    "ritual": {"ritual", "played", "symbol"},
    "jarl": {"jarl"},
    "element": set(),
    "shield": {"piece", "shield", "symbol"},
    "keyword": {"piece", "keyword"},
}
_ACTING = {"total", "rune", "dice"}
_SWITCHES = ["partial_effects", "back_row_dr", "open_discards", "lone_troll"]


class RandomPack:
    """The files and rule options that one seed gives. `rewrite` replaces a card that is refused."""

    def __init__(self, seed):
        self.seed, self.rng = seed, Random(seed)
        self._weights = random_weights(self.rng)
        self.options = {switch: self.rng.random() < 0.5 for switch in _SWITCHES}
        self.files = small_pack({"tally": ritual(f"put 1 {COUNTER} counter on own shield")}, {})
        self._write_heading_and_decks(has_hidden_lists=self.rng.random() < 0.4)
        for card in KINDS:
            self.rewrite(card)

    def __repr__(self):
        return f"RandomPack({self.seed})"

    def _write_heading_and_decks(self, has_hidden_lists):
        heading = self.files["pack"]
        heading["names"] |= {"elements": ["storm"], "tags": WORDS["tag"]}
        heading["numbers"] |= {name: {"value": value} for name, value in _NUMBERS.items()}
        self.files["decks"] = {name: self._deck(name) for name in ("test", "red", "blue")}
        for name in ("red", "blue"):
            self.files["decks"][name]["built"] = has_hidden_lists
        self.options["decks"] = ["red", "blue"]

    def _deck(self, name):
        rituals = [*_RITUALS, *WORDS["element"], "flame", "ogre", "tally"]
        return {
            "name": name.title(),
            "jarl": "chief",
            "shields": self._copies(_SHIELDS, _NUMBERS["shield_deck"]),
            "rituals": self._copies(rituals, _NUMBERS["ritual_deck"]),
        }

    def _copies(self, cards, size):
        listed = cards + self.rng.choices(cards, k=size - len(cards))
        return {card: listed.count(card) for card in cards}

    def rewrite(self, card):
        kind = KINDS[card]
        table = {"kind": kind, "name": card.replace("-", " ").title()} | self._printed(card, kind)
        if kind == "jarl":
            table["abilities"] = [self._sections(kind) for _ in range(3)]
        else:
            table |= self._sections(kind)
        self.files["cards"][card] = table

    def _printed(self, card, kind):
        rng = self.rng
        word = {category: rng.choice(words) for category, words in WORDS.items()}
        piece = {"attack": rng.randrange(6), "element": word["element"]}
        piece["keywords"] = ["stubborn 2"] * (rng.random() < 0.3)
        token = piece | {"defense": rng.randint(1, 8), "rune": word["rune"]}
        token["enhancement"] = word["enhancement"] * (rng.random() < 0.4)
        token["tags"] = WORDS["tag"] * (rng.random() < 0.4)
        gems = {"attack_gem": word["gem"], "defense_gem": rng.choice(WORDS["gem"])}
        return {
            "shield": token | gems | {"symbol": word["symbol"], "sub_elements": ["flame"]},
            "token": token,
            "troll": piece,
            "ritual": {"symbol": word["symbol"], "full_effect": rng.random() < 0.3},
            "element": {"element": card},
            "jarl": {"defense": 60},
            "rune": {"face": rng.randint(1, 8)},
        }.get(kind, {})

    def _writer(self, scope):
        return LineWriter(self.rng, self._weights, WORDS, scope)

    def _sections(self, kind):
        rng, scope, sections = self.rng, _SCOPES.get(kind, {"piece"}), {"text": "A random card."}
        if kind == "rune" or (kind in ("ritual", "element") and rng.random() < 0.65):
            writer = self._writer(scope | {"total", "top", "playing" * (kind == "ritual")})
            sections["play"] = writer.lines(4)
            scope = scope | (writer.scope & {"host", "prediction"})
        if kind == "rune":
            return sections
        if rng.random() < (0.7 if "host" in scope else 0.25):
            sections["standing"] = self._writer(scope | {"rune", "standing"}).lines(2)
        if len(sections) == 1 or rng.random() < 0.4:
            sections["trigger"] = "\n".join(self._routine(scope) for _ in range(rng.randint(1, 2)))
        if kind == "ritual" and len(sections) > 1 + ("play" in sections) and rng.random() < 0.5:
            sections["lasts"] = self._writer(scope).phrase("duration")
        if kind == "troll" and rng.random() < 0.5:
            sections["upkeep"] = self._writer(scope | _ACTING).lines(1)
        return sections

    def _routine(self, scope):
        writer = self._writer(scope | _ACTING)
        heading = writer.phrase("heading")
        if "activate" in heading and ":" not in heading:
            writer.scope.add("top")
        return f"{heading}\n{writer.lines(2)}"


def random_packs(first_seed=0):
    """Hypothesis always begins with its simplest example, which is the pack of `first_seed`."""
    return st.builds(RandomPack, st.integers(first_seed, 2**32))
