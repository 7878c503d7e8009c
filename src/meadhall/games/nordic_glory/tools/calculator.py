"""The battle calculator. It sets out a state, and has the rules score it and deal the damage."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import LUCK, NONE, PROTECTION, SHIELD
from meadhall.games.nordic_glory.model.keys import TARGET
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, slot_key, spot_at
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules import damage, scoring, stats
from meadhall.games.nordic_glory.rules.battle import NameTarget
from meadhall.games.nordic_glory.rules.runes import bearers
from meadhall.games.nordic_glory.rules.score_sheet import score_sheet
from meadhall.games.nordic_glory.rules.script import Script
from meadhall.games.nordic_glory.tools.odds import PendingRoll, odds
from meadhall.games.nordic_glory.tools.positions.model import arrange
from meadhall.games.nordic_glory.tools.positions.parser import LayoutReader
from meadhall.kernel.duel import opponent
from meadhall.kernel.errors import InputError
from meadhall.packs.schema import PackModel

MOST_DOUBLINGS = 3
# §4: a full front line, for a side whose shields have not been picked.
_USUAL_DICE = 3
# The pack's numbers that go into a total or into DR.
_SCORING = ("enhancement_", "attack_gem", "sub_elements", "base_element", "defense_gem", "love_")

Amount = Annotated[int, Field(ge=0, le=effects.LARGEST)]
Item = Annotated[int, Field(ge=-effects.LARGEST, le=effects.LARGEST)]


class SideInput(PackModel):
    """What was typed for one side. None is left to its shields; for item 10, to the dice."""

    items: list[Item | None] = Field(default=[None] * 10, min_length=10, max_length=10)
    dice: Annotated[int, Field(ge=0, le=scoring.MOST_DICE)] | None = None
    doublings: Annotated[int, Field(ge=0, le=MOST_DOUBLINGS)] = 0
    luck: Annotated[int, Field(ge=0, le=SLOTS)] | None = None
    battle_reroll: bool = False


class Target(PackModel):
    """The shield that is hit: the loser's in a `slot`, or else one with `defense` left.

    A `defense` of 0 means that there is no shield.
    """

    slot: str | None = None
    defense: Amount | None = None
    # Whether item 6 protects a shield that is not one of those picked.
    has_gem: bool = False
    other_dr: Amount = 0
    cap: Amount | None = None


class Query(PackModel):
    """What the calculator's page sends. `layout` has the shields, Jarls and rune of a position."""

    layout: dict[str, Any] = Field({})
    sides: list[SideInput] = Field([SideInput(), SideInput()], min_length=2, max_length=2)
    target: Target = Target()


def before_dice(
    game: LoadedGame,
    totals: Sequence[int],
    dice: Sequence[int],
    doublings: Sequence[int],
    luck: Sequence[int] = (0, 0),
    battle_rerolls: Sequence[int] = (0, 0),
) -> dict[str, Any]:
    """The first player's odds, from each side's total, dice, doublings and re-rolls."""
    for what, values, least, most in [
        ("total", totals, -effects.LARGEST, effects.LARGEST),
        ("number of dice", dice, 0, scoring.MOST_DICE),
        ("number of doublings", doublings, 0, MOST_DOUBLINGS),
        ("number of Luck re-rolls", luck, 0, SLOTS),
        ("number of battle re-rolls", battle_rerolls, 0, 1),
    ]:
        for value in values:
            if not least <= value <= most:
                raise InputError(f"A {what} is from {least:,} to {most:,}, not {value!s:.20}.")
    state = game.new()
    factors = [_add_doublings(state, seat, doublings[seat]) for seat in range(2)]
    first, second = map(PendingRoll, totals, dice, factors, luck, map(bool, battle_rerolls))
    return odds(first, second) | {"stand_ins": _stand_ins(game)}


def answer(game: LoadedGame, query: Query) -> dict[str, Any]:
    """Score both sides. Gives the odds while dice are unrolled, and afterwards the outcome."""
    reader, state = LayoutReader(game), game.new()
    misplaced = arrange(state, reader.read({"phase": "battle"} | query.layout))
    view = state.view(None)
    sides = [_side(state, seat, entry) for seat, entry in enumerate(query.sides)]
    red, blue = (side["values"] for side in sides)
    gaps = [one - other for one, other in zip(red, blue, strict=True)]
    # Where the pawn stands after each item (§6.3).
    leads = [scoring.compared(gaps[:count] + [0] * (10 - count)) for count in range(1, 11)]
    # A sum that has been typed is final, so the battle is no longer rolled again.
    is_unrolled = all(entry.items[scoring.DICE] is None for entry in query.sides)
    first, second = (
        PendingRoll(
            side["total"],
            side["to_roll"],
            side["factor"],
            side["luck_due"] if entry.luck is None else entry.luck,
            entry.battle_reroll and is_unrolled,
        )
        for side, entry in zip(sides, query.sides, strict=True)
    )
    is_decided = not (first.dice or second.dice)
    return {
        "view": view,
        "problems": reader.problems + misplaced,
        "stand_ins": _stand_ins(game),
        "sides": sides,
        "leads": leads,
        "odds": None if is_decided else odds(first, second, state.first),
        "outcome": _outcome(state, leads[-1], query) if is_decided else None,
    }


