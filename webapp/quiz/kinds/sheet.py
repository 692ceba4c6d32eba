"""Grading for the kinds that are answered by picking choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product

from webapp.engine import RULES, IllegalStep, Rules
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.answers import BadResponse, Field, Grade, Mark, Response
from webapp.quiz.concepts import concepts_of
from webapp.quiz.model import Kind, Question

from . import aftermath, options, predict, timing, windows
from .case import Case, ChoiceKind, Picks
from .rule_notes import accepted_elsewhere

CHOICE_KINDS: Mapping[Kind, ChoiceKind] = {
    "predict": predict,
    "options": options,
    "windows": windows,
    "timing": timing,
    "aftermath": aftermath,
}


@dataclass(frozen=True, slots=True)
class Sheet:
    """All that does not depend on the response, worked out once for a whole class."""

    case: Case
    kind: ChoiceKind
    fields: tuple[Field, ...]
    key: Picks
    other_keys: Mapping[Rules, Picks | None]  # None where those rules do not lead to this question
    whys: Mapping[tuple[str, str], Text | None]
    explanation: tuple[Text, ...]
    concepts: tuple[str, ...]

    @property
    def rules_matter(self) -> bool:
        return any(key != self.key for key in self.other_keys.values())

    def right_picks(self) -> Picks:
        return {f.name: self.key[f.name] if f.multiple else self.key[f.name][:1] for f in self.fields}

    def read(self, response: Response) -> Picks:
        if not isinstance(response, Mapping) or not set(response) <= {field.name for field in self.fields}:
            raise BadResponse(msg("That answer does not belong to this question."))
        picks = {field.name: _read_field(field, response.get(field.name, [])) for field in self.fields}
        if self.kind is options and not picks["options"]:
            raise BadResponse(msg("Tick at least one choice: a replay always has one."))
        return picks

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
        ruling, clause = self.case.ruling, self.kind.clause(self.case)
        if self._accepts(self.key, picks):
            return Grade(True, self.concepts, None, self.explanation, clause, marks, ruling, ())
        shown = self.kind.misconception(self.case, picks)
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

    def answers(self) -> Iterator[Picks]:
        """Every answer; of many boxes, those within two ticks of the key or of the empty answer."""
        for values in product(*map(self._answers_to, self.fields)):
            yield {field.name: picked for field, picked in zip(self.fields, values, strict=True)}

    def _answers_to(self, field: Field) -> list[tuple[str, ...]]:
        values = [choice.value for choice in field.choices]
        if not field.multiple:
            return [(value,) for value in values]
        sizes = range(len(values) + 1 if len(values) <= 10 else 3)
        ticks = [frozenset(some) for size in sizes for some in combinations(values, size)]
        answers = {*ticks, *(some.symmetric_difference(self.key[field.name]) for some in ticks)}
        return [tuple(answer) for answer in answers if answer or self.kind is not options]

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


@lru_cache(maxsize=512)
def sheet_of(question: Question) -> Sheet:
    kind, case = CHOICE_KINDS[question.kind], Case.of(question)
    fields = kind.fields(case)
    return Sheet(
        case,
        kind,
        fields,
        kind.key(case),
        {rules: _key_under(question, rules) for rules in RULES if rules != question.scenario.rules},
        {
            (f.name, choice.value): kind.why(case, f.name, choice.value)
            for f in fields
            for choice in f.choices
        },
        kind.explanation(case),
        concepts_of(question, case.ruling),
    )


def _key_under(question: Question, rules: Rules) -> Picks | None:
    kind = CHOICE_KINDS[question.kind]
    try:
        case = Case.of(replace(question, scenario=question.scenario.under(rules)))
    except IllegalStep:
        return None
    return kind.key(case) if all(finding.warning for finding in kind.findings(case)) else None


def _reasons(marks: list[Mark]) -> list[Text]:
    return list(dict.fromkeys(mark.why for mark in marks if mark.why))


def _is_right(field: Field, key: Picks, picks: Picks) -> bool:
    picked, right = set(picks[field.name]), set(key[field.name])
    return picked == right if field.multiple else picked <= right


def _read_field(field: Field, values: object) -> tuple[str, ...]:
    offered = [choice.value for choice in field.choices]
    if not isinstance(values, list | tuple) or any(value not in offered for value in values):
        raise BadResponse(msg("That answer does not belong to this question."))
    picked = tuple(value for value in offered if value in values)
    if not field.multiple and len(picked) != 1:
        raise BadResponse(msg("Pick one answer for “{field}”.", field=field.label))
    return picked
