"""Filling a theme's Jinja template, in bounded time and memory.

Jinja's sandbox bounds neither, so a template is held to a small part of the language:
values, `if`, and one level of `for` over the lists that it is given.
"""

import re
import traceback
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

from cardgen.diagnostics import CardgenError, Place, Source, listed, quoted, refusal, suggestion

LONGEST_TEMPLATE = 100_000
LONGEST_RESULT = 1_000_000

_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.Const, nodes.Name, nodes.List),
    *(nodes.If, nodes.CondExpr, nodes.For, nodes.Compare, nodes.Operand, nodes.Filter),
    *(
        nodes.And,
        nodes.Or,
        nodes.Not,
        nodes.Getattr,
        nodes.Getitem,
        nodes.Add,
        nodes.Sub,
        nodes.Neg,
    ),
)
_FILTERS = ("lower", "upper", "capitalize", "title", "length", "first", "last", "abs")


def _as_text(value: object) -> str:
    """Values are escaped, so that a name with a * or a # in it is never taken for markup."""
    if value is None:
        return "none"  # as a ruleset writes it
    if isinstance(value, tuple):
        return ", ".join(map(_as_text, value))
    if not isinstance(value, str | int | float | StrictUndefined):
        raise TypeError("only text and numbers can be printed")
    return re.sub(r"([\\*#@-])", r"\\\1", str(value)).replace("\n", " ")


_JINJA = SandboxedEnvironment(
    undefined=StrictUndefined, finalize=_as_text, trim_blocks=True, lstrip_blocks=True
)
# Most kits share one template, which takes longer to compile than to fill.
_parsed, _compiled = lru_cache(4)(_JINJA.parse), lru_cache(4)(_JINJA.from_string)


def template_error(source: Source, line: int, message: str, hint: str) -> CardgenError:
    return refusal(Place(source, line), "bad-template", message, hint)


def fill(source: Source, values: Mapping[str, Any]) -> str:
    text = "\n".join(source.lines)
    if len(text) > LONGEST_TEMPLATE:
        message = f"the template is over {LONGEST_TEMPLATE:,} characters"
        raise refusal(Place(source), "too-large", message, "Shorten it.")
    try:
        _vet(_parsed(text), source, values, frozenset())
        pieces, length = [], 0
        for piece in _compiled(text).generate(values):
            pieces.append(piece)
            if (length := length + len(piece)) > LONGEST_RESULT:
                raise ValueError(f"it comes to over {LONGEST_RESULT:,} characters")
    except TemplateSyntaxError as error:
        hint = "Check the {{ }} and {% %} on this line."
        raise template_error(source, error.lineno, error.message or "bad syntax", hint) from None
    except CardgenError:
        raise
    except Exception as error:  # a template can make Python raise nearly anything
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in frames[::-1] if frame.filename == "<template>"), 1)
        message, hint = f"this cannot be filled in: {error}", "Check the names that it uses."
        raise template_error(source, line or 1, message, hint) from None
    return "".join(pieces)


def _vet(
    node: nodes.Node, source: Source, values: Mapping[str, Any], local: frozenset[str]
) -> None:
    if not isinstance(node, _ALLOWED):
        hint = "A template may use values, comparisons, + and -, 'if' and 'for'."
        message = f"a template cannot use Jinja's '{type(node).__name__}'"
        raise template_error(source, node.lineno, message, hint)
    if isinstance(node, nodes.Filter) and node.name not in _FILTERS:
        message = f"there is no filter {quoted(node.name)}"
        raise template_error(source, node.lineno, message, f"Use {listed(_FILTERS)}.")
    if isinstance(node, nodes.Name) and node.name not in {*values, *local}:
        message = f"there is no value {quoted(node.name)}"
        raise template_error(source, node.lineno, message, suggestion(node.name, values))
    if isinstance(node, nodes.For):
        lists = [name for name, value in values.items() if isinstance(value, list)]
        is_plain = isinstance(node.iter, nodes.Name) and node.iter.name in lists
        if local or node.recursive or not is_plain or not isinstance(node.target, nodes.Name):
            message = "a 'for' goes once through one of the given lists, and holds no other 'for'"
            raise template_error(
                source, node.lineno, message, f"The lists are {listed(lists, 'and')}."
            )
        local = frozenset({node.target.name, "loop"})
    for child in node.iter_child_nodes():
        _vet(child, source, values, local)
