"""The keys of course.toml."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

Color = Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")]
LessonId = Annotated[str, Field(pattern=r"^\w[\w-]*$")]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class VoiceSettings(Table):
    name: str = "en_US-ljspeech-medium"
    folder: str | None = None  # holds NAME.onnx and NAME.onnx.json; relative to the course
    pace: float = Field(default=1.0, ge=0.5, le=2.0)


class ColorSettings(Table):
    """A theme, and any of its colours replaced."""

    theme: Literal["dark", "light"] = "dark"
    background: Color | None = None
    text: Color | None = None
    muted: Color | None = None
    data: Color | None = None
    model: Color | None = None
    estimate: Color | None = None
    truth: Color | None = None
    cost: Color | None = None
    prior: Color | None = None
    posterior: Color | None = None


class LessonSettings(Table):
    title: str = Field(min_length=1)
    summary: str = ""
    tags: tuple[str, ...] = ()
    credits: tuple[str, ...] = ()
    inputs: dict[str, JsonValue] = {}


class CourseSettings(Table):
    format: Literal[1] = 1
    title: str = Field(min_length=1)
    summary: str = ""
    logo: str | None = None
    credits: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    voice: VoiceSettings = VoiceSettings()
    colors: ColorSettings = ColorSettings()
    lexicon: dict[str, str] = {}
    lessons: dict[LessonId, LessonSettings] = Field(min_length=1)  # in teaching order
