"""A class of 30 at one address, within the default limits, on a day when much goes wrong."""

import csv
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.meets import PROJECTOR, TABLET, Meet, Member, paste
from tests.forked_server import ForkedServer
from tests.meets.test_results import standings_from
from tests.server import wait_for

LIST = "Week 5 spellings:\n1. because\n2. friend\n3. Island\n4. tea\n5. ten\n"
WORDS = ["BECAUSE", "FRIEND", "ISLAND", "TEA", "TEN"]
OTHERS = """
    Dev Elif Finn Grace Hugo Imani Jun Kofi Lena Mateo Noor Oscar Priya Quinn Rosa Sam Tariq Uma
    Viktor Wen Ximena Yusuf Zoë Aoife Björn Chloé
"""
LATECOMER, LEAVER = "Dara", "Sam"
TO_THE_END = 99


class Lesson:
    def __init__(self, meet, teacher, pupils):
        self.meet, self.teacher = meet, teacher
        self.pupils = {pupil.name: pupil for pupil in pupils}
        self.played = []

    @property
    def tables(self):
        return [table["id"] for table in self.meet.get()["tables"]]

    def start(self, number):
        self.teacher.button(f"Start round {number}").click()
        expect(self.teacher.page.locator("#round-title")).to_have_text(f"Round {number}")
        for pupil in self.pupils.values():
            pupil.reaches_table()

    def play(self, turns, tables=None):
        """Until everyone there has had so many turns."""
        for table in tables or self.tables:
            game = self.meet.record(table).game
            while not game.finished and game.round <= turns:
                if pupil := self.pupils.get(game.players[min(game.waiting_for)].name):
                    pupil.move()
                else:
                    self.meet.act(table, game)
                game = self.meet.record(table).game

    def end(self, how):
        self.teacher.button("End the round…").click()
        self.teacher.agree(how)
        wait_for(lambda: self.meet.get()["round"]["state"] != "playing", "the order")

    def over(self):
        expect(self.teacher.page.locator("#round-news")).to_have_text("Every table has finished.")
        self.played += self.tables


def assert_same(rows, expected):
    """Each row begins with a rank, a name, and the points and their three tie-breaks."""
    shown = [(int(rank), name, *map(float, figures[:4])) for rank, name, *figures in rows]
    assert [row[0] for row in shown] == [row[0] for row in expected]
    assert sorted(shown) == [pytest.approx(row, abs=0.006) for row in expected]


def test_a_class_of_thirty(new_screen, tmp_path):
    with ForkedServer(tmp_path) as server:
        teacher, turned_away = Member(new_screen()), []

        def device(kind):
            member = Member(new_screen(kind), meet)
            member.page.on("response", lambda got: got.status == 429 and turned_away.append(got))
            return member

        teacher.page.goto(f"{server.url}/meets")
        paste(teacher.page.get_by_label("Words", exact=True), LIST)
        expect(teacher.page.locator(".read-words li")).to_have_text(WORDS)
        teacher.button("Get the code").click()
        meet = Meet.hosted_at(server, teacher)
        wall = meet.project(device(PROJECTOR)).page
        code = wall.locator("#code").inner_text()
        ada = device(TABLET).join_by_code(code.lower(), "Ada")
        ben = device(TABLET).join_by_link("Ben")
        cy = device(PHONE).join_by_code(code, "Cy")
        meet.enter(*OTHERS.split())
        expect(wall.locator("#slide > li")).to_have_count(29)
        lesson = Lesson(meet, teacher, [ada, ben, cy])

        # An odd number, and a latecomer. One table reaches the target, and the rest are called in.
        lesson.start(1)
        meet.enter(LATECOMER)
        late = teacher.page.locator("#entrants li", has_text=LATECOMER)
        expect(late).to_contain_text("no table yet")
        on_screen = {pupil.table for pupil in lesson.pupils.values()}
        lesson.play(0)
        lesson.play(TO_THE_END, [min(set(lesson.tables) - on_screen)])
        lesson.end("Play the last turns")
        lesson.play(TO_THE_END)
        lesson.over()

        # Ben wanders off to the hunts. Cy's tablet is lost, and then the server is killed.
        ben.page.get_by_role("link", name="Word hunts and standings").click()
        ben.page.get_by_role("link", name="Hunt this week's words").click()
        ben.page.wait_for_url("**/hunts")
        lesson.start(2)
        lesson.play(0, [cy.table])
        teacher.choose("Cy", "Let in on another device…")
        teacher.agree("Let in")
        expect(cy.page.locator("#shut-out")).to_contain_text("no longer has your place")
        cy.page.close()
        lesson.pupils["Cy"] = device(TABLET).join_by_code(code, "Cy")
        lesson.pupils["Cy"].reaches_table()
        expect(teacher.page.locator("dialog[open]")).to_have_count(0)
        server.kill()
        expect(teacher.page.locator("#offline")).to_contain_text("Trying again")
        server.start()
        for screen in (teacher, *lesson.pupils.values()):
            expect(screen.page.locator("#offline")).to_be_empty()
        lesson.play(1)
        lesson.end("Stop at once")
        lesson.over()

        # Ada reloads between rounds, and Sam goes home in the middle of a game.
        ada.page.reload()
        lesson.start(3)
        lesson.play(1, {ada.table, meet.entrant(LEAVER)["table"], *lesson.tables[:5]})
        meet.post("/me", meet.tokens[LEAVER], away=True)
        lesson.end("Stop at once")
        lesson.over()

        records = [meet.record(table) for table in lesson.played]
        assert {record.game.rules.own_words for record in records} == {tuple(WORDS)}
        expected = standings_from(records)
        games = Counter(player.name for record in records for player in record.game.players)
        assert (games.pop(LATECOMER), list(games.values())) == (2, [3] * 29)
        assert_same(teacher.rows("#standings"), expected)
        sheet = teacher.download("Download the standings").decode("utf-8-sig")
        _, *rows = csv.reader(sheet.splitlines())
        assert_same([(rank, name, *figures) for name, rank, *figures in rows], expected)
        names = [row[0] for row in rows]
        expect(wall.locator("#slide[data-subject=standings] .name")).to_have_text(names)
        ada.page.get_by_role("link", name="Word hunts and standings").click()
        expect(ada.page.locator("#standings [aria-current] th")).to_have_text("Ada")
        assert_same(ada.rows("#standings"), expected)
        assert turned_away == []
