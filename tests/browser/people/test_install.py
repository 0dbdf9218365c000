"""Installing, the offline page, and notices from the switch to the screen."""

import json
from io import BytesIO

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE, find_chromium
from tests.forked_server import ForkedServer
from tests.made_up_language import CODE, NAME, made_up
from tests.notices.push_service import PushService
from tests.people.device import Device, game_of
from tests.server import wait_for

# A real subscription would be made with the browser's maker. This one is of the test's service.
SUBSCRIBING = """{
    const bytes = (text) => Uint8Array.fromBase64(text, { alphabet: "base64url" }).buffer;
    const current = () => {
        const made = JSON.parse(localStorage.getItem("made"));
        return made && {
            endpoint: made.endpoint,
            options: { applicationServerKey: bytes(made.key) },
            getKey: (name) => bytes(made[name]),
            unsubscribe: async () => localStorage.removeItem("made"),
        };
    };
    PushManager.prototype.getSubscription = async () => current();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.setItem("made", JSON.stringify(await newSubscription(applicationServerKey)));
        return current();
    };
}"""
ON_SCREEN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, silent }) => ({ title, body, silent }))"""
OFFER = """async () => {
    const container = document.createElement("div");
    await (await import("/static/js/install/offer.js")).offerNotices(container);
    document.querySelector("h1").after(container);
    return container.textContent;
}"""
KEPT = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
KEPT_PAGE = "caches.match('/offline', { ignoreVary: true }).then((page) => page?.text() ?? '')"
WORKER_READY = "navigator.serviceWorker.ready.then(() => {})"


@pytest.fixture(scope="module")
def program():
    """Only the whole browser installs sites and shows notices."""
    return find_chromium()


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def sender(tmp_path_factory, service):
    with ForkedServer(tmp_path_factory.mktemp("sender"), "--push-service", service.url) as server:
        yield server


def signed_in(screen, device):
    cookie = {"name": "wordworm", "value": device.http.cookies["wordworm"], "url": device.url}
    screen.page.context.add_cookies([cookie])
    return screen.page


def is_sound(page):
    sideways = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return Axe().run(page).response["violations"] == [] and not sideways


def test_it_installs_keeps_only_the_offline_page_and_recovers(new_screen, sender):
    page = new_screen(PHONE, color_scheme="dark").page
    page.goto(sender.url)
    page.evaluate(WORKER_READY)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest["errors"] == []
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in json.loads(manifest["data"])["icons"]:
        size = Image.open(BytesIO(sender.http.get(icon["src"]).content)).size
        assert "{}x{}".format(*size) == icon["sizes"]

    through_worker = []
    page.on("response", lambda got: got.from_service_worker and through_worker.append(got.url))
    page.goto(f"{sender.url}/games", wait_until="networkidle")
    assert through_worker == [page.url]
    assert all("offline" in url for url in page.evaluate(KEPT))
    assert page.goto(f"{sender.url}/t/nothing").status == 404

    sender.stop()
    page.goto(f"{sender.url}/rules#scoring")
    expect(page.get_by_role("heading")).to_have_text("Word Worm can't be reached")
    expect(page.locator("body")).to_have_css("background-color", "rgb(33, 26, 18)")
    assert is_sound(page)
    sender.start()
    page.locator("#hive .tile").first.wait_for()
    assert page.url == f"{sender.url}/rules#scoring"


def test_the_offline_page_follows_the_switch(new_screen, polyglot):
    screen = new_screen(PHONE)
    page = screen.page
    page.goto(f"{polyglot.url}/privacy")
    page.evaluate(WORKER_READY)
    screen.button("Language of this site").click()
    screen.button(NAME).click()
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    wait_for(lambda: made_up("Offline") in page.evaluate(KEPT_PAGE), "the page in the new language")


def test_notices_are_turned_on_shown_once_renewed_and_turned_off(new_screen, sender, service):
    ada, bo, inboxes = Device(sender, "Ada"), Device(sender, "Bo"), []
    screen = new_screen(PHONE, permissions=["notifications"])
    page = signed_in(screen, bo)

    def new_subscription(key):
        inboxes.append(service.new_inbox(key))
        return inboxes[-1].subscription

    def endpoint():
        page.wait_for_timeout(10)  # The page may be waiting for this thread.
        return bo.get("/api/me/notices")["endpoint"]

    page.context.expose_function("newSubscription", new_subscription)
    page.context.add_init_script(SUBSCRIBING)
    page.goto(f"{sender.url}/me")
    state = page.locator("#notices-state")
    expect(state).to_have_text("Notices are off for you here.")
    page.evaluate(OFFER)
    assert is_sound(page)
    screen.button("Tell me when it is my turn").click()
    expect(page.locator("#toast")).to_have_text("Notices are on.")
    assert (page.evaluate(OFFER), endpoint()) == ("", inboxes[0].endpoint)

    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.wait_for_timeout(10) or registrations, "the worker")

    def arrive(notice, *, silent):
        data = json.dumps({name: value for name, value in notice.items() if name != "headers"})
        to = {"origin": sender.url, "registrationId": registrations[0]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", {**to, "data": data})
        shown = [{"title": "Your turn, Bo", "body": notice["body"], "silent": silent}]
        wait_for(lambda: page.evaluate(ON_SCREEN) == shown, "the one notice", 20)

    table = game_of(ada, bo)
    table.play(1)
    notice = inboxes[0].wait_for(1)
    arrive(notice, silent=False)
    arrive(notice, silent=True)
    arrive({**notice, "id": "a later turn"}, silent=False)

    # The browser ends the subscription, and the next page makes another.
    page.evaluate("localStorage.removeItem('made')")
    page.goto(sender.url + notice["link"])
    assert page.url == f"{sender.url}/t/{table.id}"
    wait_for(lambda: page.evaluate(ON_SCREEN) == [], "the notice to go")
    wait_for(lambda: endpoint() != inboxes[0].endpoint, "a new subscription")

    page.goto(f"{sender.url}/me")
    screen.button("Turn notices off").click()
    expect(state).to_have_text("Notices are off for you here.")
    assert (endpoint(), page.evaluate("localStorage.made"), page.evaluate(OFFER)) == (
        None,
        None,
        "",
    )
    screen.button("Turn notices on").click()
    expect(state).to_have_text("Notices are on for you here.")
    assert endpoint() == inboxes[2].endpoint
    assert screen.logged == []


def test_where_notices_cannot_work_the_page_says_why_and_offers_nothing(new_screen, sender):
    ada = Device(sender, "Ada")
    for pretence, why in {
        "Object.defineProperty(window, 'isSecureContext', { value: false });"
        "delete Navigator.prototype.serviceWorker": "only over HTTPS",
        "delete window.PushManager; navigator.standalone = false": "Add to Home Screen",
        "Object.defineProperty(Notification, 'permission', { value: 'denied' })": "are blocked",
    }.items():
        page = signed_in(new_screen(PHONE), ada)
        page.add_init_script(pretence)
        page.goto(f"{sender.url}/me")
        expect(page.locator("#notices-state")).to_contain_text(why)
        expect(page.locator("#notices-switch")).to_be_hidden()
        assert page.evaluate(OFFER) == ""
