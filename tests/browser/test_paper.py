import re
from io import BytesIO

from pypdf import PdfReader

from tests.support.browsing import assert_accessible
from tests.support.teaching import sign_up_in_browser
from webapp.engine import RULES
from webapp.quiz.bundled import bundled_sets

PAPERS = ("A4", "Letter")
# Marks the end of each question without taking up room.
MARK_ENDS = """tasks => tasks.forEach(task => {
  const mark = task.appendChild(document.createElement("div"));
  mark.textContent = "THE-END";
  mark.style.cssText = "font-size: 4px; margin-top: -6px; height: 6px";
})"""


def printed(page, paper):
    return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]


def test_no_question_is_split_across_pages(open_page, own_server):
    page, count = open_page(server=own_server), len(bundled_sets()["judges-exam"].quiz.questions)
    sign_up_in_browser(page, own_server)
    for sheet in ("worksheet", "key"):
        page.goto(f"/teach/sets/judges-exam/{sheet}")
        assert "Sandbox" in page.locator("body").inner_text()
        page.locator(".task").evaluate_all(MARK_ENDS)
        for paper in PAPERS:
            pages = printed(page, paper)
            begun = [len(re.findall(r"Question\s\d+", text)) for text in pages]
            assert begun == [text.count("THE-END") for text in pages]
            # The introduction and its board may take the first page.
            assert (sum(begun), all(begun[1:]), len(pages) > 1) == (count, True, True)
            assert "Sandbox" not in pages[0]


def test_the_judges_card_is_one_page(desktop):
    for rules in RULES:
        desktop.goto(f"/rule/card?rules={rules}&lang=de")  # the longer language
        assert [len(printed(desktop, paper)) for paper in PAPERS] == [1, 1]
    assert_accessible(desktop)
