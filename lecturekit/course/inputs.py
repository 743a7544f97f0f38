"""A lesson's inputs: declared in its inputs.py, set in course.toml or with --set."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, ValidationInfo
from typing_extensions import TypeVar

from lecturekit.course.context import LessonContext
from lecturekit.course.problems import explain
from lecturekit.errors import LectureError


class LessonInputs(BaseModel):
    """Subclass as `Inputs`. A validator that raises ValueError refuses the inputs, with why."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, validate_default=True
    )


def _locate(path: Path, info: ValidationInfo) -> Path:
    assert isinstance(info.context, LessonContext)
    path = path.expanduser()
    typed_here = info.field_name in info.context.overrides and path.exists()
    found = path.absolute() if typed_here else info.context.root / path
    if not found.is_file():
        raise ValueError(f"no file {str(path)!r} here or in the course, {info.context.root}")
    return found


DataFile = Annotated[Path, AfterValidator(_locate)]
"""A file of the course; one given with --set is looked for in the working folder first."""

InputsT = TypeVar("InputsT", bound=LessonInputs, default=LessonInputs)


def read_inputs(model: type[InputsT], context: LessonContext) -> InputsT:
    try:
        return model.model_validate(context.inputs | context.overrides, context=context)
    except ValidationError as error:
        raise LectureError(f"inputs of {context.id}: {explain(error, model, 'input')}") from None
