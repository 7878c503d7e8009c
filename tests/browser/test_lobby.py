"""The lobby: creating a table, and the list of games."""

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.games import game_ids
from meadhall.kernel.rule_options import OneOf, PerSeat, Switch
from tests.browser.player import PHONE


def unusual(option):
    match option:
        case Switch():
            return not option.default
        case OneOf():
            return next(value for value in option.choices if value != option.default)
        case PerSeat():
            return list(reversed(option.default))


@pytest.mark.slow
@pytest.mark.parametrize("game_id", game_ids())
def test_the_form_sets_the_seat_and_every_option(visit, game_id):
    game = meadhall.load(game_id)
    options = {option.name: unusual(option) for option in game.offered}

    player = visit(**PHONE).start(game_id, "random", seat=1, **options)

    assert player.overflow()[0] == 0
    match = player.table.match
    first, second, *others = match.players[: game.players]
    assert (second, {first, *others}) == ("human", {"random"})
    assert (match.state.game.id, match.state.game.options) == (game_id, options)
    expect(player.prompt).to_contain_text(f"{game.seat_name(match.state, 1)}, your choice")


def test_a_larger_game_seats_any_mix_of_people_and_bots(visit):
    player = visit()
    player.choose_in_lobby("midgard")
    player.page.get_by_label("4 players").check()
    player.page.locator("#new-game").get_by_text("Champions of Midgard").click()
    seats = player.page.locator("[name=seat]")
    for seat, choice in [(1, "invite"), (2, "random"), (3, "human"), (2, "You")]:
        seats.nth(seat).select_option(choice)
    player.page.get_by_label("Your name").fill("Ada")
    player.page.get_by_label("Time for a move").select_option("3 days")
    player.page.get_by_label("When it runs out").select_option("They lose on time")

    player.button("Start the game").click()
    player.page.wait_for_url("**/tables/*")

    table = player.table
    assert [table.player(seat) for seat in range(4)] == ["random", "invite", "human", "human"]
    assert table.seating.sitters[2].name == "Ada"
    assert (table.clock.deadline.seconds, table.clock.deadline.then) == (3 * 86_400, "resign")


@pytest.mark.slow
def test_two_clicks_start_a_game_with_bots_and_the_automatic_game_master(visit):
    player = visit()
    player.page.goto("/")

    player.page.locator("#new-game").get_by_text("Shadow of Helheim").click()
    player.button("Start the game").click()

    expect(player.prompt).to_contain_text("Aldermark, your choice")
    assert player.table.match.players == ["human"] + ["heuristic"] * 7


@pytest.mark.slow
def test_a_game_master_invites_ten_nations_to_play_by_a_schedule(visit):
    player = visit()
    player.choose_in_lobby("helheim", "random")
    player.page.get_by_label("Game Master").select_option("You")
    player.page.get_by_label("10 players").check()
    player.button("Invite friends in place of the bots").click()
    player.page.get_by_label("Deadlines").select_option("schedule:correspondence")

    player.button("Start the game").click()

    expect(player.page.get_by_label("Invitation to")).to_have_count(10)
    expect(player.dialog).to_contain_text("2 days for Diplomacy")
    table = player.table
    assert [table.player(seat) for seat in range(11)] == ["invite"] * 10 + ["human"]
    assert table.clock.schedule == "correspondence"


@pytest.mark.slow
def test_a_rule_with_several_readings_is_sent_as_one_value(visit):
    option = OneOf("seat", "Tide", "How far.", "low", {"low": "Low", "high": "High"})
    player = visit()
    player.describe_games(options=[option.describe()])
    player.choose_in_lobby(game_ids()[0])
    player.page.get_by_text("Rule options").click()
    player.page.get_by_label("Tide").select_option("High")

    with player.page.expect_request("**/api/tables?*") as request:
        player.button("Start the game").click()

    assert request.value.post_data_json["options"] == {"seat": "high"}
    expect(player.notice).to_contain_text('"seat"')


@pytest.mark.slow
def test_the_lobby_and_the_rules_fit_a_phone(visit):
    player = visit(**PHONE)
    player.page.goto("/")
    expect(player.button("Start the game")).to_be_in_viewport()
    assert player.overflow()[0] == 0
    player.page.locator("[name=seat]").last.select_option("invite")
    name = player.page.get_by_label("Your name")
    name.evaluate("field => { field.scrollIntoView({block: 'end'}); }")
    field, bar = name.bounding_box(), player.page.locator(".start").bounding_box()
    assert field["y"] + field["height"] <= bar["y"]

    for game_id in game_ids():
        player.page.goto(f"/rules/{game_id}")
        assert player.overflow()[0] == 0
