"""Rewrites what people type, where its meaning is plain, into the YAML that says so.

YAML cuts `Jinzo #7` short, stumbles over `Number 39: Utopia`, and splits `{atk: 2,500}` in two. Whether a
`#`, `:` or `,` is text depends on the key before it, which a YAML parser cannot know. So this pass walks
the text first and quotes such values. It never adds or removes a line.
"""

import re

from webapp.engine import MAX_DEPTH
from webapp.i18n import LANGUAGES, Text, msg

from .problems import Problem, Unreadable, excerpt
from .tree import too_deep
from .words import as_keyword, is_card

_PROSE = frozenset({"title", "intro", "prompt", "hint", "explanation", "source", "note", "de", "en"})
_NAMES = frozenset({"name", "card"})
_IDS = frozenset({"id", "by", "target", "monster", "choose"})
_TEXTS = _PROSE | _NAMES | _IDS

# Groups repeat possessively, which takes no memory. Each is atomic too: before Python 3.11.5, as on
# Debian 12, a round that fails would otherwise keep what it had matched.
_TOKEN = re.compile(
    r"""(?P<blank>[\s\u200b\ufeff]+)
      | (?P<comment>\#.*|^%.*|^(?:---|\.\.\.)(?=\s|\Z))
      | (?P<quoted>"(?>[^"\\]++|\\[\s\S])*+"?|'(?>[^']++|'')*+'?)
      | (?P<open>[\[{]) | (?P<close>[\]}]) | (?P<comma>,)
      | (?P<dash>(?>[-?]\ +(?=[-?]\s))*+[-?](?=\s|\Z))
      | (?P<colon>:)
      | (?P<property>[&!][^\s,\[\]{}]*)
      | (?P<alias>\*[\w-]*)
      | (?P<block>[|>].*)""",
    re.VERBOSE | re.MULTILINE,
)
# YAML's own idea of unquoted text on one line, outside and inside brackets.
_PLAIN = re.compile(r"(?>[^\s:]++|:(?=\S)|[^\S\n]++(?=[^\s\#]))*+")
_FLOW_PLAIN = re.compile(r"(?>[^\s:,\[\]{}]++|:(?=[^\s,\[\]{}])|[^\S\n]++(?=[^\s\#,\[\]{}]))*+")
# The same, but running on over colons and over a `#` with a number.
_TEXT = re.compile(r"(?>\S++|[^\S\n]++(?=[^\s\#]|\#\d))*+")
_FLOW_TEXT = re.compile(r"(?>[^\s,\[\]{}]++|[^\S\n]++(?=[^\s\#,\[\]{}]|\#\d))*+")
_FRAGMENT = re.compile(r",[^\S\n]*+(?=[^\s\#,\[\]{}])")
_COLON_AHEAD = re.compile(r"[^\S\n]*+:")
_WORD_AND_COLON = re.compile(r"(?<!\w)(\w++)[^\S\n]*+:")
_THOUSANDS = re.compile(r"\d{1,3},\d{3}(?=[^\S\n]*+[,}\n])")
_NEXT_LINE = re.compile(r"(?>[^\S\n]*+\n)++([^\S\n]*+)(?=\S)")
_COMMENT = re.compile(r"([^\S\n]++)(\#.*)")
_NUMBER_SIGN = re.compile(r"\#\d.*")
_CRAMPED = re.compile(r"\w++[^\S\n]*+:[^&#!*]")
_ALIAS = re.compile(r"\*([\w-]+)")
_ODD_SPACE = re.compile(r"[^\n\t ]")


