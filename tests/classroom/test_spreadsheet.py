import csv
import io

import pytest

from webapp.classroom.spreadsheet import Spreadsheet


def read_back(rows):
    text = b"".join(Spreadsheet("x", rows).as_csv()).decode("utf-16")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+49",
        "-1",
        "@x",
        "007",
        "1/2",
        "1.5",
        "1e5",
        "(3)",
        "€5",
        "#N/A",
        "\uff1d1",
        "Jan 2",
        "MÄRZ-3",
        "true",
        "Falsch",
    ],
)
def test_what_excel_would_convert_stays_text(text):
    assert read_back([[text]]) == [[f"'{text}"]]


@pytest.mark.parametrize(
    "text", ["Jan", "Marco 2", "Özlem", "遊戯", 'Ana "Ace"', "„Sangan“ angreifen", "“Sangan”", "a,=1+1"]
)
def test_other_text_is_left_as_it_is(text):
    assert read_back([[text, 1]]) == [[text, "1"]]


def test_tabs_and_line_breaks_cannot_start_a_new_cell():
    assert read_back([["\t=1", "a\r\n=2"]]) == [["'=1", "a =2"]]
