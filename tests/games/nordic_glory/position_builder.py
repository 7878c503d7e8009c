"""Sets out a position of Nordic Glory from a drawing.

A letter is a blank shield, 5/10, that matches no other on its side. `T` is a Heart Troll and `S` a
Stone Troll. Positions are written as snapshots and read as views, so no test knows the engine.
"""

import string
from dataclasses import dataclass, field

from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.kernel.hidden.zones import EVERYONE, held_card, viewer_bit
from meadhall.packs.loader import open_pack
from tests.games.nordic_glory.scenario import BLUE, FACES, PHASES, RED, TROLLS, Scenario, cells

FILES = {
    name: file for name, file in open_pack(NordicGlory, None).files.items() if name != "checks"
}
CARDS = {
    card: table
    for file, tables in FILES.items()
    if file not in ("pack", "decks")
    for card, table in tables.items()
}

# The numbers of rules.md. Scenarios use these, whatever the pack is tuned to.
NUMBERS = {
    "shield_deck": 24,
    "ritual_deck": 45,
    "most_per_element": 6,
    "most_per_enhancement": 3,
    "ritual_copies": 1,
    "symbol_ritual_copies": 2,
    "opening_shields": 6,
    "hand_shields": 3,
    "hand_rituals": 7,
    "ritual_plays": 1,
    "element_plays": 1,
    "slider": 26,
    "turn_limit": 200,
    "enhancement_attack": 2,
    "healing_rune": 6,
    "love_rune": 6,
    "strength_rune": 1,
    "attack_gem_pair": 2,
    "attack_gem_three": 3,
    "defense_gem_pair": 2,
    "defense_gem_three": 4,
    "base_element_pair": 3,
    "base_element_three": 8,
    "sub_elements_2": 1,
    "sub_elements_3": 3,
    "sub_elements_4": 5,
    "sub_elements_5": 7,
}

# No letter before `i` has this gem, so a test can use it to make a match.
GEM = "gem9"

_PLAIN_ELEMENTS = ["death", "earth", "flame", "leaf", "night", "sand", "snow", "spirit", "wheat"]


def blank(**traits):
    """A shield that differs from a plain letter by these printed traits, and by its `damage`."""
    return {"kind": "shield"} | traits


def ritual(play="", **sections):
    return {"kind": "ritual", "text": "A test card.", "play": play} | sections


def jarl(*abilities):
    """A Jarl of 40 whose abilities have these sections. The rest do nothing."""
    texts = [{"text": "A test ability."} | part for part in [*abilities, {}, {}, {}][:3]]
    return {"kind": "jarl", "defense": 40, "abilities": texts}


def strike(harm, how=""):
    """A ritual that deals `harm` to any one shield."""
    return ritual(f"choose victim from any shield\ndamage victim by {harm} {how}")


def on_picked_shield(line):
    """A ritual that picks any shield, which `line` calls "it"."""
    return ritual(f"choose it from any shield\n{line}")


@dataclass
class Side:
    board: str
    cards: dict
    hand: str = ""
    shield_deck: str = "s t"
    ritual_deck: str = "idle " * 6
    valhalla: str = ""
    jarl: str = "plain-jarl"
    elements: str = ""
    defense: int = 40
    grid: list = field(init=False)

    def __post_init__(self):
        self.grid = [TROLLS.get(cell, cell) for cell in cells(self.board)]

    def named(self):
        zones = [self.hand, self.shield_deck, self.ritual_deck, self.valhalla, self.elements]
        return {*" ".join(zones).split(), *self.grid, self.jarl} - {"."}


def side(board, **more):
    """A drawn board and the rest of a side. A ritual that is defined here starts in hand."""
    cards = {name: card for name, card in more.items() if isinstance(card, dict)}
    made = Side(board, cards, **{name: more[name] for name in more if name not in cards})
    for name, card in cards.items():
        if card["kind"] == "jarl":
            made.jarl = name
        elif card["kind"] == "ritual" and name not in made.named():
            made.hand += f" {name}"
    return made