def _stand_ins(game: LoadedGame) -> dict[str, int]:
    """The pack's scoring numbers that are stand-ins."""
    numbers = game.checked_pack.heading.numbers
    values = numbers.values()
    return {name: values[name] for name in numbers.stand_ins() if name.startswith(_SCORING)}


def _add_doublings(state: GloryState, seat: int, doublings: int) -> int:
    """Give a side's dice these doublings. Returns what their sum is then multiplied by."""
    state.add_effect(
        effects.Effect(effects.DOUBLE_DICE, doublings, NONE, seat, 0, 0, effects.FOR_GOOD)
    )
    return scoring.dice_factor(state, seat)


def _side(state: GloryState, seat: int, entry: SideInput) -> dict[str, Any]:
    factor, rolled = _add_doublings(state, seat, entry.doublings), entry.items[scoring.DICE]
    state.sides[seat].dice = () if rolled is None else (rolled,)
    items = score_sheet(state, seat)["items"]
    typed = entry.items[: scoring.DICE] + [None]
    values = [item["value"] if t is None else t for item, t in zip(items, typed, strict=True)]
    due = scoring.dice_due(state, seat) if state.filled(seat) else _USUAL_DICE
    dice = due if entry.dice is None else entry.dice
    return {
        "items": items,
        "values": values,
        "total": scoring.compared(values),
        "dice_due": due,
        "luck_due": len(bearers(state, seat)) if state.rune == LUCK else 0,
        "to_roll": dice if rolled is None else 0,
        "factor": factor,
    }


def _outcome(state: GloryState, lead: int, query: Query) -> dict[str, Any]:
    """The winner, the margin, the legal targets, and the hit on the chosen one."""
    if lead == 0:
        return {"winner": None, "margin": 0, "targets": [], "hit": None}
    winner, margin, target = 0 if lead > 0 else 1, abs(lead), query.target
    loser = opponent(winner)
    spots = [spot_at(loser, TARGET.index(option)) for option in NameTarget(winner).options(state)]
    if spots and state.rune == PROTECTION:
        spots += [spot for spot in bearers(state, loser) if spot not in spots]
    targets, gems = (
        {slot_key(spot): spot for spot in spots},
        query.sides[loser].items[scoring.DEFENSE_GEMS],
    )
    if target.slot in targets:
        spot = targets[target.slot]
        dr = damage.resistance(state, spot, False)
        if gems is not None and in_front_row(spot):
            dr += gems - damage.gem_resistance(state, spot)
        hit = _hit(state, state.piece(spot), margin, dr, target)
    elif target.defense == 0 or (state.filled(loser) and not spots):  # R33
        hit = {"defense": 0, "dr": 0, "net": margin, "destroyed": False, "overflow": margin}
    elif target.defense is not None:
        gems = scoring.score(state, loser, None)[scoring.DEFENSE_GEMS] if gems is None else gems
        hit = _hit(state, _unknown_shield(target.defense), margin, gems * target.has_gem, target)
    else:
        hit = None
    return {"winner": winner, "margin": margin, "targets": list(targets), "hit": hit}


def _unknown_shield(defense: int) -> Piece:
    """A shield of which only its Defense is known."""
    card = Card(NONE, "", "", SHIELD, Script())
    card.defense = defense
    return Piece(card, NONE, NONE, 0, 0, False)


def _hit(state: GloryState, piece: Piece, margin: int, dr: int, target: Target) -> dict[str, Any]:
    if target.cap is not None:
        state.add_effect(
            effects.Effect(effects.CAP, target.cap, NONE, 0, 0, piece.serial, effects.FOR_GOOD)
        )
    dr, left = max(0, dr + target.other_dr), stats.defense(state, piece)
    net = damage.net_damage(state, piece, margin, dr)
    overflow = max(0, net - left)
    return {"defense": left, "dr": dr, "net": net, "destroyed": net >= left, "overflow": overflow}
