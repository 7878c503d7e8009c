"""`meadhall battle`."""

from typing import Annotated, Any

import typer

from meadhall.cli.loading import Encoding, Pack
from meadhall.cli.output import AsJson, say, say_json

_BAR = 40


def battle(
    totals: Annotated[tuple[int, int], typer.Option(help="Each side's total before the dice.")],
    dice: Annotated[tuple[int, int], typer.Option(help="How many dice each side rolls.")] = (3, 3),
    doublings: Annotated[
        tuple[int, int], typer.Option(help="How often the sum of each side's dice is doubled.")
    ] = (0, 0),
    luck: Annotated[
        tuple[int, int], typer.Option(help="How many single dice each side may re-roll for Luck.")
    ] = (0, 0),
    battle_rerolls: Annotated[
        tuple[int, int],
        typer.Option(help="1 for a side that may have the battle rolled again if it is behind."),
    ] = (0, 0),
    pack: Pack = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Give the first side's exact chances in a battle, and the spread of its lead."""
    from meadhall.kernel.capabilities import Calculator
    from meadhall.workshop.game_lookup import game_with

    game = game_with(Calculator, pack, encoding)
    report = game.require(Calculator).before_dice(
        game, totals, dice, doublings, luck, battle_rerolls
    )
    if as_json:
        say_json(report)
        return
    win, tie, loss = (_percent(report[outcome]) for outcome in ("win", "tie", "loss"))
    say(f"The first side wins {win}, ties {tie} and loses {loss}.")
    say(f"Its lead is {round(report['mean'], 2):+g} on average. Below 0, N is the second side's.\n")
    _say_spread(report["spread"])
    if report["stand_ins"]:
        values = ", ".join(f"{name} = {value}" for name, value in report["stand_ins"].items())
        say(f"\nThe odds use no stand-ins, but a total may. These values are stand-ins: {values}.")


def _say_spread(spread: list[dict[str, Any]]) -> None:
    likeliest = max(each["chance"] for each in spread)
    for each in spread:
        bar = "#" * round(_BAR * each["chance"] / likeliest)
        say(f"{each['lead']:+6}  {_percent(each['chance']):>8}  {bar}".rstrip())


def _percent(chance: float) -> str:
    """Format a probability, without rounding it to 0% or 100%."""
    if 0 < chance < 0.0001:
        return "<0.01%"
    return ">99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"
