"""A described card is checked and played like a bundled one, and says so for good."""

from pathlib import Path

import pytest

from webapp.cards import CATALOGUE, Description, find_effect
from webapp.cards.described import NUMBERS, PART_OF, WORDS
from webapp.engine import Choose, DamageStep, Fight, MalformedScenario, Monster, Turn, judge
from webapp.game import ByHand, Declare, OpenChain, ReopenChain, ResolveChain, game_data, read_game
from webapp.game.caveats import caveats_of
from webapp.quiz.files.reading import read_file
from webapp.ui.diagram import as_text
from webapp.ui.diagram.picture import picture_svg
from webapp.wording import explain_last_step

STORM = "trap opponent_attacks all other attack_position to_hand"
STRIKE = "counter_trap answers_monster pay_lp=1500 negate_and_destroy"
LANCE = "quick_play target face_up lose_atk=800 unaffected"
SLIME = "continuous_trap summon_this in_defense"


def start(attackers=("Dark Magician",), defenders=("Battle Ox", "Mystical Elf"), timeline=()):
    board = {
        side: [CATALOGUE.complete({"id": f"{side[0]}{n}", "name": name}) for n, name in enumerate(names, 1)]
        for side, names in (("attacker", attackers), ("defender", defenders))
    }
    attack = {"by": "a1", "target": "d1" if defenders else "direct"}
    return read_game({"rules": "tournament", "board": board, "attack": attack, "timeline": list(timeline)})


def card(words, name="Zap"):
    return find_effect(words) or Description.read(words).card(name)


def use(game, words, target=None, by="defender", brings=None, name="Zap"):
    offers = game.offers(card(words, name), by, brings)
    return game.play(next(offer for offer in offers if target in (None, offer.target)).move)


def said(game):
    return " ".join(map(str, explain_last_step(game.ruling, game.names)))


def test_its_window_is_checked():
    assert use(start(), STORM).board.attacker == ()
    replayed = use(start(), "trap target destroy", "d1").play(Choose("d2"))
    assert "choosing a target in a replay is not one" in str(replayed.obstacle(card(STORM)))


@pytest.mark.parametrize("pick", ["target", "choose"])
def test_up_to_two_may_be_one_or_two(pick):
    game = start()
    offers = game.offers(card(f"trap {pick}=2 or_fewer own destroy"), "defender")
    assert [len(game.play(offer.move).board.defender) for offer in offers] == [1, 0, 1]
    assert [" and " in str(offer.label) for offer in offers] == [False, True, False]


@pytest.mark.parametrize(
    "word, span, lp",
    [("no_battle_damage", "this turn", 8000), ("no_damage_this_battle", "this battle", 6100)],
)
def test_a_player_is_spared_for_the_turn_or_for_one_battle(word, span, lp):
    game = start(["Dark Magician", "Gemini Elf"], []).play(DamageStep())
    game = use(game, f"quick_effect from_hand damage_calculation {word}")
    assert span in said(game)
    game = read_game(game_data(game)).play(Fight())
    assert game.ruling.state.lp.defender == 8000
    assert game.play(Declare("a2", "direct")).play(Fight()).ruling.state.lp.defender == lp


def test_only_the_strongest_can_be_picked():
    game = start(attackers=("Gemini Elf", "Dark Magician"))
    assert [
        offer.target for offer in game.offers(card("trap choose other highest_atk destroy"), "defender")
    ] == ["a2"]


@pytest.mark.parametrize(
    "words, lp",
    [
        ("all other destroy damage_both_half_atk", (5800, 5800)),
        ("attacker take_damage_its_atk banish", (8000, 6100)),
    ],
)
def test_damage_by_atk(words, lp):
    assert use(start(attackers=("Gemini Elf", "Dark Magician")), f"trap {words}").ruling.state.lp == lp


@pytest.mark.parametrize("first, is_legal", [("Scapegoat", True), ("Mirror Force", False)])
def test_it_may_answer_only_a_summoning_effect(first, is_legal):
    game = use(start(defenders=["Battle Ox"]).play(OpenChain()), first)
    assert (
        bool(game.offers(card("counter_trap answers_summoning negate_and_destroy"), "attacker")) == is_legal
    )


