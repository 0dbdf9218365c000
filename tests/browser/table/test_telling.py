"""A table says all that it knows, and nothing untrue."""

from playwright.sync_api import expect

from tests.browser.helpers.line import Line
from tests.browser.helpers.rigging import apart, rig
from tests.browser.helpers.shortcuts import act, join
from wordworm.rules import Cell, Place, Validity, actions
from wordworm.tables.state import requests


def spell(screen, word):
    screen.settled()
    screen.type(word)
    return screen.confirm()


def toast(screen):
    return expect(screen.page.locator("#toast"))


def test_at_one_screen_a_dispute_and_a_refusal_go_to_whoever_made_them(screen, server):
    rig(screen, server, "Ada", "Bea", "Cy")
    spell(screen, "HLLS")
    screen.button("Dispute").click()
    assert screen.press("Worm 3 Cy").claim.disputer == 2
    screen.button("Appeal…").click()
    screen.press("Appeal")
    expect(screen.page.locator("#prompt")).to_be_focused()
    screen.button("Refuse it").click()
    screen.press("Worm 3 Cy")
    assert "3 voted no" in screen.page.request.get(f"{screen.api}/record").text()


def test_a_take_back_names_the_words_that_it_costs_and_who_has_yet_to_answer(new_screen, server):
    ada, bea, cy = apart(new_screen, server, "Ada", "Bea", "Cy", validity=Validity.REFEREE)
    spell(ada, "HELLS")
    spell(bea, "ON")
    ada.settled()
    ada.menu("Take back the last turn")
    lost = "That undoes HELLS (Ada) and ON (Bea)."
    expect(ada.page.get_by_role("dialog")).to_contain_text(lost)
    ada.press("Take it back")
    expect(bea.page.locator("#offers")).to_contain_text(f"{lost} Waiting for Bea and Cy.")
    bea.press("Agree")
    expect(ada.page.locator("#offers")).to_contain_text("Waiting for Cy.")
    cy.press("Draw a tile")
    toast(ada).to_have_text("Ada asked to take back a turn. Play went on, so that has lapsed.")


def test_an_offer_to_stop_never_vanishes_without_a_word(new_screen, server):
    ada, bea = apart(new_screen, server, validity=Validity.REFEREE)
    act(ada, 0, actions.Stop(agree=True))
    bea.press("Play on")
    toast(ada).to_have_text("Bea chose to play on.")
    act(ada, 0, actions.Stop(agree=True))
    spell(ada, "HE")
    toast(bea).to_have_text("Play went on, so the offer to stop has lapsed.")


def test_a_worm_that_a_rivals_swap_carried_off_is_accounted_for(screen, server):
    rig(screen, server, validity=Validity.REFEREE)
    spell(screen, "HE")
    screen.preview_swap(actions.Swap(Place(0, 0), Place(1, 0)))
    spell(screen, "ON")
    expect(screen.page.locator("#recap")).to_have_text(
        "Bea swapped and scored 2 for ON. Worm 1 rode along."
    )


def test_an_opponents_claim_is_announced_once(new_screen, server):
    ada, bea = apart(new_screen, server)
    spell(ada, "HELLS")
    expect(bea.page.locator("#announcements")).to_contain_text("Is it a word?")
    assert bea.page.locator("#announcements").text_content().count("Ada spelled HELLS") == 1


def test_the_waiting_room_tells_of_leavers_freed_seats_and_starting_short(new_screen, server):
    host, guest = new_screen(), new_screen()
    host.sit(server.url, "Ada", {})
    expect(host.page.locator("#lobby")).to_be_visible()
    link = host.page.url
    join(guest, link, "Bea")
    guest.page.goto("about:blank")
    expect(host.page.locator("#seats li").last).to_contain_text("has left")
    guest.page.goto(link)
    expect(host.page.locator("#seats li").last).not_to_contain_text("has left")
    host.button("Free").last.click()
    expect(guest.page.locator("#lobby-news")).to_contain_text("The host has freed your seat.")

    guest.page.get_by_label("Your name").fill("Be")
    host.button("Start with 1 player").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("A seat is still open.")
    assert host.view()["phase"] is None
    host.button("Start").click()
    toast(guest).to_have_text("The game started before you had a seat, so you are watching.")
    guest.page.reload()
    expect(guest.page.get_by_text("You are watching")).to_be_visible()
    expect(host.page.locator("#watching")).to_be_hidden()


