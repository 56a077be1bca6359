"""Lists and objects in Python's notation, which is how pandas and NumPy write them into a CSV file."""

import ast
import re
from typing import Any

STRING = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
# A quotation mark that is never closed takes the rest of the text, so that the search stays linear.
_VALUE_END = re.compile(rf"""(?:{STRING}|[\]}})]|['"](?s:.*))(\s*+(?=[\w'"\[{{(]))?""")
_NUMPY = re.compile(r"array|(np|numpy)\.\w+")


def parse_python(text: str) -> Any:
    """The value as JSON would hold it. Nothing is run: `Document(id='a')` gives a dict. Raises ValueError."""
    # NumPy leaves out the commas, and Python would join the strings on either side.
    parted = _VALUE_END.sub(lambda end: end[0] if end[1] is None else f"{end[0]},", text.strip())
    try:
        return _value(ast.parse(parted, mode="eval").body)
    except (SyntaxError, TypeError, RecursionError, MemoryError) as error:
        raise ValueError("not Python's notation") from error


def _value(node: ast.expr) -> Any:
    match node:
        case ast.List(entries) | ast.Tuple(entries) | ast.Set(entries):
            return list(map(_value, entries))
        case ast.Dict(keys, values):
            return {str(_value(key)): _field(value) for key, value in zip(keys, values, strict=True) if key}
        case ast.Call(function, [inner]) if _NUMPY.fullmatch(ast.unparse(function)):
            return _value(inner)
        case ast.Call(_, [], [_, *_] as fields):
            return {str(field.arg): _field(field.value) for field in fields}
        case ast.Name("nan"):
            return None
    if not isinstance(value := ast.literal_eval(node), str | int | float | None):
        raise ValueError("neither text nor a number")
    return value


def _field(node: ast.expr) -> Any:
    """A date or a UUID among a document's metadata must not cost its text."""
    try:
        return _value(node)
    except ValueError:
        return None
