"""Work that would hold up a class if it ran in the server's own interpreter.

A child process does it (`child`, `children`), and the database says how far it is (`tracking`). A form's
request simply waits for the result, while its page asks for the progress (`forms`).
"""

from .child import in_child, report
from .children import call
from .tracking import tracked

__all__ = ["call", "in_child", "report", "tracked"]
