import pytest
from pydantic import ValidationError

from lecturekit.course.study import Check, Math, Recall, Study
from tests.deliver.samples import STUDY


def test_a_study_survives_json():
    assert Study.model_validate_json(STUDY.model_dump_json()) == STUDY
    assert Study.model_validate(STUDY.model_dump(mode="json")) == STUDY


def test_choices_that_inputs_made_equal_show_once():
    check = Check(question="Best p?", right="0.5", wrong=["0.5", ["0.7"], "0.7"], answer="Half.")
    assert sorted(check.choices) == [("0.5",), ("0.7",)]


def test_the_right_choice_has_no_fixed_place():
    checks = [Check(question=f"Q{n}", right="a", wrong=["b", "c"], answer="A") for n in range(20)]
    assert {check.choices.index(check.right) for check in checks} == {0, 1, 2}


@pytest.mark.parametrize(
    "make",
    [
        lambda: Recall(question=" ", answer="A"),
        lambda: Recall(question="Q", answer=["p is ", 0.7]),
        lambda: Check(question="Q", right="a", wrong=[], answer="A"),
        lambda: Check(question="Q", right="a", wrong="bc", answer="A"),
        lambda: Math(""),
    ],
)
def test_unusable_items_are_refused(make):
    with pytest.raises(ValidationError):
        make()
