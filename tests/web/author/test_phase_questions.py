def test_an_aftermath_question_can_ask_who_may_still_attack(tab):
    tab.act("effect", effect={"do": "negate_attack"}).act("kind", kind="aftermath")
    assert tab.key is None
    tab.press("Who may still attack")
    assert tab.key == "None of them"
    assert tab.own.exported()["questions"][0]["who_may_attack"] is True
    assert "who_may_attack" not in tab.act("undo").stored


def test_a_goal_can_be_a_forced_battle(tab):
    assert tab.act("kind", kind="build").press("A forced battle").key is None
    assert "forces a battle" in tab.press("Force a battle").key


def test_handing_over_a_direct_redirect_offers_it_to_learners(tab):
    tab.act("kind", kind="build").act("effect", effect={"do": "redirect", "monster": "direct"})
    tab.press("Make my last move the learner's task")
    assert tab.stored["phase_moves"] is True
    assert tab.key
    assert tab.press("Those of a single attack").key is None
