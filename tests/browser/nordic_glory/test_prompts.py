"""The prompts that a game may never come to, each answered by keyboard and by mouse."""

import pytest
from playwright.sync_api import expect

from meadhall.match.state import HUMAN
from meadhall.tables.transaction import TableTransaction
from tests.browser.positions import reach
from tests.tables.driving import save

PROMPTS = [
    *["target", "protection", "luck", "battle-reroll", "predict", "fill", "troll-slot", "upkeep"],
    *["pick-shield", "pick-host", "destination", "column", "burn"],
    *["pick-card hand", "pick-card looking", "pick-card valhalla"],
]


@pytest.fixture(scope="module")
def examples(game):
    found = {}

    def has_met_all(state):
        seat = state.waiting[0]
        name = state.choice(seat).NAME
        if name == "pick-card":
            name += f" {state.view(seat)['asking']['zone']}"
        if name in PROMPTS and name not in found:
            found[name] = state.clone()
        return len(found) == len(PROMPTS)

    reach(game, has_met_all)
    return found


def against_a_bot(seat):
    return [HUMAN if each == seat else "random" for each in (0, 1)]


def keys_sent(player):
    """Click one thing that glows and press them all. Each key is held back from the server."""
    sent = []

    def refuse(route):
        sent.append(route.request.post_data_json["key"])
        route.fulfill(status=422, json={"detail": "Held back."})

    player.page.route("**/moves?*", refuse)
    player.click(player.page.locator("[data-legal]").first)
    for _ in range(player.page.locator("[data-legal]").count()):
        player.page.keyboard.press("n")
        player.press("Enter")
    player.page.unroute("**/moves?*")
    return sent[0], set(sent[1:])


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1])
def test_each_option_can_be_chosen(visit, store, examples, opening, seat):
    states = {name: state for name, state in examples.items() if seat in state.waiting}
    player = visit(automatic=False).sit(opening, against_a_bot(seat))

    for name, state in states.items():
        # A page that reconnects is brought up to date, which is quicker than loading it.
        table = player.table
        table.match.state = state
        table.match.progress.prompts[seat] += 1
        save(store, table, TableTransaction.notify_all)
        offered = {state.key(seat, option) for option in state.options(seat)}
        player.page.evaluate("dispatchEvent(new Event('online'))")
        expect(player.prompt.get_by_role("heading")).to_have_text(table.match.prompt(seat)["text"])
        expect(player.prompt.locator("button")).to_have_count(len(offered))

        clicked, pressed = keys_sent(player)
        assert (clicked in offered, pressed) == (True, offered), name

    player.answer_by_clicking()
    assert player.moves_made == 1


@pytest.mark.slow
def test_each_target_shows_the_damage_that_it_would_take(visit, examples):
    state = examples["target"]
    seat = state.waiting[0]
    player = visit(automatic=False).sit(state, against_a_bot(seat))

    view = state.view(seat)
    for piece in filter(None, view["sides"][1 - seat]["grid"][:3]):
        damage = max(0, view["battle"]["margin"] - piece["dr"])
        tag = player.page.locator(f"[data-at=enemy-{piece['slot']}] .outcome")
        expect(tag).to_contain_text(f"{damage} damage")