class Mender:
    """The mended text as a stream, so that work ends as soon as the parser meets a limit."""

    def __init__(self, text: str, tab_width: int, keys: frozenset[str]) -> None:
        self.keys = keys
        self.text = text
        self.tab_width = tab_width
        self.output: list[str] = []
        self.problems: list[Problem] = []
        self.aliases = set(_ALIAS.findall(text))
        self.position = 0
        self.line = 1
        self.column = 0
        self.brackets: list[str] = []
        self.last_scalar: tuple[str, int] | None = None  # with its column; a colon makes it a key
        self.key: str | None = None  # whose value comes next
        self.key_line = 0
        self.indent = -1  # the column of the last key or dash outside brackets

    def read(self, size: int = 4096, /) -> str:
        end = self.position + size
        self.output = [""]
        # An empty answer would mean the end of the file.
        while self.position < len(self.text) and (self.position < end or not self.output[-1]):
            token = _TOKEN.match(self.text, self.position)
            if token and (self.last_scalar or token[0] != ":" or not self._plain()):
                self._token(str(token.lastgroup), token[0])
            else:
                self._unquoted()
            if len(self.brackets) > MAX_DEPTH:
                raise Unreadable(too_deep(), self.line)
        return "".join(self.output)

    def _emit(self, source: str, mended: str | None = None) -> None:
        self.output.append(mended := source if mended is None else mended)
        self.position += len(source)
        if "\n" in mended:
            self.line += mended.count("\n")
            self.column = len(mended) - mended.rindex("\n") - 1
        else:
            self.column += len(mended)

    def _token(self, kind: str, token: str) -> None:
        if kind == "blank":
            self._emit(token, self._spaces(token, self.column))
        elif kind == "colon":
            self._colon()
        elif kind == "block":
            self._block_text(token)
        else:
            if kind == "open":
                self.brackets.append(token)
            elif kind == "close":
                del self.brackets[-1:]
            elif kind == "dash" and not self.brackets:
                self.indent = self.column + len(token) - 1
            self.last_scalar = (token[1:-1], self.column) if kind in ("quoted", "alias") else None
            if kind not in ("comment", "property"):
                self.key = None
            elif self.key in _TEXTS and self.line == self.key_line:
                self._check_first_word(token)
            self._emit(token)

    def _check_first_word(self, token: str) -> None:
        """Reports a text whose first word YAML would drop."""
        if token[0] == "#" and token[1:2].isdecimal():
            self._doubt("", _either(token))
        elif token[0] == "&" and self.key in _PROSE and token[1:] not in self.aliases:
            message = msg(
                "“{word}” is read as an anchor and left out. "
                "If it belongs to the text, put the text in quotes.",
                word=excerpt(token),
            )
            self._doubt("", message, warning=True)

    def _spaces(self, blank: str, column: int) -> str:
        if not blank.strip(" \n"):
            return blank
        offset = column % self.tab_width
        plain = _ODD_SPACE.sub(" ", blank.replace("\u200b", "").replace("\ufeff", ""))
        return (" " * offset + plain).expandtabs(self.tab_width)[offset:]

    def _colon(self) -> None:
        key, column = self.last_scalar or ("", self.column)
        self.last_scalar = None
        self.key, self.key_line = key if key in self.keys else as_keyword(key), self.line
        if not self.brackets:
            self.indent = column
        self._emit(":", ":" if self.text[self.position + 1 : self.position + 2].isspace() else ": ")

    def _block_text(self, header: str) -> None:
        self.key = None
        self._emit(header)
        while following := self._indented_line():
            # Behind enough real spaces, a tab is part of the text.
            is_sound = following[1].startswith(" " * (self.indent + 1))
            self._emit(following[0], None if is_sound else self._spaces(following[0], self.column))
            end = self.text.find("\n", self.position)
            self._emit(self.text[self.position : end if end >= 0 else None])

    def _indented_line(self, position: int | None = None) -> re.Match[str] | None:
        """The gap up to the next line, if that line belongs to the current value."""
        gap = _NEXT_LINE.match(self.text, self.position if position is None else position)
        return gap if gap and len(gap[1].expandtabs(self.tab_width)) > self.indent else None

    def _match(self, pattern: re.Pattern[str], position: int) -> str:
        found = pattern.match(self.text, position)
        return found[0] if found else ""

    def _starts_with_key(self, position: int) -> bool:
        word = _WORD_AND_COLON.match(self.text, position)
        return word is not None and as_keyword(word[1]) in self.keys

    def _plain(self) -> str:
        return self._match(_FLOW_PLAIN if self.brackets else _PLAIN, self.position)

    def _unquoted(self) -> None:
        plain = self._plain()
        is_key = _COLON_AHEAD.match(self.text, self.position + len(plain)) is not None
        key, self.key = self.key, None
        if key and self.line != self.key_line and (is_key or self._starts_with_key(self.position)):
            key = None
        if key in _TEXTS and (self.brackets or self.line == self.key_line or self.column > self.indent):
            self._text_value(str(key), plain)
        elif key in ("atk", "def") and (number := self._match(_THOUSANDS, self.position)):
            self._emit(number, f"'{number}'")
        else:
            if not key and _CRAMPED.match(plain) and self._starts_with_key(self.position):
                plain = plain.partition(":")[0]  # `kind:build`
            self.last_scalar = (plain, self.column)
            self._emit(plain)

    def _text_value(self, key: str, plain: str) -> None:
        end = self._end_of_text(key, self.position)
        value = self.text[self.position : self._over_commas(key, end) if self.brackets else end]
        if self._swallows_a_key(key, value):
            value = plain  # a comma or a line break is missing; the parser will say where
        self._check_hash(key, value)
        if value == plain and not (self.brackets and "?" in value):
            self._emit(value)
        else:
            self._emit(value, "'" + value.replace("'", "''") + "'")

    def _end_of_text(self, key: str, start: int) -> int:
        pattern = _FLOW_TEXT if self.brackets else _TEXT
        end = start + len(self._match(pattern, start))
        while key in _PROSE and (gap := self._indented_line(end)):
            line = self._match(pattern, gap.end())
            if not line or line[0] == "#" or self._looks_like_a_key(gap.end()):
                break
            end = gap.end() + len(line)
        return end

    def _looks_like_a_key(self, position: int) -> bool:
        """Whether a word and a colon follow, which may be a misspelt key that slipped to the right."""
        return (
            _WORD_AND_COLON.match(self.text, position + 2 * self.text.startswith("- ", position)) is not None
        )

    def _over_commas(self, key: str, first_end: int) -> int:
        """The end of the value, past the commas in a text of one language or in a known card's name."""
        end = first_end
        while self.brackets[-1] == "{" and (comma := _FRAGMENT.match(self.text, end)):
            fragment = self._match(_FLOW_TEXT, comma.end())
            if ":" in fragment or as_keyword(fragment.split()[0]) in LANGUAGES:
                break
            end = self._end_of_text(key, comma.end())
            if key not in LANGUAGES:
                name = self.text[self.position : end]
                return end if key in _NAMES and is_card(name) else first_end
        return end

    def _swallows_a_key(self, key: str, value: str) -> bool:
        if ":" not in value:
            return False
        if key in _IDS and self.brackets:
            return True
        words = [as_keyword(word) for word in _WORD_AND_COLON.findall(value)]
        if key in _PROSE and not self.brackets:
            return "de" in words or "en" in words
        return any(word in self.keys for word in words)

    def _check_hash(self, key: str, value: str) -> None:
        """Reports a `#` that could be either text or the start of a comment."""
        if key not in _PROSE and re.search(r"\s#(?!\d+(?:$|[:,]))", value):
            self._doubt(value, _either(value[value.index("#") :]))
        below = self._indented_line(self.position + len(value)) if key in _PROSE else None
        if below and (rest := self._match(_NUMBER_SIGN, below.end())):
            self._doubt(value + below[0], _either(rest))
        comment = _COMMENT.match(self.text, self.position + len(value))
        if not comment or len(comment[1]) > 1 or comment[1] == "\t" or key in _IDS:
            return
        rest = comment[2].rstrip()
        if key in _NAMES:
            if rest[1:].strip().isdecimal():
                self._doubt(value, _either(rest))
        elif rest[1:2].isalpha():
            self._doubt(value, _either(rest))
        elif not value.endswith((".", "?", "!")):
            message = msg(
                "“{rest}” is read as a comment and left out. If it belongs to the text, put the text in "
                "quotes; if not, put two spaces before the #.",
                rest=excerpt(rest),
            )
            self._doubt(value, message, warning=True)

    def _doubt(self, value: str, message: Text, warning: bool = False) -> None:
        self.problems.append(Problem(message, self.line + value.count("\n"), warning=warning))


def _either(rest: str) -> Text:
    return msg(
        "“{rest}” could be text or a comment. Put the text in quotes, "
        "or write the comment on a line of its own.",
        rest=excerpt(rest),
    )
