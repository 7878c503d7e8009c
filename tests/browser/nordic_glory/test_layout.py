"""The most crowded positions fit a phone and a desktop, and no text is cut off."""

import json

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.positions import lay_out
from meadhall.match.state import HUMAN
from tests.browser.player import DESKTOP, PHONE
from tests.browser.positions import reach
from tests.games.nordic_glory.samples import position_text

pytestmark = pytest.mark.slow

CARD_PROMPTS = {"answer", "may", "name", "pick-card", "pick-shield", "control"}


@pytest.fixture(scope="module")
def seid_and_varg():
    return meadhall.load("nordic-glory", decks=["seid", "varg"])


def crowded(decks):
    """Red holds the ten wordiest rituals, and both Jarls have every ability for every element."""
    game = meadhall.load("nordic-glory", decks=decks)
    cards = game.reference()["cards"]
    rituals = [card for card in cards.values() if card["kind"] in ("ritual", "troll")]
    wordiest = sorted(rituals, key=lambda card: len(card["text"]))[-10:]
    shields = [card for card in cards.values() if card["kind"] == "shield"]
    row = json.dumps([card["id"] for card in sorted(shields, key=lambda c: len(c["name"]))[-3:]])
    side = f"row1 = {row}\nelements = {{ blood = 3, sky = 3, sea = 3, stone = 3 }}"
    hand = json.dumps([card["id"] for card in wordiest])
    state = game.new()
    red, top = f"{side}\nhand = {hand}", 'phase = "rituals"'
    lay_out(state, position_text(red=red, blue=side, top=top))
    return state


@pytest.mark.parametrize("decks", [["thegn", "drang"], ["seid", "varg"]])
def test_no_text_of_a_card_or_a_jarl_is_cut_off(visit, decks):
    player = visit(**DESKTOP, automatic=False).sit(crowded(decks))

    expect(player.page.locator(".hand .card-text")).to_have_count(10)
    assert player.desktop_faults() == []


def test_no_name_of_a_shield_in_play_is_cut_off(visit):
    game = meadhall.load("nordic-glory")
    shields = [card for card in game.reference()["cards"].values() if card["kind"] == "shield"]
    # Wide letters can make a name longer than one that has more of them.
    longest = [card["id"] for card in sorted(shields, key=lambda card: len(card["name"]))[-18:]]
    rows = [f"row{n % 3 + 1} = {json.dumps(longest[n::6])}" for n in range(6)]
    state = game.new()
    lay_out(state, position_text(red="\n".join(rows[:3]), blue="\n".join(rows[3:])))

    player = visit(**DESKTOP, automatic=False).sit(state)

    expect(player.page.locator(".piece")).to_contain_text(["Harbour Guard"])
    assert player.desktop_faults() == []


def test_what_a_card_would_do_is_not_written_over_its_text(visit):
    state = meadhall.load("nordic-glory").new()
    row = 'row1 = ["wolf-feeder", "berserker", "sworn-sister"]'
    lay_out(state, position_text(f'{row}\nhand = ["battle-cry"]', row, 'phase = "rituals"'))
    page = visit(**DESKTOP, automatic=False).sit(state).page

    page.locator(".hand .card").hover()

    enlarged, outcome = page.locator("#board .preview"), page.get_by_role("tooltip")
    expect(enlarged).to_contain_text("Battle Cry")
    expect(outcome).to_contain_text("+3")
    card = enlarged.bounding_box()
    assert outcome.bounding_box()["y"] >= card["y"] + card["height"]


def test_what_a_phone_sums_up_opens_in_dialogs_that_fit(visit):
    player = visit(**PHONE, automatic=False).sit(crowded(["seid", "varg"]))
    assert player.phone_faults() == []

    for opener, words in [(".open-sheet", "Base attack"), ("[data-far] .jarl", "fury counter")]:
        player.page.locator(opener).tap()
        expect(player.dialog).to_contain_text(words)
        assert player.phone_faults() == []
        player.button("Close").tap()


def test_the_prompts_of_seid_and_varg_fit_a_phone(visit, seid_and_varg):
    found = {}

    def has_met_all(state):
        name = state.choice(state.waiting[0]).NAME
        if name in CARD_PROMPTS:
            found.setdefault(name, state.clone())
        return len(found) == len(CARD_PROMPTS)

    reach(seid_and_varg, has_met_all)
    player = visit(**PHONE, automatic=False)
    for name, state in found.items():
        player.sit(state, [HUMAN if seat in state.waiting else "random" for seat in (0, 1)])
        assert (player.asked, player.phone_faults()) == (name, [])
