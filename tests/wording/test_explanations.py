import pytest
from hypothesis import given, settings

from tests.support.duels import Table
from tests.support.scenarios import as_chain, scenarios
from webapp import wording
from webapp.cards import find_monster
from webapp.engine import (
    Attack,
    Board,
    Chain,
    Choose,
    DamageStep,
    Grant,
    Leave,
    Link,
    NegateAttack,
    Redirect,
    Scenario,
    Stats,
    Summon,
    Turn,
    differences,
    play,
)
from webapp.i18n import LANGUAGES, joined

MAGICIAN, ELF, OX = (
    find_monster(name).monster(id_)
    for id_, name in [("a", "Dark Magician"), ("d", "Mystical Elf"), ("x", "Battle Ox")]
)
ATTACK = Scenario(Board((MAGICIAN,), (ELF,)), Attack("a", "d"))
OX_ARRIVES = as_chain(Summon("defender", OX))


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ([OX_ARRIVES], "Battle Ox arrives on the defender's side. The defender's monsters have changed"),
        ([as_chain(Summon("attacker", OX))], "Only the defender's side counts"),
        ([as_chain(Stats("d", atk=0))], "Mystical Elf now has 0 ATK. A change of ATK or DEF never"),
        (
            [as_chain(Turn("a", "defense"))],
            "Dark Magician turns to Defense Position. A turned monster cannot",
        ),
        ([as_chain(Leave("a"))], "cancelling is the only option"),
        ([as_chain(Grant("d", "unattackable"))], "The target, Mystical Elf, can no longer be attacked"),
        ([as_chain(Grant("d", "untargetable"))], "It has already been chosen"),
        ([OX_ARRIVES, as_chain(Stats("d", atk=0))], "The replay had to wait for this chain"),
        ([OX_ARRIVES, as_chain(Redirect("x"))], "the replay that was due is dropped"),
        ([OX_ARRIVES, as_chain(NegateAttack())], "beats a replay that was due"),
        ([OX_ARRIVES, Choose("cancel")], "cannot attack again this turn"),
        ([DamageStep(), as_chain(Summon("attacker", OX))], "it is too late for a replay"),
        ([DamageStep(), as_chain(Leave("d"))], "There is no replay in the Damage Step"),
        ([Chain((Link("defender", (Leave("d"),), card="Shrink", negated=True),))], "Shrink is negated"),
    ],
)
def test_an_explanation_names_the_event_and_its_ground(steps, said):
    assert said in str(joined(wording.explain(play(ATTACK.then(*steps)))))


def test_namesakes_are_numbered_and_translated():
    names = wording.Names(ATTACK.then(OX_ARRIVES, as_chain(Summon("defender", OX._replace(id="y")))))
    assert [names[id_].render("de") for id_ in "xy"] == ["Kampfochse", "Kampfochse (2)"]


@settings(max_examples=400)
@given(scenarios)
def test_every_ruling_has_words_in_both_languages(scenario):
    ruling, names = play(scenario), wording.Names(scenario)
    for text in (
        joined(wording.explain(ruling)),
        joined(wording.explain_last_step(ruling, names)),
        wording.verdict_text(ruling.verdict, names),
        *(wording.frame_text(frame, names) for frame in ruling.frames),
        *(wording.difference_text(other, ruling.verdict, names) for other in differences(ruling)),
    ):
        english, german = (text.render(language) for language in LANGUAGES)
        assert english != german
        assert "{" not in english + german


def test_a_trap_destroyed_on_the_chain_is_named():
    game = Table().chain("Call of the Haunted").play("Mystical Space Typhoon", by="attacker").game
    said = wording.explain_last_step(game.ruling, game.names)
    assert "Mystical Space Typhoon destroys Call of the Haunted first" in str(said[0])


def test_a_replay_is_not_also_called_no_replay():
    captain = find_monster("Marauding Captain").monster("x")
    for side, is_denied in (("defender", False), ("attacker", True)):
        game = Table(defender=["Celtic Guardian"]).by_hand(Summon(side, captain)).game
        said = " ".join(map(str, wording.explain_last_step(game.ruling, game.names)))
        assert ("no replay" in said) == is_denied
