"""Pydantic's findings, in the words of someone editing a course."""

from typing import get_args

from pydantic import BaseModel, ValidationError

from lecturekit.errors import unknown


def explain(error: ValidationError, model: type[BaseModel], noun: str = "key") -> str:
    """One sentence for each finding, naming its key."""
    findings = error.errors()
    # A misspelt key is also a missing one, and the misspelling is the cause.
    misspelt = [finding for finding in findings if finding["type"] == "extra_forbidden"]
    sentences = []
    for finding in misspelt or findings:
        path = [str(step) for step in finding["loc"]]
        message = finding["msg"].removeprefix("Value error, ")
        if misspelt:
            message = unknown(noun, path.pop(), _keys_at(model, path))
        elif finding["type"] == "missing":
            message = f"this {noun} is required"
        elif path and finding["type"] != "value_error":
            message = f"{message[0].lower()}{message[1:]}, got {finding['input']!r}"
        sentences.append(f"{'.'.join(path)}: {message}" if path else message)
    return "; ".join(sentences)


def _keys_at(model: type[BaseModel], path: list[str]) -> list[str]:
    for step in path:
        if field := model.model_fields.get(step):
            kinds = (field.annotation, *get_args(field.annotation))
            models = (k for k in kinds if isinstance(k, type) and issubclass(k, BaseModel))
            model = next(models, model)
    return list(model.model_fields)
