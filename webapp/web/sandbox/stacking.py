"""Building one chain link by link before it resolves."""

from collections.abc import Callable

from webapp import cards
from webapp.engine import Link, link_data, read_link
from webapp.i18n import msg

from ..board import Action
from ..errors import Refused
from .position import Position
from .table import Table


def _links(table: Table) -> list[Link]:
    table.declared()
    return list(table.position.stack or ())


def _toggle(table: Table, action: Action) -> Position:
    if _links(table):
        return _resolve(table, action)
    return table.position._replace(stack=() if table.position.stack is None else None)


def _resolve(table: Table, _action: Action) -> Position:
    links = _links(table)
    if not links:
        raise Refused(msg("A chain needs at least one link."))
    return table.position.then(cards.resolve(table.declared(), links))._replace(stack=None)


def _add_empty(table: Table, _action: Action) -> Position:
    return table.position.with_stack(*_links(table), Link("defender"))


def _edit(table: Table, action: Action) -> Position:
    links = _links(table)
    index = action.index("link", len(links))
    data = link_data(links[index])
    parts = [*data.get("cost", ()), *data.get("effects", ())]
    paid = action.values("cost")
    links[index] = read_link(
        {
            **{key: action.value(key) or None for key in ("by", "card", "when")},
            "negated": bool(action.value("negated")),
            "cost": [part for number, part in enumerate(parts) if str(number) in paid],
            "effects": [part for number, part in enumerate(parts) if str(number) not in paid],
        }
    )
    return table.position.with_stack(*links)


def _remove(table: Table, action: Action) -> Position:
    links = _links(table)
    del links[action.index("link", len(links))]
    return table.position.with_stack(*links)


def _lower(table: Table, action: Action) -> Position:
    links = _links(table)
    below = action.index("below", len(links) - 1)
    links[below : below + 2] = links[below + 1], links[below]
    return table.position.with_stack(*links)


def _merge(table: Table, action: Action) -> Position:
    links = _links(table)
    below = action.index("below", len(links) - 1)
    lower, upper = links[below : below + 2]
    merged = lower._replace(cost=lower.cost + upper.cost, effects=lower.effects + upper.effects)
    links[below : below + 2] = [merged]
    return table.position.with_stack(*links)


CHANGES: dict[str, Callable[[Table, Action], Position]] = {
    "stack": _toggle,
    "resolve": _resolve,
    "add_link": _add_empty,
    "edit_link": _edit,
    "remove_link": _remove,
    "lower_link": _lower,
    "merge_link": _merge,
}
