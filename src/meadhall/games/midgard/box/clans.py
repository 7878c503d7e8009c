"""What lies in front of each player: a clan board and a muster sheet. Also the score sheet."""

from collections.abc import Iterator
from math import ceil

from meadhall.games.midgard.box.style import CLAN_PAINTS, PAINT, clan_icon, goods_row, place
from meadhall.games.midgard.model.constants import SEAT_NAMES
from meadhall.games.midgard.pack.load import Pack
from meadhall.packs.components import (
    CARD_SPACE,
    PARCHMENT,
    WHITE,
    Area,
    IconRow,
    Label,
    Picture,
    Piece,
    Rectangle,
    Shape,
    card_space,
    form_table,
    pale,
    square,
    starred,
)
from meadhall.packs.faces import Icon

_CLAN_BOARD = Area(0, 0, 552, 336)
_GOODS = ("food", "wood", "coin", "favor", "blame")


def clan_board(pack: Pack, seat: int) -> Piece:
    paint, name = CLAN_PAINTS[seat], f"{SEAT_NAMES[seat]} clan"
    head, body = _CLAN_BOARD.inset(10).split_top(44, 8)
    leader, holdings = body.split_left(CARD_SPACE.width, 10)
    emblem, title = head.inset(8, 5).split_left(34, 8)
    limit = pack.heading.numbers.warrior_limit
    shapes = [
        Rectangle(_CLAN_BOARD, pale(paint, 0.78), paint, 1.5, 14),
        Rectangle(head, paint, radius=8),
        Picture(clan_icon(seat), emblem),
        Label(name, title, 26, WHITE, bold=True, align=0),
        Label(
            f"At most {starred(limit.value, limit.stand_in)} warriors", title, 13, WHITE, align=1
        ),
        *card_space(leader, "Leader", Icon(f"clan-{seat}"), paint, PARCHMENT),
        *_holdings(pack, holdings.inset(0, 4), paint),
    ]
    return Piece(name, _CLAN_BOARD.width, _CLAN_BOARD.height, shapes)


def _holdings(pack: Pack, area: Area, paint: str) -> Iterator[Shape]:
    """Spaces for the warriors, for each good, and for workers who beg."""
    limit = pack.heading.numbers.warrior_limit.value
    across = max(4, ceil(limit / 2))
    top, goods = area.split_top(108, 6)
    warriors, begging = top.split_left(max(220, across * 46), 6)
    for cell in warriors.cells(across, 2, 4)[:limit]:
        yield Rectangle(cell, PARCHMENT, pale(paint, 0.4), 1, 7)
        yield Picture(Icon("sword", pale(paint, 0.7)), square(*cell.middle, 26))
    title, rest = begging.inset(6).split_top(18)
    beggar, gain = rest.split_bottom(20)
    yield Rectangle(begging, PARCHMENT, pale(paint, 0.4), 1, 7)
    yield Label("Begging", title, 14, paint, bold=True)
    yield Picture(place("begging"), beggar)
    yield IconRow(goods_row(pack.heading.board.begging.amounts()), gain)
    for good, cell in zip(_GOODS, goods.columns(len(_GOODS), 4), strict=True):
        sign, name = cell.inset(4, 8).split_top(28, 2)
        yield Rectangle(cell, PARCHMENT, pale(paint, 0.4), 1, 7)
        yield Picture(Icon(good), sign)
        yield Label(good.title(), name._replace(height=14), 12, paint, bold=True)


def muster_sheet(pack: Pack, copies: int) -> Piece:
    """A row for each round, and a column for each place that warriors can be sent to."""
    rounds = pack.heading.numbers.rounds.value
    shores = max(size.shores for _, size in pack.heading.players)
    columns = [("Round", 0.55), ("Troll", 1), ("Left Draugr", 1), ("Right Draugr", 1)]
    columns += [(f"Shore {shore + 1}", 1) for shore in range(shores)]
    area = Area(0, 0, 552, 15 + 18.5 * rounds)
    rows = [[str(number + 1)] for number in range(rounds)]
    shapes = list(form_table(area, columns, rows, PAINT))
    return Piece("Muster sheet", area.width, area.height, shapes, copies)


def score_sheet(pack: Pack) -> Piece:
    numbers = {name: starred(n.value, n.stand_in) for name, n in pack.heading.numbers}
    lines = [
        "Glory on the track",
        "Destinies",
        f"Sets of three colours, {numbers['set_glory']} each",
        "Runes and private longship",
        f"Favor, {numbers['favor_glory']} each",
        f"Coins, 1 for every {numbers['coins_per_glory']}",
        "Less Blame",
        "Total",
    ]
    area = Area(0, 0, 552, 15 + 19 * len(lines))
    columns = [("Final score", 2.2), *((name, 1.0) for name in SEAT_NAMES)]
    shapes = list(form_table(area, columns, [[line] for line in lines], PAINT))
    return Piece("Score sheet", area.width, area.height, shapes)
