"""Play from several browsers: invitations, chat, votes and replacing a player."""

import re

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.clock import Deadline
from tests.browser.friends import let_time_pass, seat_friends, stored_log
from tests.browser.player import PHONE
from tests.browser.positions import asks, reach

MARKUP = "<img src=x><b>Bo</b>"


@pytest.fixture(scope="module")
def opening():
    """Red draws first, which cannot be undone, and then Blue."""
    game = meadhall.load("nordic-glory")
    return reach(game, lambda state: asks("draw")(state) and state.view(0)["first"] == 0)


@pytest.fixture
def friends(visit, store, opening):
    return seat_friends(store, opening, [visit(), visit()])


def seat_of(player, seat):
    return player.page.locator(f"#roster [data-seat='{seat}']")


def say(player, text):
    player.page.get_by_label("Say something").press_sequentially(f"{text}\n")


@pytest.mark.slow
def test_a_friend_is_invited_and_they_play_and_chat(visit):
    host, guest = visit(automatic=False), visit(automatic=False, **PHONE)
    requested = []
    guest.page.route(
        "**/api/**", lambda route: (requested.append(route.request.url), route.fallback())
    )
    host.choose_in_lobby("valhalla", "invite")
    host.page.get_by_label("Your name").fill("Ada")
    host.button("Start the game").click()
    link = host.page.get_by_label("Invitation to").input_value()
    host.button("Done").click()

    guest.page.goto(link)
    expect(guest.dialog).to_contain_text("Ada")
    assert host.table.player(1) == "invite"
    guest.page.get_by_label("Your name").fill(MARKUP)
    guest.button("Take the seat").click()

    expect(seat_of(host, 1)).to_contain_text(f"{MARKUP}here")
    expect(host.banners).to_be_empty()
    guest.wait()
    secret = link.partition("#join=")[2]
    assert [url for url in [*requested, guest.page.url] if secret in url] == []

    mover, other = [(host, guest), (guest, host)][host.table.match.state.waiting[0]]
    mover.answer()
    expect(other.page.locator("#log :is(h3, p)")).to_have_text(stored_log(other, None))
    expect(other.announced).to_contain_text(stored_log(other, None)[-1])

    say(host, f"now {MARKUP}")
    expect(guest.page.locator(".chat-message")).to_have_text(f"Ada now {MARKUP}")
    expect(guest.announced).to_contain_text("Ada says: now")
    assert guest.overflow()[0] == 0


@pytest.mark.slow
def test_an_invitation_works_once_and_its_maker_is_warned_off(visit):
    host, guest = visit().start("valhalla", "invite"), visit()
    lost = host.page.get_by_label("Invitation to").input_value()
    host.page.get_by_role("button", name="New link").click()
    expect(host.page.get_by_label("Invitation to")).not_to_have_value(lost)
    link = host.page.get_by_label("Invitation to").input_value()
    host.page.goto(link)
    expect(host.dialog).to_contain_text("You sit at this table already")
    host.button("Back to my seat").click()

    guest.page.goto(lost)
    guest.button("Take the seat").click()
    fault = guest.dialog.get_by_role("alert").filter(has_text="has been used")
    expect(fault).to_be_visible()
    guest.page.goto(link)
    expect(fault).to_have_count(0)
    guest.button("Take the seat").click()
    expect(seat_of(guest, 1)).to_contain_text("You")

    guest.page.goto("/")
    expect(seat_of(guest.follow(link), 1)).to_contain_text("You")
    expect(guest.dialog).to_have_count(0)
    expect(visit().follow(link).notice).to_contain_text("every seat is taken")


@pytest.mark.slow
def test_a_seat_is_renamed_and_carried_to_a_phone(visit, store, opening):
    [ada], phone = seat_friends(store, opening, [visit()]), visit(**PHONE)
    ada.button("Players").click()
    ada.button("Change name: Red").click()
    ada.page.get_by_role("textbox", name="Your name").fill("Ada II")
    ada.button("Save").click()
    ada.button("Use another device: Red").click()
    expect(ada.page.get_by_alt_text("QR code")).to_be_visible()

    phone.page.goto(ada.page.get_by_label("Keep it to yourself").input_value())
    phone.button("Use the key").click()
    expect(seat_of(phone, 0)).to_contain_text("Ada II")
    phone.answer()

    expect(ada.prompt).to_contain_text("Bo to choose")


