"""Two players and a Game Master, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_with_bots
from tests.browser.helheim.players import messages, write
from tests.games.helheim.scenario import A, I, X, diplomacy


def record_pushes(player):
    """Everything that is pushed to a browser, whether or not the page shows it."""
    heard = []
    player.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    return heard


def expect_all_to_see(people, text):
    for person in people:
        expect(person.page.locator("#log")).to_contain_text(text)


@pytest.mark.slow
def test_a_pact_is_made_broken_and_fought_over_and_each_sees_only_their_share(visit, store):
    """§6, §7 and §12. Istrel holds Brisvale, next to Aldermark."""
    state = diplomacy().give(I, "b1").army(I, "b1", 1).state
    people = ada, bo, gm, watcher = [visit(private=True) for _ in range(4)]
    heard = {person: record_pushes(person) for person in people}
    seat_with_bots(store, state, {A: ada, I: bo, X: gm}, "correspondence")
    watcher.follow(ada.page.url)

    def who_knows(secret):
        return [person for person in people if any(secret in each for each in heard[person])]

    write(ada, "Let us keep the peace.", "Bo (Istrel)")
    bo.button("Press 1 unread").click()
    expect(messages(bo)).to_have_text(["Let us keep the peace."])
    ada.press("Escape")

    ada.pick("propose nap", "partner istrel", "rounds 3", "send")
    bo.pick("accept 1")
    expect_all_to_see(people, "Signed: the non-aggression pact")
    assert who_knows("keep the peace") == who_knows("Aldermark proposes") == [ada, bo]

    for person in (ada, bo, gm):
        person.ready()
    expect(ada.page.locator("#status")).to_have_text("Round 1: mobilization")
    ada.wait()
    ada.visit("a1", "b1")
    expect(ada.dialog).to_contain_text("an Act of War against Istrel")
    ada.go_ahead()
    ada.ready()
    for person in (bo, gm):
        person.pick("Orders")
        expect(person.page.locator("#prompt")).to_contain_text("your choice")
    assert who_knows("March 2 Infantry from Aldermark to Brisvale") == [ada]

    for person in (bo, gm):
        person.ready()
    expect_all_to_see(people, "between Aldermark and Istrel is broken by Aldermark")
    expect_all_to_see(people, "Round 2")
    assert who_knows("The battle in Brisvale") == people
    assert who_knows("Volley 1") == [ada, bo, gm]
    assert who_knows("Aldermark's Stability goes") == [ada]
