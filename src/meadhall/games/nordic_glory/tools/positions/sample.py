"""A position in which to try one card: a game under way, with that card ready for Red."""

from collections.abc import Iterator
from dataclasses import replace

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import JARL, MOVEMENT, NONE, RITUAL, SHIELD, TOKEN
from meadhall.games.nordic_glory.model.side import ABILITIES, Side
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules import abilities
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.script import script_of
from meadhall.games.nordic_glory.tools.positions.answerable import with_something_to_answer
from meadhall.games.nordic_glory.tools.positions.model import (
    Layout,
    Placed,
    SideLayout,
    arrange,
    playable_cards,
)

_ON_THE_FIELD = 6
_MOST_SHIELDS_TRIED = 100
_PLENTY_OF_COUNTERS = 10


def sample_position(game: LoadedGame, card: Card | None) -> Layout:
    """A position in which Red can play or use the card, or a general one without a card.

    If no variation meets the card's condition, the card is in hand all the same.
    """
    red, blue = (_mid_game_side(game, side) for side in game.new().sides)
    turn = min(3, max(1, game.config.numbers.turn_limit))
    layout = Layout([red, blue], turn=turn, glossary=game.config.glossary)
    if card is None:
        return layout
    playable = playable_cards(game)
    shields = [each for each in playable if each.kind == SHIELD]
    script = script_of(card)
    if card.kind in (SHIELD, TOKEN, JARL):
        _put_in_force(game, layout, card)
    else:
        _put_in_hand(game, red, card, shields)
    if script.answers:
        return with_something_to_answer(game, layout, card)
    if card.kind != RITUAL and not (script.abilities and card.kind in (SHIELD, TOKEN, JARL)):
        return layout
    tokens = [each for each in playable if each.kind == TOKEN]
    pieces = tokens + sorted(shields, key=lambda shield: not (shield.tags or shield.keywords))
    tried = (replace(layout, sides=sides) for sides in _variations(game, red, blue, pieces))
    return next((each for each in tried if _is_usable(game, each, card)), layout)


def _put_in_hand(game: LoadedGame, red: SideLayout, card: Card, shields: list[Card]) -> None:
    """Give Red a card of the Ritual Deck. One that is played face down has been laid already."""
    pile = "face_down" if card.script.is_laid_face_down else "hand"
    red.lists["hand"] = [other for other in red.lists["hand"] if other is not card]
    red.lists.setdefault(pile, []).insert(0, card)
    if matching := [shield for shield in shields if _shares_a_trait(shield, card)]:
        red.grid[1] = Placed(matching[0])
    if card.is_troll:
        red.elements |= _elements(game, card.element, 2)  # For its upkeep.


def _put_in_force(game: LoadedGame, layout: Layout, card: Card) -> None:
    """Give Red a shield, token or Jarl, in the first phase in which it has an ability to use."""
    red, script = layout.sides[0], script_of(card)
    usable = [*script.abilities, *filter(None, [script.valhalla_ability])]
    layout.phase = min((ability.phase for ability in usable), default=MOVEMENT)
    if card.kind == JARL:
        red.jarl, red.defense = card, _mid_game_defense(card)
        unlockable = game.config.element_cards
        if not any(placed.card.element in unlockable for placed in filter(None, red.grid)):
            shields = (
                c for c in playable_cards(game) if c.kind == SHIELD and c.element in unlockable
            )
            red.grid[1] = next(map(Placed, shields), red.grid[1])
        for placed in filter(None, red.grid):
            red.elements |= _elements(game, placed.card.element, ABILITIES)
        return
    red.grid[1] = Placed(card)
    if card.kind == SHIELD and script.listeners:  # It may act as it is placed.
        red.lists["hand"].append(card)
    if card.kind == SHIELD and script.works_from_valhalla:
        red.lists["valhalla"].append(card)


def _mid_game_side(game: LoadedGame, brought: Side) -> SideLayout:
    """A side that most cards can act on: with damage, a lost shield, an Element and a hand."""
    shields = [game.config.cards[card] for card in brought.shield_deck.cards()]
    rituals = [game.config.cards[card] for card in brought.ritual_deck.cards()]
    side = SideLayout(brought.jarl, _mid_game_defense(brought.jarl))
    for slot, card in enumerate(shields[:_ON_THE_FIELD]):
        side.grid[slot] = Placed(card, card.defense // 3 if slot % 4 == 0 else 0)
    spare = shields[_ON_THE_FIELD:]
    side.lists = {"hand": rituals[:2] + spare[:1], "valhalla": spare[1:2]}
    side.elements = _elements(game, shields[0].element if shields else NONE, 1)
    return side


def _mid_game_defense(jarl: Card) -> int:
    return jarl.defense - jarl.defense // 4


def _elements(game: LoadedGame, element: int, count: int) -> dict[Card, int]:
    card = game.config.element_cards.get(element)
    if card is None or game.config.cards[card].is_table_only:
        return {}
    return {game.config.cards[card]: count}


def _shares_a_trait(shield: Card, card: Card) -> bool:
    return shield.symbol == card.symbol or shield.element == card.element


def _variations(
    game: LoadedGame, red: SideLayout, blue: SideLayout, shields: list[Card]
) -> Iterator[list[SideLayout]]:
    """The two sides as they are, and then with one change that a card may ask for."""
    yield [red, blue]
    yield from ([changed, blue] for changed in _changes(game, red, shields))
    yield from ([red, changed] for changed in _changes(game, blue, shields))


def _changes(game: LoadedGame, side: SideLayout, shields: list[Card]) -> Iterator[SideLayout]:
    """Variations of one side, each of which meets some common condition of a card."""
    for defense in (max(1, side.jarl.defense // 4), 1, side.jarl.defense):
        yield replace(side, defense=defense)
    for count in range(_ON_THE_FIELD - 1, 0, -1):
        yield replace(side, grid=side.grid[:count] + [None] * (SLOTS - count))
    yield replace(side, grid=side.grid[:_ON_THE_FIELD] + side.grid[: SLOTS - _ON_THE_FIELD])
    for element in game.config.element_cards:
        yield replace(side, elements=_elements(game, element, ABILITIES))
    for name in game.config.glossary.counters:
        yield replace(side, counters={name: _PLENTY_OF_COUNTERS})
    for shield in shields[:_MOST_SHIELDS_TRIED]:
        yield replace(side, grid=[Placed(shield), *side.grid[1:]])
        yield replace(side, grid=[*[Placed(shield)] * _ON_THE_FIELD, *side.grid[_ON_THE_FIELD:]])


def _is_usable(game: LoadedGame, layout: Layout, card: Card) -> bool:
    """Whether Red can play a ritual, or activate an ability of any other card."""
    state = game.new()
    arrange(state, layout)
    if card.kind == RITUAL:
        return Rituals(0).refusal(state, keys.card_option(card.number, keys.PLAY)) is None
    options: list[int] = []
    abilities.add_options(state, 0, options)
    return any(abilities.preview(state, 0, option)["card"] == card.id for option in options)