def paired(board, defense=10, damage=0, **more):
    """A side whose `a` and `b` share a defense gem, for 2 DR each. The numbers are those of `a`."""
    a = blank(defense_gem=GEM, defense=defense, damage=damage)
    return side(board, a=a, b=blank(defense_gem=GEM), **more)


def _card(name, given):
    if name in string.ascii_lowercase and len(name) == 1:
        index = string.ascii_lowercase.index(name) % 9
        gem, element = f"gem{index + 1}", _PLAIN_ELEMENTS[index]
        plain = blank(attack=5, defense=10, element=element, rune="grace", symbol="horn")
        card = plain | {"attack_gem": gem, "defense_gem": gem} | given.get(name, {})
        return {"name": name} | {trait: card[trait] for trait in card if trait != "damage"}
    stock = {"idle": ritual("raise own total by 0"), "plain-jarl": jarl()}
    return {"name": name} | (given.get(name) or stock.get(name) or CARDS[name])


def small_pack(cards, deck=None, names=None, **numbers):
    """A pack of just these tables. Unless it is given a deck, it has an empty one."""
    if deck is None:
        deck, numbers = {}, {"shield_deck": 0, "ritual_deck": 0} | numbers
    heading = {
        "default_decks": ["test", "test"],
        "names": {"gems": [f"gem{n + 1}" for n in range(9)], "symbols": ["horn", "pole", "hall"]}
        | (names or {}),
        "numbers": {name: {"value": value} for name, value in (NUMBERS | numbers).items()},
    }
    empty = {"name": "Test", "jarl": "plain-jarl", "shields": {}, "rituals": {}}
    return {
        "pack": FILES["pack"] | heading,
        "decks": {"test": empty | deck},
        "cards": {name: _card(name, cards) for name in ["plain-jarl", *cards]},
    }


def scenario(red=None, blue=None, at="rituals", turn=1, first=RED, last_rune=None, **settings):
    """A `Scenario` as the phase `at` opens. `settings` are rule options and the pack's numbers."""
    sides = [red or side("u v w"), blue or side("x y z")]
    given = sides[RED].cards | sides[BLUE].cards
    names = sorted(sides[RED].named() | sides[BLUE].named())
    numbers = {name: settings.pop(name) for name in list(settings) if name in NUMBERS}
    cards = {name: given.get(name, {}) for name in names} | settings.pop("more_cards", {})
    pack = small_pack(cards, names=settings.pop("names", None), **numbers)
    game = NordicGlory.load(pack, None, settings)
    number = list(game.pack["cards"]).index

    snapshot = game.encode(game.new())
    snapshot["steps"] = [{"open-phase": [PHASES.index(at)]}]
    position = snapshot["position"]
    position |= {"turn": turn, "first": first, "serials": 18, "last_face": FACES.get(last_rune, 0)}
    for seat, one in enumerate(sides):
        position["sides"][seat] |= _zones(one, seat, number, game.config.glossary.elements)
        # As if the cards that it has been given were its deck list.
        answers = [card for card in game.config.answers if card in map(number, one.named())]
        position["sides"][seat]["answers"] = answers
        for slot, name in enumerate(one.grid):
            if name != ".":
                spot, damage = 9 * seat + slot, given.get(name, {}).get("damage", 0)
                position["grid"][spot] = [number(name), spot + 1, seat, damage, 0, False]
    return Scenario(game.decode(snapshot))


def playing(card, board="a b c", blue=None, hand="", **more):
    """A `Scenario` in which Red has just played one of the pack's own cards."""
    table = scenario(side(board, hand=f"{card} {hand}", **more), blue)
    table.play(RED, card)
    return table


def _zones(one, seat, number, elements):
    def cards(zone):
        return sorted(map(number, zone.split()))

    return {
        "jarl": number(one.jarl),
        "defense": one.defense,
        "elements": [one.elements.split().count(element) for element in elements],
        "hand": [held_card(card, viewer_bit(seat)) for card in cards(one.hand)],
        "valhalla": [held_card(card, EVERYONE) for card in cards(one.valhalla)],
        "decks": [[[], cards(deck), []] for deck in (one.shield_deck, one.ritual_deck)],
    }
