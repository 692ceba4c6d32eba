import gzip
import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.support.card_lists import YAML_YUGI, offering, write_cdb, write_json
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.texts import CardText
from webapp.cli import main
from webapp.store import cards, open_database

WHOLE = json.dumps(YAML_YUGI).encode()
KNIGHT = (10, "Tin Knight", 3, 0x21, 1000, -2, 4, 0x1, 0x10)


@pytest.fixture
def run(tmp_path):
    return lambda *arguments: CliRunner().invoke(
        main, [*map(str, arguments), "--data", str(tmp_path / "data")]
    )


@pytest.fixture
def stored(tmp_path):
    def read():
        with closing(open_database(tmp_path / "data", None)) as db:
            return cards.listed(db)

    return read


@pytest.mark.parametrize(
    "content", [WHOLE, gzip.compress(WHOLE), b"\xef\xbb\xbf" + WHOLE], ids=["plain", "gzip", "bom"]
)
def test_yaml_yugi_is_read_with_its_frames_and_numbers(run, stored, tmp_path, content):
    (tmp_path / "list").write_bytes(content)
    assert "Cards in the list: 8." in run("cards", "import", tmp_path / "list").output
    link, unknown, xyz, *_, trap, _ = stored()
    assert link == ListedCard(
        "Q:T Tiny Paladin",
        "Q:T Winzige Paladinin",
        "link",
        "Warrior",
        "DARK",
        1600,
        None,
        2,
        (1000,),
        text=CardText("Some card text"),
    )
    assert (unknown.frame, unknown.atk, unknown.def_) == ("effect", None, 600)
    assert (xyz.en, xyz.de, xyz.frame, xyz.level, xyz.def_) == ("Clockwork <X> Heron", None, "xyz", 4, 0)
    assert (trap.frame, trap.type) == ("trap", "Normal")


def test_a_cdb_file_joins_artworks_and_leaves_other_games_out(run, stored, tmp_path):
    rows = [
        KNIGHT,
        (11, *KNIGHT[1:]),
        (12, "Tin Knight", 0x200, 0x21, 9, 9, 9, 0x1, 0x10),
        (20, "Wire Imp", 0x100, 0x4000021, 500, 0b101000, 2, 0x1000000, 0x20),
        (30, "Swing Sage", 1, 0x1000021, 0, 0, 0x08080003, 0x2, 0x8),
        (40, "Quick Gust", 2, 0x10002, 0, 0, 0, 0, 0),
    ]
    assert "another game: 1." in run("cards", "import", write_cdb(tmp_path / "a b?.cdb", rows)).output
    assert stored() == [
        ListedCard("Tin Knight", None, "effect", "Warrior", "LIGHT", 1000, None, 4, (10, 11)),
        ListedCard("Wire Imp", None, "link", "Cyberse", "DARK", 500, None, 2, (20,)),
        ListedCard("Swing Sage", None, "pendulum", "Spellcaster", "WIND", 0, 0, 3, (30,)),
        ListedCard("Quick Gust", None, "spell", "Quick-Play", passwords=(40,)),
    ]


def test_later_files_override_and_translations_add_names(run, stored, tmp_path):
    german = write_cdb(tmp_path / "de.cdb", [(10, "Zinnritter"), (99, "Niemand")])
    errata = write_cdb(tmp_path / "new.cdb", [(10, "Tin Paladin", 3, 0x21, 1200, *KNIGHT[5:])])
    run("cards", "import", german, write_cdb(tmp_path / "en.cdb", [KNIGHT]))
    assert "“Tin Knight” to “Tin Paladin”" in run("cards", "import", "--language", "en", errata).output
    assert [(card.en, card.de, card.atk) for card in stored()] == [("Tin Paladin", "Zinnritter", 1200)]
    run("cards", "import", "--replace", write_json(tmp_path / "cards.json"))
    assert len(stored()) == len(YAML_YUGI)


def test_a_whole_german_file_is_told_by_its_names(run, stored, tmp_path):
    rows = [(10, "Zinnritter", *KNIGHT[2:]), (50, "Dunkler Magier", *KNIGHT[2:])]
    run("cards", "import", write_cdb(tmp_path / "a.cdb", [KNIGHT]), write_cdb(tmp_path / "b.cdb", rows))
    assert stored()[0][:2] == ("Tin Knight", "Zinnritter")


@pytest.mark.parametrize(
    "content",
    [
        WHOLE[:-40],
        gzip.compress(WHOLE)[:-6],
        b"",
        b"[]",
        b"{}",
        b"[1]",
        b'[{"name": 1}]',
        b"\xff\xfe",
        b"SQLite format 3\0junk",
    ],
    ids=range(9),
)
def test_a_damaged_file_changes_nothing(run, stored, tmp_path, content):
    run("cards", "import", write_cdb(tmp_path / "old.cdb", [KNIGHT]))
    (tmp_path / "bad").write_bytes(content)
    result = run("cards", "import", "--replace", write_json(tmp_path / "good.json"), tmp_path / "bad")
    assert result.exit_code == 1
    assert "bad is damaged or incomplete" in result.output
    assert [card.en for card in stored()] == ["Tin Knight"]


def test_fetch_downloads_and_a_backup_keeps_the_list(run, stored, tmp_path):
    with offering(gzip.compress(WHOLE)) as url:
        assert "Downloading" in run("cards", "fetch", "--url", url).output
    fetched = stored()
    run("backup", tmp_path / "saved")
    run("cards", "import", "--replace", write_cdb(tmp_path / "other.cdb", [KNIGHT]))
    run("restore", "--replace", tmp_path / "saved")
    assert (len(fetched), stored()) == (len(YAML_YUGI), fetched)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [({"missing": 9}, "broke off"), ({"status": 404}, "Not Found"), ({"missing": 10**9}, "500 MB at most")],
)
def test_a_failed_download_says_why(run, stored, fault, reason):
    with offering(WHOLE, **fault) as url:
        result = run("cards", "fetch", "--url", url)
    assert (result.exit_code, reason in result.output, stored()) == (1, True, [])