@pytest.mark.slow
def test_a_phone_counts_the_remarks_that_are_out_of_sight(visit, store, opening):
    ada, bo = seat_friends(store, opening, [visit(), visit(**PHONE)])
    say(ada, "Hello")
    bo.button("Chat 1 unread").tap()

    expect(bo.page.locator(".chat-message")).to_be_in_viewport()
    expect(bo.page.locator("#to-chat")).to_have_text("Chat")


@pytest.mark.slow
def test_a_spectator_follows_without_secrets_or_a_voice(visit, friends):
    ada, bo = friends
    ada.button("Players").click()
    watcher = visit().follow(ada.page.get_by_label("Link for spectators").input_value())
    ada.button("Done").click()
    expect(bo.page.locator("#watching")).to_have_text("1 watching")

    ada.answer()
    say(bo, "Hello")

    expect(watcher.page.locator(".chat-message")).to_have_text("Bo Hello")
    expect(watcher.page.locator("#log :is(h3, p)")).to_have_text(stored_log(watcher, None))
    assert watcher.log != ada.log
    expect(watcher.prompt).to_contain_text("Watching")
    expect(watcher.page.get_by_label("Say something")).to_be_hidden()


@pytest.mark.slow
def test_a_move_is_taken_back_only_if_the_other_agrees(visit, store, opening):
    # Going back plays the history again, so this table needs all of it.
    friends = seat_friends(store, opening.game.new(), [visit(), visit()])
    [seat] = friends[0].table.match.state.waiting
    mover, other = friends[seat], friends[1 - seat]
    mover.answer()
    mover.page.locator("#undo").click(force=True)
    mover.button("Ask to take back my move").click()
    expect(other.announced).to_contain_text("asks to take back “")
    expect(other.banners).to_contain_text("draws a shield”.")
    other.button("Refuse").click()
    expect(mover.notice).to_contain_text("not agreed")
    assert mover.moves_made == 1

    mover.from_menu("Ask to take back my move")
    other.button("Agree").click()

    expect(mover.prompt).to_have_attribute("data-kind", "draw")
    expect(other.page.locator("#log :is(h3, p)")).to_have_text(stored_log(other, 1 - seat))
    expect(other.banners).to_be_empty()
    assert mover.moves_made == 0


@pytest.mark.slow
def test_a_request_to_take_back_leaves_a_phone_its_whole_board(visit, store):
    game = meadhall.load("nordic-glory")
    friends = seat_friends(store, game.new(), [visit(**PHONE), visit(**PHONE)])
    [seat] = friends[0].table.match.state.waiting
    first, second = friends[seat], friends[1 - seat]
    first.answer("draw:ritual")
    second.answer("draw:ritual")

    first.from_menu("Ask to take back my move")

    expect(second.banners.get_by_role("button")).to_have_text(["Details", "Agree", "Refuse"])
    assert second.phone_faults() == []


@pytest.mark.slow
def test_a_resignation_leads_to_a_rematch_for_both(friends):
    ada, bo = friends
    finished = ada.page.url
    ada.from_menu("Resign")
    ada.button("Resign").click()
    expect(bo.dialog).to_contain_text("Victory")

    ada.dialog.get_by_role("button", name="Rematch").click()
    expect(ada.banners).to_contain_text("Bo (Blue) has not arrived yet")
    bo.dialog.get_by_role("button", name="Accept the rematch").click()

    expect(seat_of(ada, 1)).to_contain_text("here")
    expect(bo.page).to_have_url(ada.page.url)
    assert ada.page.url != finished


@pytest.mark.slow
def test_the_clock_counts_down_by_the_servers_time(visit, store, opening):
    ada = visit(private=True)
    ada.page.clock.install(time=0)
    seat_friends(store, opening, [ada], Deadline(seconds=3599, then="move"))

    clock = ada.page.get_by_role("timer", name="Your time")
    expect(clock).to_have_text(re.compile(r"^5\d:\d\d$"))
    expect(clock).not_to_have_text(clock.text_content())


@pytest.mark.slow
def test_a_seat_that_runs_out_of_time_is_minded_until_its_player_takes_it_back(
    visit, store, opening
):
    [ada] = seat_friends(store, opening, [visit()], Deadline(seconds=600, then="bot"))

    let_time_pass(store, ada.table, 600)

    expect(ada.banners).to_contain_text("a bot is playing Red")
    ada.button("Take my seat back").click()

    expect(ada.page.locator("#log")).to_contain_text("Red is back")


