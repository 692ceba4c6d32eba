"""What teachers and learners call the kinds."""

from webapp.i18n import Text, msg
from webapp.quiz.model import Kind

NAMES: dict[Kind, Text] = {
    "predict": msg("Predict"),
    "options": msg("Options"),
    "build": msg("Build it"),
    "windows": msg("Responses"),
    "timing": msg("Timing"),
    "aftermath": msg("After cancelling"),
}
