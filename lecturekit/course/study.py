"""What a lesson's page offers besides the video: key formulas and questions.

A lesson's study.py computes them from its inputs, as its scenes do:

    from inputs import Inputs

    from lecturekit.course.study import Check, Formula, Math, Predict, Recall, Study
    from mathcore import bernoulli


    def study(inputs: Inputs) -> Study:
        heads, flips = inputs.heads, inputs.flips
        best = bernoulli.fit([1] * heads + [0] * (flips - heads)).p
        return Study(
            formulas=[
                Formula(
                    name="The estimate",
                    math=Math("hat(p) = k / n", reads="p hat equals k over n"),
                    meaning=["The share of heads: ", Math("k"), " in ", Math("n"), " flips."],
                ),
            ],
            questions=[
                Predict(
                    question=f"You see {heads} heads in {flips} flips. Which coin fits best?",
                    answer=["The one with ", Math(f"p = {best:.2f}"), ": the curve peaks there."],
                ),
                Check(
                    question="Along a likelihood curve, what is held fixed?",
                    right="The data",
                    wrong=["The parameter", "The area under the curve"],
                    answer="The flips have happened. Only the candidate coin changes.",
                ),
                Recall(question="Why take the log?", answer="It turns products into sums."),
            ],
        )

A text is a string, or a list of strings and `Math`. Strings are never read as markup.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field
from pydantic.dataclasses import dataclass

from lecturekit.course.settings import Table
from lecturekit.files import digest


@dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class Math:
    """Typst maths, without the dollar signs. A screen reader says `reads`, or else the source."""

    typst: Annotated[str, Field(pattern=r"\S")]
    reads: str = ""


def quoted(text: str) -> str:
    """Users' text, such as a column name, made safe to put inside `Math`."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


Pieces = Sequence[str | Math]


def pieces(text: str | Math | Pieces) -> tuple[str | Math, ...]:
    return (text,) if isinstance(text, str | Math) else tuple(text)


def _filled(text: str | Math | Pieces) -> tuple[str | Math, ...]:
    if not any(isinstance(piece, Math) or piece.strip() for piece in pieces(text)):
        raise ValueError("this text is empty")
    return pieces(text)


Text = Annotated[str | Math | Pieces, AfterValidator(_filled)]


class Formula(Table):
    name: Text
    math: Math
    meaning: Text


class Predict(Table):
    """Asked above the video, for viewers to commit to a guess before they watch."""

    kind: Literal["predict"] = "predict"
    question: Text
    answer: Text


class Check(Table):
    """A quick check with choices. `answer` explains the right one."""

    kind: Literal["check"] = "check"
    question: Text
    right: Text
    wrong: list[Text] = Field(min_length=1)
    answer: Text

    @property
    def choices(self) -> list[Text]:
        """Shuffled alike on every build. Inputs can make two choices equal; they show once."""
        distinct = dict.fromkeys(map(pieces, (self.right, *self.wrong)))
        return sorted(distinct, key=lambda choice: digest(self.question, choice))


class Recall(Table):
    """A card to answer from memory, then turn over."""

    kind: Literal["recall"] = "recall"
    question: Text
    answer: Text


Question = Annotated[Predict | Check | Recall, Field(discriminator="kind")]


class Study(Table):
    formulas: list[Formula] = Field(default_factory=list)
    questions: list[Question] = Field(default_factory=list)
