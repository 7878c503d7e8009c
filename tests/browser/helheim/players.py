"""What a person at a table of Shadow of Helheim does besides playing."""

from playwright.sync_api import expect


def messages(player):
    return player.page.locator(".press-message p")


def open_channel(player, name):
    page = player.page
    if page.locator("#press").is_hidden():
        page.locator("#to-press").click()
    if page.locator(".press-channels").is_hidden():
        page.get_by_role("button", name="Channels").click()
    page.locator(".press-channel").filter(has=page.get_by_text(name, exact=True)).click()


def write(player, text, channel=None):
    if channel:
        open_channel(player, channel)
    player.page.get_by_label("Your message").fill(text)
    player.button("Send").click()
    expect(messages(player).last).to_have_text(text)


def use_game_master_panel(master, action):
    master.button("Game Master's desk").click()
    master.dialog.get_by_role("button", name=action).click()
