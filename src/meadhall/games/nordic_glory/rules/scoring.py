"""The ten scoring items (§6.1). With a trace, each says where its number came from."""

from typing import Final, final

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.constants import ENHANCEMENTS, NONE
from meadhall.games.nordic_glory.model.spots import SLOTS, row_of, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, stats
from meadhall.games.nordic_glory.rules.damage import gem_resistance
from meadhall.kernel.bitsets import has, lowest, only

BASE_ATTACK: Final = 0
ENHANCEMENT: Final = 1
ATTACK_GEMS: Final = 2
SUB_ELEMENTS: Final = 3
BASE_ELEMENTS: Final = 4
DEFENSE_GEMS: Final = 5
JARL: Final = 6
RITUALS: Final = 7
COURAGE: Final = 8
DICE: Final = 9

# Limits far past real play. They keep a runaway card from rolling or doubling for ever.
MOST_DICE: Final = 100
MOST_DOUBLINGS: Final = 10


@final
class TraceLine:
    """One line of the explanation of an item, with the spots that it concerns."""

    def __init__(self, item: int, text: str, value: int, spots: list[int]) -> None:
        self.item: Final = item
        self.text: Final = text
        self.value: Final = value
        self.spots: Final = spots


def total(state: GloryState, seat: int) -> int:
    """The seat's total for the battle, as the board stands."""
    return compared(score(state, seat, None))


def compared(items: list[int]) -> int:
    """The sum of nine items: defense gems become DR, and never count as attack."""
    attack = -items[DEFENSE_GEMS]
    for value in items:
        attack += value
    return attack


def score(state: GloryState, seat: int, trace: list[TraceLine] | None) -> list[int]:
    """The ten items for the board as it stands. Item 6 is the DR of each matching shield."""
    items = [0] * 10
    _score_shields(state, seat, items, trace)
    aligned = _aligned_spots(state, seat)
    items[SUB_ELEMENTS] = _sub_elements(state, aligned, trace)
    items[BASE_ELEMENTS] = _base_elements(state, aligned, trace)
    _score_cards(state, seat, items, trace)
    items[DICE] = _dice(state, seat, trace)
    if state.may_have(only(effects.DOUBLE_TOTAL)):
        _double_total(state, seat, items, trace)
    return items


def dice_due(state: GloryState, seat: int) -> int:
    """How many dice the seat rolls: one for each Row 1 piece, plus extras if it has any (R23)."""
    count = extra = 0
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.grid[spot]
        if piece is not None:
            count += 1
            if state.effect_on(piece, effects.STRONG) is not None:
                extra += state.config.numbers.strength_rune
    if count == 0:
        return 0
    return max(
        0, min(MOST_DICE, count + extra + modifiers.side_sum(state, seat, effects.EXTRA_DICE))
    )


def dice_factor(state: GloryState, seat: int) -> int:
    """What the seat's dice sum is multiplied by."""
    return 1 << min(MOST_DOUBLINGS, modifiers.side_sum(state, seat, effects.DOUBLE_DICE))


def _score_shields(
    state: GloryState, seat: int, items: list[int], trace: list[TraceLine] | None
) -> None:
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.grid[spot]
        if piece is None:
            continue
        row = row_of(spot)
        items[ENHANCEMENT] += _traced(
            state, trace, ENHANCEMENT, spot, stats.enhancement_attack(state, spot)
        )
        if row == 0:
            base, gem = stats.base_attack(state, spot), stats.gem_attack(state, spot)
            items[BASE_ATTACK] += _traced(state, trace, BASE_ATTACK, spot, base)
            items[ATTACK_GEMS] += _traced(state, trace, ATTACK_GEMS, spot, gem)
            dr = _traced(state, trace, DEFENSE_GEMS, spot, gem_resistance(state, spot))
            items[DEFENSE_GEMS] = max(items[DEFENSE_GEMS], dr)
        elif row == 1 and state.effect_on(piece, effects.COURAGEOUS) is not None:
            items[COURAGE] += _traced(state, trace, COURAGE, spot, stats.base_attack(state, spot))


def _traced(
    state: GloryState, trace: list[TraceLine] | None, item: int, spot: int, value: int
) -> int:
    """Return one shield's `value` for an item, and add its line to the trace."""
    if trace is not None and (value != 0 or item == BASE_ATTACK):
        piece = state.piece(spot)
        text = piece.card.name
        if item == ENHANCEMENT:
            text += f", {ENHANCEMENTS[row_of(spot)].title()} in Row {row_of(spot) + 1}"
        elif value < 0:
            text += ", whose attack penalty cuts into its Daggers"
        elif item in (ATTACK_GEMS, DEFENSE_GEMS):
            size = stats.gem_group(state, spot, item == ATTACK_GEMS)
            text += ", in a pair" if size == 2 else ", in three of a kind"
        elif stats.at_peace(state, piece):
            text += ", held to its printed Attack by Peace"
        elif value != piece.card.attack:
            text += f", printed {piece.card.attack}"
        trace.append(TraceLine(item, text, value, [spot]))
    return value


