"""A view as text, for the terminal and for screen readers."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.games.helheim.model.constants import GOODS, UNITS
from meadhall.games.helheim.text import labels
from meadhall.games.helheim.views import types


def render_text(view: types.View, reference: types.Reference) -> str:
    """Render a view as plain text."""
    sections = {
        "Powers": _powers(view),
        "Territories that are held or have armies in sight": _territories(view, reference),
        "Seas": _zones(view, reference),
        "Neutrals sell": _exports(view, reference),
        "Agreements": (agreement["text"] for agreement in view["agreements"]),
        "Offers": (f"No. {offer['number']}: {offer['text']}" for offer in view["offers"]),
        "Convoys": (
            f"{' to '.join(c['parties'])}: {', '.join(c['zones'])}" for c in view["convoys"]
        ),
        "Intel Cards": (
            f"No. {c['number']}, round {c['round']}: {c['text']}" for c in view["cards"]
        ),
        "Ĉiaro's secrets": _plot(view),
        "Corrections": iter(view["corrections"]),
        "Your draft": _draft(view["draft"]),
    }
    lines = [view["status"]]
    for heading, entries in sections.items():
        if listed := [f"  {entry}" for entry in entries]:
            lines += ["", f"{heading}:", *listed]
    return "\n".join([*lines, "", "The map and most numbers are stand-ins."])


def _goods(named: dict[str, int]) -> str:
    return labels.goods([named[good] for good in GOODS])


def _units(named: Mapping[str, Any]) -> str:
    return labels.units([named.get(kind, 0) for kind in UNITS])


def _names(view: types.View, seats: list[int]) -> str:
    return ", ".join(view["powers"][seat]["name"] for seat in seats)


def _powers(view: types.View) -> Iterator[str]:
    for seat in view["initiative"]:
        power = view["powers"][seat]
        notes = [f"{power['territories']} territories"] + ["Merchant Power"] * power["merchant"]
        notes += [f"at war with {_names(view, power['hostile'])}"] * bool(power["hostile"])
        yield f"{power['name']}: {'; '.join(notes + ['ready'] * bool(power['ready']))}"
        if own := power["private"]:
            yield f"  Has {_goods(own['stock'])}. Collects {_goods(own['income'])}."
            ledger = sum(line["change"] for line in own["ledger"])
            prestige = f" Prestige {sum(own['prestige'].values())}." if own["prestige"] else ""
            stability = f"Stability {own['stability']} ({ledger:+} due)"
            yield f"  Feeds {own['upkeep']}. {stability}.{prestige}"


def _fleet(view: types.View, ships: list[types.Ship] | None) -> list[str]:
    return [
        f"{_names(view, [ship['seat']])}'s {'damaged ' * bool(ship['damaged'])}{ship['kind']}"
        + (
            f" with {_units(ship['cargo'])}"
            if ship["cargo"] and any(ship["cargo"].values())
            else ""
        )
        for ship in ships or []
    ]


def _territories(view: types.View, reference: types.Reference) -> Iterator[str]:
    for land in view["territories"]:
        if land["controller"] is None and not land["armies"]:
            continue
        facts = reference["territories"][land["id"]]
        notes = ["neutral" if land["controller"] is None else _names(view, [land["controller"]])]
        notes += [land["walls"]] * (land["walls"] != "open") + ["Port"] * land["port"]
        notes += ["out of sight"] * (land["armies"] is None)
        notes += [
            f"{_names(view, [stack['seat']])} has {_units(stack)}" for stack in land["armies"] or []
        ]
        notes += [f"{ship} in Port" for ship in _fleet(view, land["docked"])]
        coast = f", coast {facts['coast']}" if facts["coast"] else ""
        site = f"by {' '.join(facts['borders'])}{coast}"
        yield f"{land['id']} {facts['name']} ({site}): {'; '.join(notes)}"


def _zones(view: types.View, reference: types.Reference) -> Iterator[str]:
    for zone in view["zones"]:
        notes = _fleet(view, zone["ships"]) + ["out of sight"] * (zone["ships"] is None)
        notes += [] if zone["holder"] is None else [f"held by {_names(view, [zone['holder']])}"]
        notes += [f"blockaded by {_names(view, zone['blockaders'])}"] * bool(zone["blockaders"])
        name = reference["zones"][zone["id"]]["name"]
        yield f"{zone['id']} {name}: {'; '.join(notes) or 'empty'}"


def _exports(view: types.View, reference: types.Reference) -> Iterator[str]:
    for good in GOODS:
        sellers = [
            reference["nations"][n]["name"] for n, sold in view["exports"].items() if sold == good
        ]
        if sellers:
            yield f"{good.capitalize()}: {', '.join(sellers)}"


def _plot(view: types.View) -> Iterator[str]:
    if plot := view["plot"]:
        mark = "" if plot["mark"] is None else f"; mark {_names(view, [plot['mark']])}"
        yield f"Agenda {plot['agenda']}; stage {plot['stage']}{mark}."
        yield "War from round {war_round}; {target} territories by round {last_round}.".format(
            **plot
        )


def _draft(draft: types.Draft | None) -> Iterator[str]:
    if draft is None:
        return
    for order in draft["orders"]:
        yield order["text"] + (f" ({order['warning']})" if order["warning"] else "")
    points = (
        "" if draft["action_points"] is None else f"{draft['action_points']} Action Points, and "
    )
    yield f"Left: {points}{_goods(draft['stock'])}."
    if draft["shortfall"]:
        yield f"You are {draft['shortfall']} Food short."