def test_a_negated_trap_works_once_the_reopened_chain_removes_its_negator():
    game = use(
        use(start(), "continuous_trap negate_traps", by="attacker"), "trap attacker destroy", name="Pit"
    )
    assert game.last_chain[0].negated
    game = game.play(ReopenChain())
    (typhoon,) = (o for o in game.offers(card("Mystical Space Typhoon"), "defender") if "Zap" in str(o.label))
    assert game.play(typhoon.move).play(ResolveChain()).board.attacker == ()


def test_its_spell_speed_is_checked():
    game = use(start(defenders=["Number 39: Utopia"]).play(OpenChain()), "Number 39: Utopia")
    assert game.obstacle(card("Book of Moon")) is None
    game = use(game, STRIKE, by="attacker")
    assert "too slow" in str(game.obstacle(card("Book of Moon")))
    assert "too slow" in str(game.obstacle(card(LANCE)))
    game = game.play(ResolveChain())
    assert (game.board.defender, game.ruling.state.lp.attacker) == ((), 6500)


@pytest.mark.parametrize("words", ["spell all destroy", "trigger from_hand summon_this"])
def test_a_slow_effect_needs_a_trigger(words):
    assert "only in the Main Phase" in str(start().obstacle(card(words)))
    assert start().obstacle(card(f"{words} opponent_attacks")) is None


def test_damage_follows_only_if_the_monster_was_destroyed():
    ring = "trap target other face_up destroy damage_both_original_atk"
    assert use(use(start(), "Rush Recklessly", "a1"), ring).ruling.state.lp == (5500, 5500)
    shielded = use(start(), "quick_play target survives_effects", "a1")
    assert use(shielded, ring).ruling.state.lp == (8000, 8000)


def test_an_unaffected_monster_shakes_off_traps():
    assert use(start(["Cyber Dragon"]), "Fiendish Chain", "a1").ruling.verdict.outcome == "stopped"
    for trap in ("Fiendish Chain", "Magic Cylinder", "Mirror Force", "Infinite Impermanence"):
        game = use(start(["Cyber Dragon"]).play(OpenChain()), trap)
        game = use(game, LANCE, "a1", "attacker").play(ResolveChain())
        assert (game.ruling.verdict.outcome, game.board.attacker[0].atk) == ("continues", 1300), trap
        assert "are now off" not in said(game)


def test_a_monster_on_the_field_must_be_there_for_its_effect():
    words = "quick_effect tribute_this negate_attack"
    assert "must be face-up" in str(start().obstacle(card(words, "Zorblax"), "defender"))
    game = use(start(defenders=["Battle Ox", "Zorblax"]), words, name="Zorblax")
    assert (game.ruling.verdict.outcome, [m.id for m in game.board.defender]) == ("stopped", ["d1"])


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("words", [SLIME, "Metal Reflect Slime"])
def test_a_trap_monster_that_is_turned_face_down_is_set_as_a_trap(words, by_hand):
    game = read_game(game_data(use(start(defenders=()), words, brings=Monster("x", atk=0, def_=3000))))
    assert game.board.defender[0].def_ == 3000
    game = game.play(Choose("m1"))
    game = game.play(ByHand(Turn("m1", "set"))) if by_hand else use(game, "Book of Moon", "m1")
    game = read_game(game_data(game))
    assert "is Set in the Spell & Trap Zone" in said(game)
    assert (game.board.defender, game.duel.set_traps) == ((), {"defender"})


def test_it_is_as_described_for_good():
    game = use(start(), "trap discard target other to_deck", "d1", "attacker")
    later = read_game(game_data(game.play(Choose("d2")).play(Fight())))
    reopened = read_game(game_data(game.play(ReopenChain())))
    assert judge(game.scenario).outcome == "replay"
    for each in (game, later, reopened, reopened.play(ResolveChain())):
        assert "Zap" in [caveat.card for caveat in caveats_of(each).each]
        assert "Played as you described it: Zap." in as_text(each)
        assert "Played as you described it" in picture_svg(each)
    assert "described" not in as_text(use(start(), "Mirror Force"))


