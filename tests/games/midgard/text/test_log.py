"""The log names whatever changes a number or an allowance."""

import re
from collections import Counter

import pytest

import meadhall
from meadhall.games.midgard.model.constants import GOODS
from tests.playing import logged

GAME = meadhall.load("midgard", players=4)


def holdings(state, seat):
    """A player's goods, at home and away."""
    crews = [post.crew for post in state.posts if post.seat == seat]
    held = Counter()
    for goods in [state.players[seat].goods, *crews]:
        held.update(dict(zip(GOODS, goods, strict=False)))
    return held


def add_to_ledger(ledger, event):
    """Add what one line says to each player's account."""
    data, text = event.data, event.text
    if "everyone takes 1 Blame" in text:
        for account in ledger:
            account["blame"] += 1
    if event.seat is None:
        return
    account = ledger[event.seat]
    account.update(data.get("gained", {}))
    account.subtract(data.get("paid", {}) | data.get("lost", {}))
    account["glory"] += data.get("glory", 0)
    for good, pattern in [
        ("favor", r"pays (1) Favor to reroll"),
        ("food", r"uses up (\d+) Food"),
        ("blame", r"sheds (1)"),
    ]:
        account[good] -= sum(map(int, re.findall(pattern, text)))
    if "rival" in data:
        ledger[data["rival"]]["blame"] += 1


@pytest.mark.parametrize("seed", range(4))
def test_the_log_accounts_for_every_good_and_for_the_final_scores(seed):
    ledger, scores = [Counter() for _ in range(4)], []
    for _, _, events, after in logged(GAME, seed):
        for event, _ in events:
            add_to_ledger(ledger, event)
            if found := re.search(r"ends with (-?\d+) Glory(.*)", event.text):
                assert sum(map(int, re.findall(r"[+-]\d+", found[2]))) == int(found[1])
                scores.append(int(found[1]))
        # The Market's swaps are told together, as its visitor leaves.
        if after.over or after.steps[-1].NAME != "swap":
            assert ledger == [holdings(after, seat) for seat in range(4)]
    assert len(scores) == 4
    assert f"with {max(scores)} Glory" in after.ending


def test_a_leader_is_named_wherever_its_power_changes_a_number():
    met = set()
    for seed in range(8):
        for _, _, events, _ in logged(GAME, seed):
            for event, then in events:
                if event.kind not in ("place", "strike", "goods") or then.round == 0:
                    continue
                leader = GAME.config.cards.leaders[then.players[event.seat].leader]
                if is_changed(event, then, leader.id):
                    assert f"through {leader.name}" in event.text
                    met.add(leader.id)
                else:
                    assert leader.name not in event.text
    assert met == {"dagrun", "gylfir", "svanhildr"}


def is_changed(event, then, leader):
    if event.kind == "place":
        name = next(e.name for e in GAME.config.cards.locations if e.id == event.data["location"])
        return (leader, name) in [("dagrun", "Sage's House"), ("gylfir", "Merchant Ship")]
    fight = then.fight
    if leader != "svanhildr" or fight is None or (event.kind == "goods" and fight.enemy >= 0):
        return False
    dice = zip(fight.kinds, fight.faces, strict=True)
    return any(
        GOODS[kind] == "sword" and GAME.config.cards.faces[face].damage for kind, face in dice
    )