def test_a_move_on_its_way_outlives_a_pause_but_not_the_end_of_its_turn(new_screen, server):
    ada, bea = apart(new_screen, server, validity=Validity.REFEREE, options={"turn_seconds": 300})

    def play_late(screen, word, meanwhile):
        line = Line(screen)
        screen.page.reload()
        screen.press("Draw a tile")
        screen.type(word)
        let_go = line.held_back(screen.page.locator("#play").click)
        meanwhile()
        let_go()

    play_late(ada, "HELLS", lambda: act(bea, 1, requests.Pause()))
    expect(ada.page.locator(".score").first).to_have_text("5")

    def take_back():
        act(ada, 0, requests.TakeBack())
        act(bea, 1, requests.Respond(agree=True))

    play_late(bea, "ON", take_back)
    toast(bea).to_have_text("The game moved on before your move arrived, so it was not played.")
    assert bea.settled().scores == (0, 0)


def test_a_remark_on_a_slow_line_is_sent_once_and_typing_is_kept(new_screen, server):
    ada, bea = apart(new_screen, server)
    field = ada.page.get_by_label("Message")
    field.fill("hello")
    remark = ada.held_back("**/chat", ada.button("Send").click)
    ada.button("Send").click()
    field.fill("and another th")
    remark.continue_()
    expect(bea.page.locator("#remarks p")).to_have_text(["Ada hello"])
    expect(field).to_have_value("and another th")
    ada.page.route("**/chat", lambda request: request.abort())
    ada.button("Send").click()
    toast(ada).to_contain_text("can't be reached")
    expect(field).to_have_value("and another th")


def test_a_pause_made_during_a_claim_stays_in_sight(screen, server):
    rig(screen, server, options={"answer_seconds": 300})
    spell(screen, "HE")
    screen.after(lambda: screen.menu("Pause the clock"))
    screen.press("Accept")
    expect(screen.page.locator("#clock")).to_have_text("Paused")
    screen.press("Restart it")
    expect(screen.page.locator("#clock")).to_be_hidden()


def test_the_appeal_dialog_closes_when_its_claim_is_gone(screen, server):
    rig(screen, server)
    spell(screen, "HLLS")
    screen.press("Dispute")
    screen.button("Appeal…").click()
    expect(screen.page.get_by_role("dialog")).to_be_visible()
    act(screen, 0, actions.Withdraw(1))
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


def test_a_rematch_says_that_it_goes_back_to_the_first_target(screen, server):
    rig(screen, server, "Ada", target=40)
    act(screen, 0, requests.ChangeTarget(2))
    screen.settled()
    screen.tap(Cell(0, 1, 2), Cell(0, 0, 1))
    screen.confirm()
    expect(screen.page.locator("#detail")).to_contain_text("A rematch is to 40.")


def test_new_table_points_at_a_wrong_field_and_ignores_one_not_chosen(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new")
    other, folded = page.get_by_label("Points in another target"), page.locator("details").first
    other.fill("1000")
    page.get_by_role("radio", name="50 about").first.check()
    other.click()
    expect(page.get_by_role("radio", name="Another target")).to_be_checked()
    page.get_by_role("radio", name="50 about").first.check()
    folded.locator("summary").click()
    head_start = page.get_by_label("Player 2", exact=True)
    head_start.fill("60")
    folded.locator("summary").click()
    screen.button("Start the game").click()
    expect(head_start).to_be_focused()
    head_start.fill("6")
    screen.button("Start the game").click()
    game = screen.settled()
    assert (game.rules.target, sorted(game.scores)) == (50, [0, 6])


def test_firefox_tries_no_socket_until_the_server_answers_again(new_screen, server):
    screen, sockets, probes = new_screen(user_agent="Gecko/20100101 Firefox/140.0"), [], []
    screen.page.route_web_socket(
        "**/socket", lambda ws: sockets.append(ws) or ws.connect_to_server()
    )
    rig(screen, server)
    screen.page.route(
        "**/healthz", lambda probe: probes.append(len(sockets)) or probe.abort(), times=2
    )
    sockets[0].close()
    expect(screen.page.locator("#offline")).to_contain_text("You are offline.")
    expect(screen.page.locator("#offline")).to_be_empty()
    assert (probes, len(sockets)) == ([1, 1], 2)
