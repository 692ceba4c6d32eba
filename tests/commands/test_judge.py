import json
import subprocess
import sys

from click.testing import CliRunner

from tests.support.scenarios import CASES, LEGAL_CASES
from tests.support.servers import ROOT
from webapp.cli import main


def judged(*arguments, stdin=None):
    result = CliRunner().invoke(main, ["judge", *arguments], input=stdin, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_judges_a_file_of_cases_in_order():
    path = ROOT / "tests/cases/simulator.jsonl"
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    status, verdicts = judged(str(path))
    assert status == 0
    for case, verdict in zip(cases, verdicts, strict=True):
        assert verdict.items() >= {"id": case["id"], **case["expect"]}.items()


def test_a_bad_line_is_reported_and_the_run_goes_on():
    illegal = next(case for case in CASES if case["expect"].get("error"))
    good = json.dumps(LEGAL_CASES[0])
    lines = ["\ufeff" + good, "", "{oops", json.dumps(illegal), "x" * 200_000, good]
    status, verdicts = judged(stdin="\r\n".join(lines).encode())
    assert status == 1
    assert [verdict.get("error", "")[:7] for verdict in verdicts] == ["", "line 3:", "line 4:", "line 5:", ""]
    assert verdicts[2].keys() == {"id", "error"}
    assert verdicts[2]["id"] == illegal["id"]
    assert "larger than 64 kB" in verdicts[3]["error"]


def test_a_missing_file_is_named():
    result = CliRunner().invoke(main, ["judge", "nowhere.jsonl"])
    assert result.exit_code == 2
    assert "nowhere.jsonl" in result.output


def test_answers_each_line_of_a_pipe_before_the_next_is_sent():
    command = [sys.executable, "-m", "webapp", "judge"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as judge:
        print(json.dumps(LEGAL_CASES[0]), file=judge.stdin, flush=True)
        assert json.loads(judge.stdout.readline())["id"] == LEGAL_CASES[0]["id"]
