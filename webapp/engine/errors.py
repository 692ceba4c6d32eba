"""Why a scenario was refused: a code, a place and details. `webapp.wording.refusals` words them."""

Path = tuple[str | int, ...]


class ScenarioError(ValueError):
    """A scenario that cannot be judged. `path` leads to the fault through keys and list indexes."""

    def __init__(self, code: str, path: Path = (), /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.path = path
        self.details = details

    def inside(self, *outer: str | int) -> None:
        """Lengthen the path while the error travels up, so that sound input pays nothing for paths."""
        self.path = (*outer, *self.path)

    @property
    def place(self) -> str:
        """The path as text, such as `timeline[0].chain[1].when`."""
        parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return "".join(parts).removeprefix(".")

    def __str__(self) -> str:
        details = "".join(f" {key}={value!r}" for key, value in self.details.items())
        return f"{self.place or 'scenario'}: {self.code}{details}"


class MalformedScenario(ScenarioError):
    """The data does not have the shape of a scenario."""


class IllegalStep(ScenarioError):
    """The shape is right, but the game does not allow what it describes."""
