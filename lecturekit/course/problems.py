"""The findings of pydantic and tomllib, in the words of someone editing a course."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import get_args, get_origin

from pydantic import BaseModel, ValidationError

from lecturekit.errors import unknown

_EXPECTED = {
    "tuple_type": 'a list in square brackets, like ["a", "b"]',
    "list_type": "a list in square brackets",
    "string_type": "text in quotes",
    "model_type": "a table of keys",
    "dict_type": "a table of keys",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number, like 0.5",
}


def explain(error: ValidationError, model: type[BaseModel], noun: str = "key") -> str:
    """One sentence for each finding, naming its key."""
    findings = error.errors()
    # A misspelt key is also a missing one, and the misspelling is the cause.
    misspelt = [finding for finding in findings if finding["type"] == "extra_forbidden"]
    sentences = []
    for finding in misspelt or findings:
        path = [str(step) for step in finding["loc"]]
        kind, given = finding["type"], finding["input"]
        message = finding["msg"].removeprefix("Value error, ")
        if misspelt:
            message = _wrong_key(noun, path.pop(), model, path)
        elif kind == "missing":
            message = f"this {noun} is required"
        elif kind in _EXPECTED:
            message = f"should be {_EXPECTED[kind]}, got {given!r}"
        elif kind == "string_pattern_mismatch" and path[-1:] == ["[key]"]:
            path.pop()
            message = "this name may hold only letters, digits, _ and -"
        elif kind == "string_pattern_mismatch" and path[:1] == ["colors"]:
            message = f'should be a colour like "#58C4DD", got {given!r}'
        elif path and kind != "value_error":
            message = f"{message[0].lower()}{message[1:]}, got {given!r}"
        sentences.append(f"{'.'.join(path)}: {message}" if path else message)
    return "; ".join(sentences)


def explain_syntax(error: tomllib.TOMLDecodeError, text: str) -> str:
    """The error with its line, where a curly quote or a no-break space can be seen."""
    place = re.search(r"at line (\d+)", str(error))
    if not place:
        return str(error)
    line = text.split("\n")[int(place[1]) - 1]
    advice = "; use straight quotes" if re.search("= *[“”„‘’]", line) else ""
    return f"{error} in {line[:80]!r}{advice}"


def _wrong_key(noun: str, key: str, root: type[BaseModel], path: Sequence[str]) -> str:
    here = _model_at(root, path)
    for table, model in _tables(root):
        if model is not here and key in model.model_fields:
            place = f"under [{table}]" if table else "at the top, above every [table]"
            return f"the {noun} {key!r} belongs {place}"
    message = unknown(noun, key, here.model_fields)
    if "inputs" in here.model_fields:
        message += f" (an input goes in inputs = {{ {key} = ... }})"
    return message


def _tables(root: type[BaseModel]) -> Iterator[tuple[str, type[BaseModel]]]:
    yield "", root
    for name, field in root.model_fields.items():
        if model := _model_in(field.annotation):
            yield f"{name}.NAME" if get_origin(field.annotation) is dict else name, model


def _model_at(model: type[BaseModel], path: Sequence[str]) -> type[BaseModel]:
    for step in path:
        if field := model.model_fields.get(step):
            model = _model_in(field.annotation) or model
    return model


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