def test_nothing_is_ruled_on_a_card_of_which_nothing_was_said():
    def after(name):
        return start(timeline=[{"chain": [{"by": "defender", "card": name}]}])

    assert "changes no monster" in said(after("Mystical Space Typhoon"))
    assert "changes no monster" not in said(after("Zap"))
    assert "nothing was said of what it does: Zap" in as_text(after("Zap"))


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("trap explode", "unknown_word"),
        ("trap nothing=1", "unknown_word"),
        ("trap target gain_atk", "expected_number"),
        ("trap target=9 destroy", "expected_number"),
        ("trap damage=²", "expected_number"),
        ("trap quick_play nothing", "rival_words"),
        ("trap all own other destroy", "rival_words"),
        ("trap summon summon_this", "rival_words"),
        ("target destroy", "description_lacks_kind"),
        ("trap", "description_lacks_effect"),
        ("trap destroy", "description_lacks_monsters"),
        ("trap " * 50, "text_too_long"),
    ],
)
def test_a_bad_description_in_a_link_is_refused(words, code):
    with pytest.raises(MalformedScenario) as refused:
        start(timeline=[{"chain": [{"by": "defender", "card": "Zap", "described": words}]}])
    assert refused.value.code == code


def test_a_position_has_room_for_64_described_actions():
    words = "trap all halve_atk attacks_twice survives_battle keeps_position"
    chain = {"chain": [{"by": "defender", "card": "Zap", "described": words}] * 8}
    full = use(start(timeline=[chain, {"chain": chain["chain"][1:]}]), words)
    assert read_game(game_data(full)) == full
    for one_more in (
        lambda: use(full, LANCE),
        lambda: start(timeline=[chain] * 3),
        lambda: read_game(game_data(full) | {"stack": chain["chain"][:1]}),
    ):
        with pytest.raises(MalformedScenario, match="too_much_described"):
            one_more()


def test_every_word_plays_and_is_documented():
    manual = (Path(__file__).parents[2] / "docs/cards.md").read_text(encoding="utf-8")
    game = start(["Cyber Dragon", "Zap"], ["Battle Ox", "Zap"])
    assert len(PART_OF) == sum(map(len, WORDS.values())), "a word has one sense"
    for word, part in PART_OF.items():
        assert f"`{word}`" in manual or f"`{word}=" in manual
        usual = {"kind": "quick_effect", "pick": "target", "do": "destroy"}
        words = " ".join((usual | {part: f"{word}=2" if word in NUMBERS else word}).values())
        assert str(card(words).summary)
        for offer in game.offers(card(words))[:2]:
            played = game.play(offer.move)
            assert read_game(game_data(played)).board == played.board, words


@pytest.mark.parametrize(
    ("words", "attackers", "position"),
    [("summon_this to_defense", 1, "defense"), ("target attacker summon_this destroy", 0, "attack")],
)
def test_after_a_summon_actions_go_to_the_new_monster_unless_another_is_picked(words, attackers, position):
    board = use(start(defenders=()), f"trigger from_hand direct_attack {words}").board
    assert (len(board.attacker), [monster.position for monster in board.defender]) == (attackers, [position])


def test_a_quiz_file_is_told_its_misspelt_word():
    def problems(words):
        question = "{kind: predict, board: {attacker: [{id: a}]}, attack: {by: a, target: direct}, timeline: "
        chain = f"[{{chain: [{{by: defender, card: Zap, described: {words}}}]}}]}}"
        text = f"format: 2\ntitle: X\nquestions:\n  - {question}{chain}\n"
        found = read_file(text.encode(), "x.yaml").problems
        return [(each.line, str(each.message)) for each in found if not each.warning]

    assert problems("trap nothing") == []
    assert problems("trap nothin") == [(4, "Unknown value “nothin”. Did you mean “nothing”?")]
