"""The ways in which people type a printed name: "and" for "&", "Beta" for "β", "weißer" for "w."."""

import re

# How each is read aloud. A name's nth spelling takes the nth reading of all of them.
_READINGS: dict[str, tuple[str, ...]] = {
    "&": ("and", "und"),
    "and": ("",),  # typed as "&", which counts as punctuation
    "und": ("",),
    "@": ("at",),
    "#": ("Number", "Nummer", "No", "Nr"),
    "Ø": ("0", "O"),
    "Number": ("No",),
    "Nummer": ("Nr",),
    "Nr.": ("Nummer", ""),
    "B.": ("Black",),
    "D.": ("Dragon", "Dragons"),
    "Dr.": ("Doctor", "Doktor"),
    "Jr.": ("Junior",),
    "Mr.": ("Mister",),
    "Ms.": ("Miss",),
    "St.": ("Saint", "Sankt"),
    "vs.": ("versus",),
    "d.": ("der", "des"),
    "w.": ("weißer",),
    "Schw.": ("Schwarzer",),
    "v. Chr.": ("vor Christus",),
}
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma sigma tau upsilon phi chi psi omega"
)
for _letter, _spelt in enumerate(_GREEK.split(), ord("α")):
    _READINGS[chr(_letter)] = _READINGS[chr(_letter).upper()] = (_spelt,)

_SIGNS = "".join(each for each in _READINGS if len(each) == 1)
_WORDS = "|".join(re.escape(each) for each in _READINGS if len(each) > 1)
_READ_ALOUD = re.compile(rf"[{_SIGNS}]|(?<!\S)(?:{_WORDS})(?!\S)")
_MOST_READINGS = max(map(len, _READINGS.values()))
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def spoken(name: str) -> list[str]:
    """The name as it is printed, and then as it may be typed."""
    names = [name]
    if _READ_ALOUD.search(name):
        names += (_read_aloud(name, number) for number in range(_MOST_READINGS))
    if not name.isascii():
        names += [each.translate(_WITHOUT_UMLAUTS) for each in names]
    return list(dict.fromkeys(names))


def _read_aloud(name: str, number: int) -> str:
    def reading(found: re.Match[str]) -> str:
        readings = _READINGS[found[0]]
        return f" {readings[number % len(readings)]} "

    return _READ_ALOUD.sub(reading, name)
