"""Finds a position in which Red soon has something to answer with a card."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    BATTLE,
    DRAW,
    ELEMENT,
    MOVEMENT,
    RITUAL,
    RITUALS,
    RUNE_PHASE,
    SHIELD,
    TOKEN,
    TROLL,
)
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.answers import ResponseWindow
from meadhall.games.nordic_glory.rules.script import script_of
from meadhall.games.nordic_glory.tools.positions.model import (
    Layout,
    Placed,
    SideLayout,
    arrange,
    playable_cards,
)

_RED, _BLUE = 0, 1
_MOST_CARDS_TRIED = 150
_MOST_PIECES_TRIED = 8
_MOST_STEPS = 40
# The chance must come with each of these seeds, so that it does not hang on one lucky roll.
_SEEDS = 3


def with_something_to_answer(game: LoadedGame, layout: Layout, card: Card) -> Layout:
    """A variation of a layout whose first phase gives Red the chance to answer with the card.

    Red must hold the card already, or have it face down. If no variation does, this is the layout.
    """
    for start in _with_special_pieces(game, layout):
        for tried in _variations(game, start):
            if all(_is_offered(game, tried, card, Random(seed)) for seed in range(_SEEDS)):
                return tried
    return layout


def _with_special_pieces(game: LoadedGame, layout: Layout) -> Iterator[Layout]:
    """The layout, and then with a token or tagged shield of Red's, as an answer may require."""
    yield layout
    red, blue = layout.sides
    tagged = {card.tags: card for card in playable_cards(game) if card.kind == SHIELD and card.tags}
    tokens = [card for card in playable_cards(game) if card.kind == TOKEN]
    for piece in [*tagged.values(), *tokens][:_MOST_PIECES_TRIED]:
        yield replace(layout, sides=[replace(red, grid=[Placed(piece), *red.grid[1:]]), blue])


def _variations(game: LoadedGame, layout: Layout) -> Iterator[Layout]:
    """Those in which the rules bring something about, and then those in which a card does."""
    red, blue = layout.sides
    yield replace(layout, phase=RUNE_PHASE)
    for phase in (MOVEMENT, DRAW):
        yield replace(layout, phase=phase, first=_BLUE)
    weak_red, weak_blue = _outmatched(red), _outmatched(blue)
    for sides in [
        [weak_red, blue],
        [red, weak_blue],
        [replace(weak_red, defense=1), blue],
        [red, replace(weak_blue, defense=1)],
    ]:
        yield replace(layout, phase=BATTLE, sides=sides)
    cards = [card for card in playable_cards(game) if card.kind in (RITUAL, TROLL, ELEMENT)]
    others = [card for card in cards if not script_of(card).answers][:_MOST_CARDS_TRIED]
    for other in others:
        yield replace(layout, phase=RITUALS, first=_BLUE, sides=[red, _holding(blue, other)])
    for other in others:
        yield replace(layout, phase=RITUALS, sides=[_holding(red, other), blue])


def _outmatched(side: SideLayout) -> SideLayout:
    """The side with only its first shield, which the next hit destroys."""
    first = side.grid[0] and Placed(side.grid[0].card, max(0, side.grid[0].card.defense - 1))
    return replace(side, grid=[first, *[None] * (SLOTS - 1)])


def _holding(side: SideLayout, card: Card) -> SideLayout:
    """The side with this as the only card to play in its hand, beside shields and answers."""
    kept = [each for each in side.lists["hand"] if each.kind == SHIELD or script_of(each).answers]
    return replace(side, lists=side.lists | {"hand": [card, *kept]})


def _is_offered(game: LoadedGame, layout: Layout, card: Card, rng: Random) -> bool:
    """Whether the card is offered as an answer, if the first player acts whenever they can."""
    state, answer = game.new(), keys.card_option(card.number, keys.PLAY)
    arrange(state, layout)
    state.advance()
    for _ in range(_MOST_STEPS):
        if state.over or state.turn != layout.turn or layout.phase < min(state.phase, BATTLE):
            break
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        options, is_window = state.options(seat), isinstance(state.choice(seat), ResponseWindow)
        if is_window and seat == _RED and answer in options:
            return True
        # The answer must not be discarded to pay for something else.
        spared = (keys.DONE, keys.card_option(card.number, keys.TAKE))
        moves = [option for option in options if option not in spared]
        acts = keys.DONE not in options or (moves and seat == layout.first and not is_window)
        placements = [option for option in moves if keys.use_in(option) >= keys.PLACE]
        state.apply(seat, rng.choice(placements or moves or options) if acts else keys.DONE)
    return False
