"""Grading for the kinds that are answered by picking choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, product

from webapp.engine import RULES, IllegalStep, Rules, Scenario, differences
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.answers import AnswerField, BadResponse, Finding, Grade, Mark, Response, only_warnings
from webapp.quiz.caching import cached_by_question
from webapp.quiz.concepts import concepts_of
from webapp.quiz.model import Question

from .diagnosis import the_only
from .kind import Kind, accepted_elsewhere
from .situation import Asking, ChoiceKind, Picks, Situation


class ByChoice(Kind):
    def __init__(self, module: ChoiceKind, **variants: Asking) -> None:
        """With `who_may_attack=attackers`, a question that sets that flag is asked by `attackers`."""
        self._module, self._variants = module, variants
        self.name, self.summary, self.own_keys = module.NAME, module.SUMMARY, module.OWN_KEYS

    def _asking(self, question: Question) -> Asking:
        return next((each for flag, each in self._variants.items() if getattr(question, flag)), self._module)

    def _scheme(self, question: Question) -> "_MarkScheme":
        return _mark_scheme(self._asking(question), question)

    def findings(self, question: Question) -> Iterator[Finding]:
        return self._asking(question).findings(Situation.of(question))

    def task(self, question: Question) -> Text:
        return self._asking(question).task(self._scheme(question).situation)

    def rules_matter(self, question: Question) -> bool:
        scheme = self._scheme(question)
        is_disputed = bool(differences(scheme.situation.ruling))
        return is_disputed or any(key != scheme.key for key in scheme.other_keys.values())

    def key_under(self, question: Question, rules: Rules) -> Text | None:
        scheme = self._scheme(question)
        if scheme.other_keys.get(rules) in (None, scheme.key):
            return None
        there = replace(question, scenario=question.scenario.under(rules))
        return self.describe(there, self.right_response(there))

    def fields(self, question: Question) -> tuple[AnswerField, ...]:
        return self._scheme(question).fields

    def grade(self, question: Question, response: Response) -> Grade:
        scheme = self._scheme(question)
        return scheme.grade(scheme.read(response))

    def describe(self, question: Question, response: Response) -> Text:
        scheme = self._scheme(question)
        return scheme.describe(scheme.read(response))

    def right_response(self, question: Question) -> Response:
        key = self._scheme(question).key
        return {f.name: list(key[f.name] if f.multiple else key[f.name][:1]) for f in self.fields(question)}

    def likely_responses(self, question: Question) -> Iterator[Response]:
        return self._scheme(question).responses()


@dataclass(frozen=True, slots=True)
class _MarkScheme:
    """All that does not depend on the response, worked out once for a whole class."""

    situation: Situation
    kind: Asking
    fields: tuple[AnswerField, ...]
    key: Picks
    other_keys: Mapping[Rules, Picks | None]  # None where those rules do not lead to this question
    whys: Mapping[tuple[str, str], Text | None]
    explanation: tuple[Text, ...]
    concepts: tuple[str, ...]

    def read(self, response: Response) -> Picks:
        if not isinstance(response, Mapping) or not set(response) <= {field.name for field in self.fields}:
            raise BadResponse(msg("That answer does not belong to this question."))
        return {field.name: _read_field(field, response.get(field.name, [])) for field in self.fields}

    def grade(self, picks: Picks) -> Grade:
        marks = tuple(
            Mark(
                field.name,
                choice.value,
                choice.label,
                choice.value in picks[field.name],
                choice.value in self.key[field.name],
                self.whys[field.name, choice.value],
            )
            for field in self.fields
            for choice in field.choices
        )
        ruling, clause = self.situation.ruling, self.kind.clause(self.situation)
        if self._accepts(self.key, picks):
            return Grade(True, self.concepts, None, self.explanation, clause, marks, ruling, ())
        believed = _believed_keys(self.kind, self.situation.question)
        shown = the_only(belief for belief, key in believed if self._accepts(key, picks))
        elsewhere = tuple(
            rules for rules, key in self.other_keys.items() if key and self._accepts(key, picks)
        )
        mistakes = tuple(self._mistakes(marks, picks))
        feedback = (*mistakes, *self.explanation, *accepted_elsewhere(elsewhere))
        return Grade(False, self.concepts, shown, feedback, clause, marks, ruling, elsewhere, len(mistakes))

    def describe(self, picks: Picks) -> Text:
        parts: list[Text] = []
        for field in self.fields:
            labels = [choice.label for choice in field.choices if choice.value in picks[field.name]]
            answer = listed(labels) if labels else msg("None of them")
            parts.append(joined((field.label, answer)) if len(self.fields) > 1 else answer)
        return joined(parts, "; ")

    def responses(self) -> Iterator[Response]:
        """Every answer; of many boxes, those within two ticks of the key or of the empty answer."""
        for values in product(*map(self._answers_to, self.fields)):
            yield {field.name: list(picked) for field, picked in zip(self.fields, values, strict=True)}

    def _answers_to(self, field: AnswerField) -> list[tuple[str, ...]]:
        values = [choice.value for choice in field.choices]
        if not field.multiple:
            return [(value,) for value in values]
        sizes = range(len(values) + 1 if len(values) <= 10 else 3)
        ticks = [frozenset(some) for size in sizes for some in combinations(values, size)]
        answers = {*ticks, *(some.symmetric_difference(self.key[field.name]) for some in ticks)}
        return [tuple(answer) for answer in answers if answer or not field.if_empty]

    def _accepts(self, key: Picks, picks: Picks) -> bool:
        return all(_is_right(field, key, picks) for field in self.fields)

    def _mistakes(self, marks: tuple[Mark, ...], picks: Picks) -> Iterator[Text]:
        for field in self.fields:
            if _is_right(field, self.key, picks):
                continue
            wrong = [mark for mark in marks if mark.field == field.name and mark.picked and not mark.in_key]
            missed = [mark for mark in marks if mark.field == field.name and mark.in_key and not mark.picked]
            yield from _reasons(wrong)
            if field.multiple and missed:
                labels = listed(mark.label for mark in missed)
                yield joined((msg("You missed: {choices}.", choices=labels), *_reasons(missed)))
            else:
                yield from _reasons(missed)


@cached_by_question
def _mark_scheme(kind: Asking, question: Question) -> _MarkScheme:
    situation = Situation.of(question)
    fields, key = kind.fields(situation), kind.key(situation)
    scenario = question.scenario
    others = {each: _key_in(kind, question, scenario.under(each)) for each in RULES if each != scenario.rules}
    focus = kind.FOCUS
    if any(other not in (None, key) for other in others.values()):
        focus = focus._replace(concepts=(*focus.concepts, "rule_sets"))
    return _MarkScheme(
        situation,
        kind,
        fields,
        key,
        others,
        {
            (f.name, choice.value): kind.why(situation, f.name, choice.value)
            for f in fields
            for choice in f.choices
        },
        kind.explanation(situation),
        concepts_of(focus, situation.ruling),
    )


@cached_by_question
def _believed_keys(kind: Asking, question: Question) -> tuple[tuple[str, Picks], ...]:
    """Worked out at the first wrong answer, for all later ones."""
    situation = _mark_scheme(kind, question).situation
    return tuple(kind.believed_keys(situation, partial(_key_in, kind, question)))


def _key_in(kind: Asking, question: Question, scenario: Scenario) -> Picks | None:
    try:
        situation = Situation.of(replace(question, scenario=scenario))
    except IllegalStep:
        return None
    return kind.key(situation) if only_warnings(kind.findings(situation)) else None


def _reasons(marks: list[Mark]) -> list[Text]:
    return list(dict.fromkeys(mark.why for mark in marks if mark.why))


def _is_right(field: AnswerField, key: Picks, picks: Picks) -> bool:
    picked, right = set(picks[field.name]), set(key[field.name])
    return picked == right if field.multiple else picked <= right


def _read_field(field: AnswerField, values: object) -> tuple[str, ...]:
    offered = [choice.value for choice in field.choices]
    if not isinstance(values, list | tuple) or any(value not in offered for value in values):
        raise BadResponse(msg("That answer does not belong to this question."))
    picked = tuple(value for value in offered if value in values)
    if not field.multiple and len(picked) != 1:
        raise BadResponse(msg("Pick one answer for “{field}”.", field=field.label))
    if field.if_empty and not picked:
        raise BadResponse(field.if_empty)
    return picked
