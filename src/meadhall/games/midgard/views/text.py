"""A view as text, for the terminal."""

from collections.abc import Iterator

from meadhall.games.midgard.model.constants import FIRST_SHORE, GOODS
from meadhall.games.midgard.text.labels import amounts
from meadhall.games.midgard.views import types
from meadhall.kernel.phrases import counted


def render_text(view: types.View, reference: types.Reference) -> str:
    """Render a view as plain text."""
    parts = _sections(view, reference) if view["round"] else [_setup(view, reference)]
    return "\n\n".join([view["status"], *map("\n".join, parts), "* marks a stand-in."])


def _sections(view: types.View, reference: types.Reference) -> Iterator[Iterator[str]]:
    yield _village(view, reference)
    yield _posts(view, reference)
    for seat in range(len(view["players"])):
        yield _player(view, seat, reference)
    if view["order"]:
        yield _order(view["order"])
    if view["fight"]:
        yield _fight(view["fight"], view, reference)


def _setup(view: types.View, reference: types.Reference) -> Iterator[str]:
    led = {player["leader"]: player["name"] for player in view["players"]}
    yield f"The clan with the most Glory after round {view['rounds']} wins. The leaders:"
    for card, face in reference["cards"].items():
        if face["kind"] == "leader":
            yield f"  {_card_line(reference, card)}{f' ({led[card]})' if card in led else ''}"


def _goods(named: dict[str, int]) -> str:
    return amounts([named.get(good, 0) for good in GOODS])


def _name(reference: types.Reference, card: str) -> str:
    face = reference["cards"][card]
    return f"{face['name']}{'*' * face['stand_in']}"


def _enemy(reference: types.Reference, card: str) -> str:
    colour = reference["cards"][card].get("colour")
    return f"{f'[{colour}] ' if colour else ''}{_name(reference, card)}"


def _card_line(reference: types.Reference, card: str) -> str:
    return f"{_name(reference, card)}: {reference['cards'][card]['text']}"


def _rune(reference: types.Reference, card: str) -> str:
    rune = reference["cards"][card]
    assert rune["kind"] == "rune"
    return f"{_card_line(reference, card)} Worth {rune['glory']} Glory."


def _village(view: types.View, reference: types.Reference) -> Iterator[str]:
    yield f"At the crafters: {_goods(view['crafted'])}. In the supply: {_goods(view['supply'])}."
    for kind, die in reference["dice"].items():
        yield f"  Each {kind}{'*' * die['stand_in']} rolls one of: {', '.join(die['faces'])}."
    for rune in filter(None, view["rune_spaces"]):
        yield f"Runesmith, {_rune(reference, rune)}"
    for ship in view["ships_on_sale"]:
        yield f"Shipwright, {_card_line(reference, ship)}"
    if view["merchant"]:
        yield f"Merchant Ship, {_card_line(reference, view['merchant'])}"
    yield f"Worker Huts: the price is {_goods({'coin': view['worker_price']})}."
    taken = []
    for place in view["locations"]:
        location = reference["locations"][place["id"]]
        name = f"{location['name']}{'*' * location['stand_in']}"
        if location["kind"] == "trader":
            yield f"{name}: {location['text']}"
        if place["workers"]:
            workers = ", ".join(view["players"][seat]["name"] for seat in place["workers"])
            taken.append(f"{name} ({workers})")
    yield f"Workers placed: {', '.join(taken) or 'none'}."


def _posts(view: types.View, reference: types.Reference) -> Iterator[str]:
    for number, post in enumerate(view["posts"]):
        enemy = post["enemy"]
        text = enemy and f"{_enemy(reference, enemy)}: {reference['cards'][enemy]['text']}"
        yield f"{post['id']:<13}{text or 'empty'}"
        notes = [f"{_goods({'coin': post['coins']})} on it"] * bool(post["coins"])
        if number >= FIRST_SHORE:
            fed = counted(reference["warriors_fed"][number - FIRST_SHORE], "warrior")
            notes.append(f"1 Food feeds {fed}")
        journey = post["journey"]
        if journey and not journey["card"]:
            notes.append("Journey unseen")
        if post["seat"] is not None:
            ship = f" in the {_name(reference, post['ship'])}" if post["ship"] else ""
            crew = f" with {_goods(post['crew'])}" * any(post["crew"].values())
            notes.append(f"reserved by {view['players'][post['seat']]['name']}{ship}{crew}")
        if notes:
            yield f"{'':<13}{'; '.join(notes)}"
        if journey and journey["card"]:
            yield f"{'':<13}Journey, {_card_line(reference, journey['card'])}"


def _player(view: types.View, seat: int, reference: types.Reference) -> Iterator[str]:
    player = view["players"][seat]
    marks = [f"{player['idle']} of {player['workers']} workers to place"]
    marks += ["the marker"] * (view["marker"] == seat) + ["order sealed"] * player["sealed"]
    marks += [_name(reference, player["ship"])] if player["ship"] else []
    yield f"{player['name']} ({'; '.join(marks)})"
    if player["leader"]:
        yield f"  {_card_line(reference, player['leader'])}"
    yield f"  Has {_goods(player['goods'])}."
    for rune in player["runes"]:
        yield f"  Rune{' (played)' * rune['spent']} {_rune(reference, rune['card'])}"
    for destiny in player["destinies"]:
        scored = f" It scores {destiny['glory']}." * (destiny["glory"] is not None)
        yield f"  Destiny {_card_line(reference, destiny['card'])}{scored}"
    if hidden := player["destiny_count"] - len(player["destinies"]):
        yield f"  Hidden Destinies: {hidden}"
    if player["defeated"]:
        yield f"  Slain: {', '.join(_enemy(reference, card) for card in player['defeated'])}"
    if (sheet := player["sheet"]) and sheet["destinies"] is not None:
        yield "  Score: " + ", ".join(f"{item} {glory}" for item, glory in sheet.items())


def _order(order: types.Order) -> Iterator[str]:
    hunt = ", where any warriors will hunt" * order["hunts"]
    yield f"Your order, which leaves {_goods(order['left'])} at home{hunt}:"
    for post in order["posts"]:
        notes = [f"{post['chance']:.0%} to win"]
        notes += [f"room for {post['room']} more"] * (post["room"] is not None)
        notes += [f"{post['unfed']} would starve"] * bool(post["unfed"])
        notes += [f"{post['banned']} cannot fight"] * bool(post["banned"])
        yield f"  {post['id']:<13}{_goods(post['crew'])} ({', '.join(notes)})"
    yield "The odds leave out Journeys, rerolls and Runes."
    yield "Type undo to go back a step, or clear to start again."


def _fight(fight: types.Fight, view: types.View, reference: types.Reference) -> Iterator[str]:
    who = view["players"][fight["seat"]]["name"]
    if fight["enemy"]:
        yield f"{who} fights the {_card_line(reference, fight['enemy'])}"
        yield f"  Damage so far: {fight['damage']}."
    else:
        yield f"{who} hunts."
    shown = [
        f"{die['kind']} {die['face'] or '?'}{' (picked)' * die['picked']}" for die in fight["dice"]
    ]
    yield f"  Dice: {', '.join(shown)}."
    if (showing := fight["showing"]) and not fight["enemy"]:
        yield f"  As they lie, they bring {showing['damage']} Food."
    elif showing and not fight["struck"]:
        lost = counted(showing["losses"], "warrior")
        yield f"  As they lie, they deal {showing['damage']} damage, and {lost} will fall."
