import json

import pytest

from webapp.ui.actions import Action, BadAction, Drop, Inputs, Select, read_action
from webapp.ui.board.menus import Button


class SaveNote(Action):
    text: str
    fields: Inputs


def read(sent):
    return read_action({"action": sent if isinstance(sent, str) else json.dumps(sent)}, Drop | SaveNote)


def test_an_action_is_read_by_its_name():
    sent = {"do": "drop", "from": "tray", "card": "Battle Ox", "zone": "defender", "slot": 2}
    assert read(sent) == Drop("Battle Ox", "defender", "tray", 2)


def test_a_forms_inputs_become_attributes_and_its_lists_stay():
    inputs = {"text": [r" \u0000 is typed "], "ticks": ["a", "b"], "do": ["drop"]}
    assert read({"do": "save_note", "fields": inputs}) == SaveNote(r"\u0000 is typed", inputs)


def test_a_button_sends_what_is_read_back():
    action = Select("Shift", "effect")
    assert read_action({"action": json.dumps(Button("", action).data)}, Select) == action


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "[]",
        '{"do":"drop","x":' + "[" * 30_000,
        {"do": "select", "card": "a1"},
        {"do": "drop", "card": "a1"},
        {"do": "drop", "card": "a1", "zone": "moon"},
        {"do": "drop", "card": "a1", "zone": "extra", "slot": True},
        {"do": "save_note", "fields": {"text": "no list"}},
        *({"do": "save_note", "fields": {"text": [text]}} for text in ("\0", "\\\0", "\ud800", "x" * 70_000)),
    ],
    ids=range(12),
)
def test_what_no_page_sends_is_refused(sent):
    with pytest.raises(BadAction):
        read(sent)
