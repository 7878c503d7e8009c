"""The replay viewer, and opening a downloaded record."""

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.games import game_ids
from meadhall.lab.report.data import build_report
from meadhall.lab.report.page import as_html
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.match.history import log_for
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.browser.friends import stored_log


def play(store, game_id, moves):
    """A table at which the first seat has made some moves against bots, and its tokens."""
    game = meadhall.load(game_id)
    match = Match.resume(game.new(), [HUMAN] + ["random"] * (game.seats - 1), [], 1)
    for _ in range(moves):
        if prompt := match.prompt(0):
            match.answer(0, prompt["id"], prompt["options"][0]["key"])
    return store.create(match)


def resign(player):
    player.from_menu("Resign")
    player.button("Resign").click()
    expect(player.dialog).to_contain_text("Defeat")


def open_replay(player, control):
    control.click()
    player.page.wait_for_url("**/tables/*?replay*")
    player.wait()


def lines(player):
    return player.page.locator("#log :is(h3, p)")


def board_text(player):
    """All of the board's text but Jack's buttons for a move, which a replay does not offer."""
    return player.page.locator("#board").evaluate(
        """(board) => {
            const copy = board.cloneNode(true);
            for (const row of copy.querySelectorAll(".shortcuts-row")) row.remove();
            return copy.textContent;
        }"""
    )


def test_a_replay_is_stepped_scrubbed_and_linked_to(visit, store):
    player = visit().go_to(*play(store, "jack", 6))
    whole, board = player.log, board_text(player)
    player.button("Menu").click()
    open_replay(player, player.button("Replay"))
    assert (player.log, board_text(player)) == (whole, board)
    expect(player.page.get_by_label("View").locator("option")).to_have_text(["Jack", "A spectator"])

    player.click(player.button("Previous move"))
    assert player.log == whole[:-1]
    player.page.get_by_role("slider").fill("9")
    so_far = [line.text for line in log_for(player.table.history, 0)[:9] if line.text]
    expect(lines(player)).to_have_text(so_far)

    player.button("Link to this move").click()
    assert player.follow(player.dialog.get_by_role("textbox").input_value()).log == so_far


@pytest.mark.slow
def test_another_seats_view_opens_only_once_the_game_is_over(visit, store):
    player = visit().go_to(*play(store, "nordic-glory", 8))
    table = player.page.url
    player.follow(f"{table}?replay=9999&seat=1").press("End")
    expect(player.notice).to_contain_text("closed until the game ends")
    assert player.log == stored_log(player, 0)

    resign(player.follow(table))
    player.follow(f"{table}?replay=9999&seat=1")
    assert player.log == stored_log(player, 1) != stored_log(player, 0)

    player.page.get_by_label("View").select_option("Everything")
    moves = player.table.history
    everything = [line.text for move in moves for line in move.events if not line.is_redacted()]
    expect(lines(player)).to_have_text([text for text in everything if text])


@pytest.mark.slow
@pytest.mark.parametrize("game_id", game_ids())
def test_every_board_plays_a_replay_from_its_first_event(visit, store, game_id):
    player = visit().go_to(*play(store, game_id, 8))
    resign(player)
    open_replay(player, player.dialog.get_by_role("button", name="Replay"))
    player.page.get_by_label("View").select_option("spectator")
    player.press("Tab")
    player.press("Home")
    expect(player.page.get_by_role("slider")).to_have_value("1")

    player.button("Play").click()

    expect(lines(player)).to_have_text(stored_log(player, None))
    expect(player.button("Play")).to_be_visible()
    expect(player.notice).to_be_empty()


@pytest.mark.slow
@pytest.mark.parametrize("is_over", [True, False])
def test_a_downloaded_record_is_opened_from_the_lobby(visit, store, is_over):
    player, reader = visit().go_to(*play(store, "jack", 6)), visit()
    if is_over:
        resign(player)
        player.button("See the table").click()
    with player.page.expect_download() as download:
        player.from_menu("Download the record")

    reader.page.goto("/")
    with reader.page.expect_file_chooser() as chooser:
        reader.button("Open a downloaded record").click()
    chooser.value.set_files(download.value.path())
    reader.wait()
    reader.press("End")

    expect(lines(reader)).to_have_text(player.log)
    expect(reader.prompt).to_contain_text("Replay" if is_over else "only what Jack saw")


@pytest.mark.slow
def test_a_lab_reports_link_opens_the_game_at_the_cards_play(visit, monkeypatch, tmp_path):
    monkeypatch.setattr("meadhall.lab.report.page._plots", lambda *_: [])
    study = Simulation(Lineup.of(meadhall.load("jack"), ["random"], 0))
    run = Run(study, 1, tally=study.batch(range(1)).tally)
    report, reader = build_report(run, "", {}), visit(private=True)
    reader.page.goto("/")
    records, server = study.records(run.tally, report), reader.page.url
    (file := tmp_path / "lab.html").write_text(
        as_html(report, "", "turns", records, server), "utf-8"
    )

    reader.page.goto(file.as_uri())
    link = reader.page.locator("a[data-card]:not([data-turn=''])").first
    card = link.get_attribute("data-card")
    link.click()
    expect(reader.page.locator("#log .strong").first).to_contain_text(card)
    reader.page.goto(reader.page.get_by_text("Watch it on the board").get_attribute("href"))
    reader.wait()

    expect(lines(reader).last).to_contain_text(card)
    reader.page.goto(f"{server}#record=damaged")
    expect(reader.notice).to_contain_text("That link is damaged")


@pytest.mark.slow
def test_a_file_that_is_no_record_is_refused_in_words(visit):
    reader = visit()
    reader.page.goto("/")
    for content, reason in [(b"[]", "record"), (bytes(5_000_001), "too large")]:
        file = {"name": "notes.json", "mimeType": "application/json", "buffer": content}
        reader.page.locator("#record").set_input_files(file)
        expect(reader.notice).to_contain_text(reason)
