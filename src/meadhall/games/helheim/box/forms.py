"""The sheets that the players and the Game Master write on."""

from collections.abc import Iterator, Sequence
from math import ceil

from meadhall.games.helheim.box.aids import STAND_IN, starred_numbers
from meadhall.games.helheim.box.map import PAINT
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.pack.load import Pack
from meadhall.games.helheim.pack.schema import Goods
from meadhall.games.helheim.text import labels
from meadhall.packs.components import (
    HANDOUT,
    Area,
    FormCell,
    Handout,
    IconRow,
    Label,
    Picture,
    Polyline,
    Rectangle,
    Shape,
    Text,
    form_table,
    pale,
    starred,
)
from meadhall.packs.faces import Icon, Paragraph

# The rounds on one sheet.
_ROUNDS = 15
# Ĉiaro gives so many orders that it takes this many players' order sheets.
_EMPIRE_SHEETS = 3
_SLIPS = 4, 10
_GOODS = [(good.title(), 1.0) for good in constants.GOODS]


def nation_sheet(pack: Pack, players: int) -> Handout:
    """What the rulebook has each player fill in at setup, and keep up to date."""
    start, numbers = pack.heading.start, starred_numbers(pack)
    names, rest = HANDOUT.split_top(20, 8)
    stocks, rest = rest.split_top(304, 10)
    lands, rest = rest.split_top(160, 10)
    agreements, prestige = rest.split_top(130, 8)
    opening = [
        "Start",
        *(starred(n, start.stand_in) for n in start.goods.amounts()),
        "",
        numbers["stability"],
    ]
    columns = [("Round", 0.8), *_GOODS, ("Stability ledger", 2.4), ("Stability", 1.1), ("AP", 0.7)]
    shapes = [
        *_blanks(["Nation", "Player", "Emblem"], names),
        *form_table(stocks, columns, [opening, *[[]] * _ROUNDS], PAINT),
        *form_table(
            agreements,
            [
                ("Agreement or war", 1.3),
                ("With", 1.2),
                ("Terms and route", 2.6),
                ("Broker", 1),
                ("Last round", 0.9),
            ],
            [[]] * 6,
            PAINT,
        ),
        Text([_prestige(numbers)], prestige, 9.5),
    ]
    for half in lands.columns(2, 8):
        shapes += form_table(
            half, [("Place", 0.8), ("Yield", 1.4), ("Armies, ships, cargo", 2.2)], [[]] * 8, PAINT
        )
    return Handout(
        "Nation sheet",
        shapes,
        players * _sheets(pack),
        note="One for each player, kept secret: stocks, Stability, forces and agreements.",
        stand_in=STAND_IN,
    )


