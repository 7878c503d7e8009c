"""Answers, abilities, names and dice, each from a position of the pack of card ideas."""

import pytest
from playwright.sync_api import expect

from meadhall.match.state import HUMAN
from tests.browser.player import PHONE
from tests.games.nordic_glory.cards.idea_pack import laid_out

pytestmark = pytest.mark.slow


def asked_to_answer(held):
    hands = f'hand = ["{held}"]', 'hand = ["idea-43"]'
    return laid_out(*hands, top='first = "blue"', moves=["play:idea-43"])


def test_a_window_waits_and_reads_the_same_with_or_without_an_answer(visit):
    player, panels = visit(automatic=False), []
    for held in ("idea-45", "idea-32"):
        player.sit(asked_to_answer(held))
        words = player.prompt.locator(".prompt-text, .prompt-hint, .prompt-actions")
        panels.append((player.asked, player.moves_made, words.all_text_contents()))
        expect(player.page.get_by_role("group", name="To answer")).to_contain_text("Idea 43")
    player.click(player.spot("hand:idea-32"))

    assert panels[0] == panels[1]
    assert panels[0][:2] == ("answer", 0)
    assert "Red answers with Idea 32." in player.log


def test_abilities_are_used_on_a_phone_from_a_shield_and_from_valhalla(visit):
    red = 'row1 = ["wolf", "idea-92"]\nvalhalla = ["idea-100"]\nhand = ["idea-43", "idea-45"]'
    player = visit(**PHONE).sit(laid_out(red, top='phase = "movement"'))
    for spot in ("use:r1c2", "card:idea-100"):
        player.spot(spot).tap()
        player.dialog.get_by_role("button", name="Use").tap()
        player.wait()

    assert {"Red uses Idea 92.", "Red uses Idea 100."} <= set(player.log)
    assert player.overflow()[0] == 0


def test_a_card_is_named_from_a_search_box(visit):
    player = visit().sit(laid_out('hand = ["idea-44"]', moves=["play:idea-44"]))
    player.spot("search").click()
    player.page.keyboard.type("lower TOTAL")
    player.click(player.dialog.locator(".card"))

    assert "Red chooses Idea 26 for Idea 44." in player.log


def test_a_packs_own_rune_is_chosen_and_a_die_is_picked(visit):
    player = visit(automatic=False).sit(
        laid_out('hand = ["idea-78"]', moves=["play:idea-78", "done", "done"])
    )
    player.click(player.spot("name:fury"))
    expect(player.page.locator(".rune")).to_contain_text("Fury (set by a card)")

    state = laid_out('hand = ["idea-76"]', moves=["play:idea-76", "done", "done"])
    while not state.waiting or state.choice(state.waiting[0]).NAME != "pick-die":
        if state.chance is None:
            state.play(state.waiting[0], "done")
        else:
            state.resolve(1)
    player.sit(state, (HUMAN, HUMAN))
    player.button("I am Red").click()
    player.click(player.spot("die:1").first)

    assert "Idea 76 leaves Red's dice showing 6, 1 and 1." in player.log
