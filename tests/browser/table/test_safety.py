"""A host's powers and a table for children, on phones."""

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.web.remote import PrivateTable, RemoteTable


def at(screen, table, *tokens):
    keys = f"#keys={','.join(tokens)}" if tokens else ""
    screen.page.goto(f"{table.server.url}/t/{table.id}{keys}")
    return screen.page


def test_the_host_mutes_and_then_removes_someone(new_screen, server):
    table, host, guest = RemoteTable(server), new_screen(PHONE), new_screen(PHONE)
    ada, bo = at(host, table, table.host_token, table.tokens[0]), at(guest, table, table.tokens[1])
    bo.get_by_label("Message").fill("You stink")
    guest.button("Send").click()
    expect(ada.locator("#remarks")).to_contain_text("You stink")

    host.menu("Mute or remove someone…")
    host.button("Mute").click()
    expect(host.button("Unmute")).to_be_visible()
    for page in (ada, bo):
        expect(page.locator("#remarks")).to_have_text("Bo (erased)")
    expect(bo.locator("#chat")).to_contain_text("The host has muted you.")
    expect(bo.locator("#say")).to_be_hidden()

    host.button("Remove…").click()
    expect(ada.get_by_text("The game ends with no winner.")).to_be_visible()
    host.button("Remove").click()
    expect(ada.locator("#detail")).to_have_text("The host removed a player, so nobody wins.")
    expect(ada.locator("#answers > div > *")).to_have_text(["Review", "Home"])
    expect(bo.locator("#offers")).to_have_text("The host has removed you from this table.")


def test_a_child_comes_in_by_name_and_finds_no_way_out(new_screen, server):
    table = PrivateTable(server, [{"name": "Ada"}, {}], {"child_safe": True}, validity="referee")
    child, stranger = new_screen(PHONE), new_screen(PHONE)
    page = at(child, table)
    page.locator("#door").get_by_label("Your name").fill("Sh1t")
    child.button("Take a seat").click()
    expect(page.locator("#toast")).to_contain_text("Please pick another.")
    page.locator("#door").get_by_label("Your name").fill("Bo")
    child.button("Take a seat").click()
    expect(page.locator("#hosting")).to_contain_text("You're in.")
    expect(page.locator("#invitation")).to_be_hidden()
    expect(at(stranger, table).locator("#door")).to_contain_text("This table is private")

    table.tokens[1] = page.evaluate("JSON.parse(localStorage['wordworm.tokens'])")[table.id][0]
    table.host(type="start")
    table.act(*table.play_to_a_word())
    expect(page.locator("#words b")).to_have_count(1)
    child.button("Table menu").click()
    keeping = page.locator("#menu section").last.locator(".row > *")
    expect(keeping).to_have_text(["Save the game record", "How to play"])
    with page.expect_download() as saved:
        child.button("Save the game record").click()
    assert "Bo" in saved.value.path().read_text()
    expect(page.locator("a[href^=http]")).to_have_count(0)

    table.host(type="remove", seat_id=2)
    expect(page.locator("#door h1")).to_have_text("The host has removed you from this table.")
    expect(page.locator("#game")).to_be_hidden()


def test_the_host_lets_a_child_in_on_another_device(new_screen, server):
    table = PrivateTable(server, options={"child_safe": True})
    host, child = new_screen(PHONE), new_screen(PHONE)
    ada = at(host, table, table.host_token, table.tokens[0])
    host.menu("Let in or remove someone…")
    host.button("Let in on another device…").click()
    host.button("Let in").click()
    link = ada.get_by_role("textbox", name="The link for").input_value()
    child.page.goto(link)
    expect(child.page.locator("#game")).to_be_visible()