def order_sheet(pack: Pack, players: int) -> Handout:
    name, rest = HANDOUT.split_top(16, 6)
    tables, rounds = rest.split_top(106, 8)
    orders, units = tables.split_left(330, 8)
    shapes = [
        *_blanks(["Nation", "Player"], name),
        Text(_orders(pack), orders, 11.5),
        *form_table(
            units,
            [("Unit", 1.5), ("Cost", 2.1), ("Dice", 0.7), ("Carries", 1)],
            _units(pack),
            PAINT,
        ),
    ]
    for panel in rounds.cells(3, _ROUNDS // 3, 6):
        head, lines = panel.split_top(16)
        shapes += [Rectangle(head, pale(PAINT, 0.86)), Rectangle(panel, None, PAINT, 0.7)]
        for text, cell in zip(("Round", "AP"), head.inset(5, 0).split_left(120), strict=True):
            shapes.append(Label(text, cell, 9.5, PAINT, bold=True, align=0))
        shapes += [_rule(row.inset(4, 0)) for row in lines.rows(6)[:-1]]
    return Handout(
        "Order sheet",
        shapes,
        (players + _EMPIRE_SHEETS) * _sheets(pack),
        note="One for each player, and the rest for Ĉiaro. It goes to the Game Master each round.",
        stand_in=STAND_IN,
    )


def game_master_sheet(pack: Pack) -> Handout:
    """Ĉiaro's secrets, stages and stocks."""
    ciaro = pack.heading.ciaro
    secrets, rest = HANDOUT.split_top(84, 10)
    stages, rest = rest.split_top(72, 10)
    stocks, others = rest.split_top(330, 10)

    def between(ends: Sequence[int]) -> str:
        return starred(f"{ends[0]} to {ends[1]}", ciaro.stand_in)

    plot = [
        ["Agenda", " · ".join(agenda.title() for agenda in constants.AGENDAS)],
        ["War begins in round", between(ciaro.war_round)],
        ["The last round", between(ciaro.last_round)],
        ["Territories to win", between(ciaro.target)],
    ]
    opening = ["Start", "", "", *(starred(n, ciaro.stand_in) for n in ciaro.goods.amounts())]
    columns = [
        ("Round", 1.0),
        ("Stage", 1.3),
        ("Mark", 1.8),
        *_GOODS,
        ("Stability", 1.25),
        ("Lands", 1),
    ]
    shapes = [
        *form_table(
            secrets, [("Secret", 1), ("Choose or roll", 1.4), ("This game", 1.6)], plot, PAINT
        ),
        *form_table(
            stages,
            [("Stage", 0.7), ("Rounds", 2), ("AP", 0.4), ("Income, besides yields", 3)],
            list(_stages(pack)),
            PAINT,
        ),
        *form_table(
            stocks,
            columns,
            [[*opening, starred_numbers(pack)["stability"]], *[[]] * _ROUNDS],
            PAINT,
        ),
        *form_table(
            others,
            [
                ("Powers", 1.6),
                ("At war, or agreement and terms", 3.2),
                ("Broker", 1),
                ("Last round", 0.9),
            ],
            [[]] * 8,
            PAINT,
        ),
    ]
    note = "The secret clock, and Ĉiaro's stocks."
    return Handout("Game Master's sheet", shapes, _sheets(pack), note=note, stand_in=STAND_IN)


def territory_register(pack: Pack) -> Handout:
    """Every territory's yield, with room for the true state of the board."""
    table = pack.map_table
    rows: list[list[FormCell]] = [
        [land.upper(), t.name, _icons(t.yields)] for land, t in sorted(table.territories.items())
    ]
    rows += [[zone.upper(), each.name] for zone, each in sorted(table.zones.items())]
    each = ceil(len(rows) / 2)
    rows += [[]] * (len(rows) % 2)
    key, body = HANDOUT.split_top(14, 4)
    legend: list[str | Icon] = [
        part for good in constants.GOODS for part in (Icon(good), f"{good.title()}   ")
    ]
    shapes: list[Shape] = [IconRow(legend, key)]
    columns = [("Id", 0.62), ("Name", 2), ("Yield", 1.75), ("Holder and forces", 2.5)]
    for half, part in zip(body.columns(2, 8), (rows[:each], rows[each:]), strict=True):
        shapes += form_table(half, columns, part, PAINT)
    return Handout(
        "Register of places",
        shapes,
        note="For the Game Master: the secret yields, and where every unit is.",
        stand_in="The territories and their yields are stand-ins." * table.stand_in,
    )


def intel_slips(pack: Pack, players: int) -> Handout:
    """Enough slips for every card that a full table can draw."""
    shapes: list[Shape] = []
    for slip in HANDOUT.cells(*_SLIPS):
        head, lines = slip.inset(6, 4).split_top(14)
        eye, words = head.split_left(12, 4)
        shapes += [
            Rectangle(slip, None, PAINT, 0.4),
            Picture(Icon("intel", PAINT), eye),
            Label("Intel", words, 9, PAINT, bold=True, align=0),
            Label("Round ____", words, 8, PAINT, align=1),
            *(_rule(row) for row in lines.rows(3)),
        ]
    cards = players * (pack.heading.numbers.intel_cards.value + max(pack.heading.ciaro.last_round))
    note = "Cut them apart. The Game Master writes each Intel Card's report on one."
    return Handout("Intel slips", shapes, ceil(cards / (_SLIPS[0] * _SLIPS[1])), note=note)


def _sheets(pack: Pack) -> int:
    """How many of a sheet last the longest game."""
    return ceil(max(pack.heading.ciaro.last_round) / _ROUNDS)


def _rule(area: Area) -> Shape:
    return Polyline([(area.x, area.bottom), (area.right, area.bottom)], pale(PAINT, 0.6), 0.4)


def _blanks(names: Sequence[str], area: Area) -> Iterator[Shape]:
    for name, cell in zip(names, area.columns(len(names), 14), strict=True):
        yield Label(name, cell, 11, PAINT, bold=True, align=0)
        yield _rule(cell)


def _icons(goods: Goods) -> FormCell:
    row: list[str | Icon] = []
    for good, count in goods:
        row += [str(count), Icon(good)] * bool(count)
    return row or ""


def _orders(pack: Pack) -> list[Paragraph]:
    numbers = starred_numbers(pack)
    return [
        Paragraph(
            "Recruit an army. Build a ship at a Port. March a group one territory. Sail a group one"
            " zone. Embark. Land on a hostile coast. Blockade.",
            "1 AP each:",
        ),
        Paragraph(
            f"Build a Fort, Citadel or Port ({numbers['building_stone']} Stone). Repair in Port"
            f" ({numbers['repair_timber']} Timber). Dock or put out. Land on any other coast. Lift"
            " a blockade. Declare war. Set a stance. Disband. Use the market.",
            "No AP:",
        ),
        Paragraph("Name each place by its id on the map, and say which units go."),
    ]


def _units(pack: Pack) -> list[list[str]]:
    return [
        [
            starred(name, unit.stand_in),
            labels.goods(unit.cost.amounts()),
            str(unit.dice),
            str(getattr(unit, "carries", 0) or ""),
        ]
        for name, (_, unit) in zip(labels.UNIT_NAMES, pack.heading.units, strict=True)
    ]


def _stages(pack: Pack) -> Iterator[list[str]]:
    ciaro = pack.heading.ciaro
    spans = ["Before war begins", f"The next {ciaro.war_length}", "All later ones"]
    for name, span in zip(constants.STAGES, spans, strict=True):
        stage = getattr(ciaro, name)
        income, more = labels.goods(stage.income.amounts()), stage.income_per_player.amounts()
        income += f", and {labels.goods(more)} for each player past seven" * any(more)
        yield [starred(name.title(), ciaro.stand_in), span, str(stage.action_points), income]


def _prestige(numbers: dict[str, str]) -> Paragraph:
    text = (
        "{territory_prestige} for each territory, {home_prestige} more for your home and"
        " {capital_prestige} more for Ĉiaro's. 1 for every 2 Stability. 1 for every"
        " {gold_per_prestige} Gold, up to {most_gold_prestige}. {victory_prestige} for each battle"
        " won against Ĉiaro, up to {most_victory_prestige}. Battles won: ______  Total: ______"
    )
    return Paragraph(text.format_map(numbers), "Prestige.")
