"""The prompts that a game may never come to, each answered by keyboard and by mouse."""

import pytest
from playwright.sync_api import expect

from meadhall.match.match import HUMAN
from tests.browser.positions import reach

PROMPTS = [
    *["target", "protection", "luck", "battle-reroll", "predict", "fill", "troll-slot", "upkeep"],
    *["pick-shield", "pick-host", "destination", "column"],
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


@pytest.mark.parametrize("name", PROMPTS)
def test_each_option_can_be_chosen(visit, examples, name):
    state = examples[name]
    seat = state.waiting[0]
    player = visit().sit(state, [HUMAN if each == seat else "random" for each in (0, 1)])
    page, sent = player.page, set()
    glowing = page.locator("[data-legal]")

    def refuse(route):
        sent.add(route.request.post_data_json["key"])
        route.fulfill(status=422, json={"detail": "Held back, so that the prompt stays."})

    page.route("**/moves?*", refuse)
    for _ in range(glowing.count()):
        page.keyboard.press("n")
        player.press("Enter")
    assert sent == {state.key(seat, option) for option in state.options(seat)}

    page.unroute("**/moves?*")
    player.click(glowing.first)
    assert player.moves_made == 1


def test_each_target_shows_the_damage_that_it_would_take(visit, examples):
    state = examples["target"]
    seat = state.waiting[0]
    player = visit().sit(state, [HUMAN if each == seat else "random" for each in (0, 1)])

    view = state.view(seat)
    for piece in filter(None, view["sides"][1 - seat]["grid"][:3]):
        damage = max(0, view["battle"]["margin"] - piece["dr"])
        tag = player.page.locator(f"[data-at=enemy-{piece['slot']}] .outcome")
        expect(tag).to_contain_text(f"{damage} damage")
