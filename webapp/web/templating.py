"""How templates are loaded and run."""

from types import FunctionType, MethodType
from typing import Any

from flask import Flask
from jinja2 import StrictUndefined
from jinja2.runtime import Context, Macro

from webapp.i18n import gettext, ngettext


def init_app(app: Flask) -> None:
    # An unbounded cache is a plain dict, and there are few templates.
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        "cache_size": -1,
    }
    app.jinja_env.context_class = _Context
    app.jinja_env.globals.update(_=gettext, ngettext=ngettext)


class _Context(Context):
    def call(self, callee: Any, /, *arguments: Any, **options: Any) -> Any:
        """Skips Jinja's search for decorators where the answer is known: pages make many small calls."""
        kind = type(callee)
        if kind is Macro or (kind in (FunctionType, MethodType) and not hasattr(callee, "jinja_pass_arg")):
            options.pop("_block_vars", None)
            options.pop("_loop_vars", None)
            return (
                callee(self.eval_ctx, *arguments, **options)
                if kind is Macro
                else callee(*arguments, **options)
            )
        return super().call(callee, *arguments, **options)
