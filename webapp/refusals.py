"""How any part of the program tells a user why nothing was done."""

from webapp.i18n import Text


class Refused(Exception):
    """Nothing was done, and `message` tells the user why."""

    def __init__(self, message: Text, status: int = 422) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