def _aligned_spots(state: GloryState, seat: int) -> list[int]:
    front = range(seat * SLOTS, seat * SLOTS + 3)
    return [spot for spot in front if stats.aligned(state, spot) is not None]


def _sub_elements(state: GloryState, spots: list[int], trace: list[TraceLine] | None) -> int:
    """Score the sub-elements. All of Row 1's icons form one pool, and every group scores."""
    table = state.config.numbers.sub_elements
    # Each is the bitset of the icons that appear at least that many times.
    once = twice = thrice = four = five = 0
    for spot in spots:
        for icon in state.piece(spot).card.sub_elements:
            five |= four & only(icon)
            four |= thrice & only(icon)
            thrice |= twice & only(icon)
            twice |= once & only(icon)
            once |= only(icon)
    value = 0
    while twice != 0:
        icon = lowest(twice)
        twice &= twice - 1
        points = table[2 + int(has(thrice, icon)) + int(has(four, icon)) + int(has(five, icon))]
        value += points
        if trace is not None:
            trace.append(_icon_line(state, spots, icon, points))
    return value


def _icon_line(state: GloryState, spots: list[int], icon: int, points: int) -> TraceLine:
    shown = [spot for spot in spots for each in state.piece(spot).card.sub_elements if each == icon]
    text = f"{len(shown)} {state.config.glossary.elements[icon].title()} icons"
    return TraceLine(SUB_ELEMENTS, text, points, sorted(set(shown)))


def _base_elements(state: GloryState, spots: list[int], trace: list[TraceLine] | None) -> int:
    """Score the best group of Base Elements. Three shields make at most one group (R30)."""
    best, best_element = 0, NONE
    for spot in spots:
        piece = state.piece(spot)
        for nth in range(2):
            element = stats.second_element(state, piece) if nth else stats.element(state, piece)
            points = 0 if element in (NONE, best_element) else _group_points(state, spots, element)
            if points > best:
                best, best_element = points, element
    if trace is not None and best > 0:
        group = [spot for spot in spots if stats.has_element(state, spot, best_element)]
        text = f"{len(group)} of {state.config.glossary.elements[best_element].title()}"
        trace.append(TraceLine(BASE_ELEMENTS, text, best, group))
    return best


def _group_points(state: GloryState, spots: list[int], element: int) -> int:
    size, most = 0, 3
    for spot in spots:
        if stats.has_element(state, spot, element):
            size += 1
            if state.piece(spot).card.is_troll:
                most = 2  # R47
    return state.config.numbers.base_elements[min(size, most)]


def _score_cards(
    state: GloryState, seat: int, items: list[int], trace: list[TraceLine] | None
) -> None:
    for contribution in modifiers.on_side(state, seat, effects.TOTAL):
        frame, line = contribution.frame, contribution.line
        item = JARL if frame.source < 0 else RITUALS
        items[item] += contribution.value
        if trace is not None and contribution.value != 0:
            text = frame.printed(state).name
            if line is not None and line.level > 0:
                text += f", ability {line.level}"
            counted = [] if line is None else line.amount.counted(state, frame)
            trace.append(
                TraceLine(
                    item, text, contribution.value, [s for s in counted if seat_of(s) == seat]
                )
            )


def _dice(state: GloryState, seat: int, trace: list[TraceLine] | None) -> int:
    dice = state.sides[seat].dice
    if not dice:
        return 0
    rolled, factor = sum(dice), dice_factor(state, seat)
    if trace is not None:
        trace.append(TraceLine(DICE, " + ".join([str(face) for face in dice]), rolled, []))
        if factor > 1:
            trace.append(TraceLine(DICE, f"Times {factor}", rolled * (factor - 1), []))
    return rolled * factor


def _double_total(
    state: GloryState, seat: int, items: list[int], trace: list[TraceLine] | None
) -> None:
    """Double the total for each card that says so. The gain counts among the rituals."""
    for contribution in modifiers.on_side(state, seat, effects.DOUBLE_TOTAL)[:MOST_DOUBLINGS]:
        gain = compared(items)
        items[RITUALS] += gain
        if trace is not None:
            text = f"{contribution.frame.printed(state).name}, which doubles the total"
            trace.append(TraceLine(RITUALS, text, gain, []))
