"""A card's printed text. It is shown and read, and never written into a link, a picture or a file."""

from typing import NamedTuple

from webapp.i18n import Language, Localized, current_language

_LONGEST = 4000  # four times the longest real one


class CardText(NamedTuple):
    en: str | None = None  # of a Pendulum Monster, only what it does as a monster
    de: str | None = None
    pendulum_en: str | None = None
    pendulum_de: str | None = None
    is_flavour: bool = False  # `en` and `de` describe a Normal Monster, and are no effect

    def __bool__(self) -> bool:
        return bool(self.en or self.de or self.pendulum_en or self.pendulum_de)

    @property
    def main(self) -> Localized:
        return Localized(self.en, self.de)

    @property
    def pendulum(self) -> Localized:
        return Localized(self.pendulum_en, self.pendulum_de)

    @property
    def language(self) -> Language:
        """That in which the reader gets it."""
        return "de" if self.de and (current_language.get() == "de" or not self.en) else "en"

    def as_german(self) -> "CardText":
        return CardText(None, self.en, None, self.pendulum_en, self.is_flavour)

    def over(self, old: "CardText") -> "CardText":
        """This text, with the old one in the languages that it lacks."""
        en = self if self.en or self.pendulum_en else old
        de = self if self.de or self.pendulum_de else old
        return CardText(en.en, de.de, en.pendulum_en, de.pendulum_de, self.is_flavour)


def tidied(value: object) -> str | None:
    """Text from a file, with plain spaces and line breaks. Half a text would be misread, so none is cut."""
    if not isinstance(value, str) or len(value) > _LONGEST:
        return None
    lines = (" ".join(line.split()) for line in value.splitlines())
    printable = (line if line.isprintable() else "".join(filter(str.isprintable, line)) for line in lines)
    return "\n".join(filter(None, printable)) or None
