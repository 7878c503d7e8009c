"""Several seats, or several tabs, in one browser, through steps that hide who is awaited."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_with_bots
from tests.browser.helheim.conftest import HelheimPlayer
from tests.games.helheim.scenario import A, G, X, diplomacy

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("is_one_person", [True, False], ids=["from the lobby", "by invitation"])
def test_the_screen_is_passed_on_in_every_step_of_a_round(visit, store, is_one_person):
    player, state = visit(), diplomacy().state
    if is_one_person:
        player.sit(state, ["human" if seat in (A, G) else "caretaker" for seat in range(X + 1)])
    else:
        _, guest = seat_with_bots(store, state, {A: player, G: visit()})
        name = f"meadhall.table.{player.table.id}"
        token = guest.page.evaluate("name => JSON.parse(localStorage[name]).tokens.at(-1)", name)
        own = player.page.evaluate("name => JSON.parse(localStorage[name]).tokens[0]", name)
        guest.page.goto("/")
        player.go_to(player.table.id, [own, token])
    claim = player.dialog.get_by_role("button", name=re.compile("^I am "))
    for _ in (A, G):
        claim.click()
        player.key("ready").click()

    # With no ships and enough Food, the page says Ready by itself in Convoys and Supply.
    for step, name in [("convoys", "Aldermark"), ("supply", "Galdovia")]:
        expect(player.dialog).to_contain_text(f"{step}. All secrets are hidden until {name}")
        claim.click()

    expect(player.status).to_have_text("Round 1: mobilization")


def test_a_claim_counts_although_a_push_is_being_shown(visit):
    seats = ["human" if seat in (A, G) else "caretaker" for seat in range(X + 1)]
    player, held = visit().sit(diplomacy().until("convoys").state, seats), []
    page, table = player.page, player.table.id
    token = page.evaluate(f"JSON.parse(localStorage['meadhall.table.{table}']).tokens[0]")
    # After each push, the page asks for its seats' tables to find out who is awaited.
    page.route(f"**/api/tables/{table}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/api/tables/{table}"):
        headers = {"Authorization": f"Bearer {token}"}
        page.request.post(f"/api/tables/{table}/chat", data={"text": "Hail!"}, headers=headers)

    player.button("I am Aldermark").click()
    held[0].continue_()

    expect(player.dialog).to_contain_text("Pass to Galdovia")


def test_a_second_tab_does_not_complain_of_a_move_that_nobody_made(visit, store):
    (ada,) = seat_with_bots(store, diplomacy().state, {A: visit()})
    tab = HelheimPlayer(ada.page.context.new_page(), store).follow(ada.page.url)
    held = []
    tab.page.route("**/moves*", lambda route: held.append(route), times=1)

    with tab.page.expect_request("**/moves*"):
        ada.key("ready").click()
    expect(ada.status).to_have_text("Round 1: mobilization")
    held[0].continue_()

    expect(tab.status).to_have_text("Round 1: mobilization")
    expect(tab.notice).to_be_empty()