@pytest.mark.slow
def test_somebody_who_has_left_is_minded_by_a_bot_and_can_be_claimed_against(visit, store, opening):
    ada, bo = seat_friends(store, opening, [visit(), visit()], patience=1)
    expect(seat_of(bo, 0)).to_contain_text("here")
    expect(bo.banners).to_be_empty()
    ada.page.goto("/")
    expect(seat_of(bo, 0)).to_contain_text("away")

    bo.button("Replace").click()
    bo.button("Replace: Red").click()
    expect(bo.page.get_by_role("option", name="Somebody new")).to_have_count(0)
    bo.page.get_by_label("Give the seat to").select_option("random")
    bo.button("Give the seat").click()

    expect(bo.prompt).to_contain_text("Bo, your choice")
    ada.page.reload()
    expect(ada.page.locator(".tables em")).to_have_text("Return")

    bo.button("Claim the win").click()
    bo.dialog.get_by_role("button", name="Claim the win").click()
    expect(bo.dialog).to_contain_text("Victory")
    ada.page.reload()
    expect(ada.page.locator("#your-games")).to_contain_text("Defeat. Ada stayed away")


@pytest.mark.slow
def test_removing_a_game_in_the_lobby_gives_up_the_seat_or_else_keeps_the_key(friends):
    ada, bo = friends
    ada.page.goto("/")
    ada.page.route("**/leave", lambda route: route.abort("connectionreset"), times=1)
    ada.page.get_by_role("button", name="Remove the game").click()
    remove = ada.dialog.get_by_role("button", name="Remove")

    remove.click()
    expect(ada.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    remove.click()

    expect(ada.page.locator("#your-games")).to_contain_text("None yet")
    expect(bo.prompt).to_contain_text("Bo, your choice")


@pytest.mark.slow
def test_a_seat_is_passed_on_to_somebody_new(visit, store, opening):
    [ada], cy = seat_friends(store, opening, [visit()]), visit()
    ada.button("Players").click()
    ada.button("Give up the seat: Red").click()
    ada.page.get_by_label("Give the seat to").select_option("invite")
    ada.button("Give the seat").click()
    expect(ada.prompt).to_contain_text("Watching")

    cy.page.goto(ada.page.get_by_label("Invitation to").input_value())
    cy.button("Take the seat").click()

    expect(cy.prompt).to_contain_text("Red, your choice")


@pytest.mark.slow
def test_the_lobby_puts_first_the_tables_where_it_is_your_move(visit, store, opening):
    ada = visit()
    seat_friends(store, opening, [ada])
    ada.answer()
    seat_friends(store, opening, [ada], Deadline(seconds=3 * 86_400, then="move"))
    ada.page.goto("/")

    expect(ada.page.locator(".tables em")).to_have_text([re.compile("Your move. d"), "Waiting"])
    expect(ada.page).to_have_title("(1) Meadhall")


@pytest.mark.slow
def test_a_game_that_is_removed_in_another_tab_stays_removed(friends):
    ada, _ = friends
    lobby = ada.page.context.new_page()
    lobby.goto("/")
    lobby.get_by_role("button", name="Remove the game").click()
    lobby.get_by_role("button", name="Remove", exact=True).click()
    expect(lobby.locator("#your-games")).to_contain_text("None yet")
    expect(ada.notice).to_contain_text("no longer played from this browser")

    lobby.reload()

    expect(lobby.locator("#your-games")).to_contain_text("None yet")


@pytest.mark.slow
def test_whoever_has_agreed_can_end_a_vote_that_the_others_have_left(visit, store):
    players = seat_friends(
        store, meadhall.load("midgard", players=3).new(), [visit(), visit(), visit()]
    )
    [seat] = players[0].table.match.state.waiting
    asker, voter = players[seat], players[seat - 1]
    asker.answer()
    asker.from_menu("Ask to take back my move")
    expect(voter.button("Agree")).to_be_visible()
    voter.page.context.set_offline(True)
    voter.button("Agree").click()
    expect(voter.notice).to_contain_text("cannot be reached")
    voter.page.context.set_offline(False)
    expect(voter.notice).to_be_empty()
    voter.button("Agree").click()

    voter.button("Refuse after all").click()

    expect(voter.banners).to_be_empty()
    assert voter.table.seating.proposal is None
