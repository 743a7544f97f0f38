import re

import nbformat
import pytest
from nbclient import NotebookClient
from scipy import stats

from lecturekit.course.folder import bundled_course

NOTEBOOK = bundled_course() / "notebook.ipynb"
CELLS = {cell.id: cell for cell in nbformat.read(NOTEBOOK, as_version=4).cells}
# Slips that a learner would make, as edits of the solution.
SLIPS = {
    "poisson": [
        ("grid[np.argmax(log_likelihood)]", "counts.mean()"),
        ("grid[np.argmax(log_likelihood)]", "grid[np.argmin(abs(grid - counts.mean()))]"),
        ("return grid[", "grid["),
    ],
    "variance": [
        (" - samples.mean(axis=1, keepdims=True)", ""),
        ("((estimates - 1) ** 2).mean()", "estimates.var()"),
    ],
    "rate": [
        ("scale=1 / rate", "scale=rate"),
        ("((estimates - rate) ** 2).mean()", "estimates.var()"),
    ],
    "loss": [("- y * z", "+ y * z"), ("(2 * step)", "step"), ("0, z)", "0, min(z, 700))")],
    "newton": [("shape / data.mean()", "data.mean() / shape"), ("range(steps)", "range(1)")],
}


@pytest.fixture(scope="module")
def names():
    """The notebook run in this process, where an error in a widget's callback is raised."""
    variables = {}
    for cell in CELLS.values():
        if cell.cell_type == "code":
            exec(cell.source, variables)
    return variables


def answer(names, exercise, wrong="", instead=""):
    folded = re.fullmatch(
        r"(?s)<details>.*```python(.*)```.*", CELLS[f"{exercise}-solution"].source
    )
    assert wrong in folded[1]
    check = CELLS[f"{exercise}-answer"].source.splitlines()[-1]
    exec(f"{folded[1].replace(wrong, instead)}\n{check}", dict(names))


def press(panel, name):
    before = bytes(panel.picture.value)
    (button,) = (control for control in panel.children[0].children if control.description == name)
    button.click()
    assert bytes(panel.picture.value) != before


def table(panel):
    rows = re.findall(r"<tr>(.*?)</tr>", panel.note.value)[1:]
    return [[float(cell) for cell in re.findall(r">(-?\d+\.\d+)<", row)] for row in rows]


def test_it_is_stored_without_outputs_and_runs_untouched_in_a_kernel(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    NotebookClient(notebook, timeout=300).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [o for o in outputs if "application/vnd.jupyter.widget-view+json" in o.get("data", {})]
    waiting = [o for o in outputs if o.get("text", "").startswith("Not answered yet")]
    assert (len(shown), len(waiting), len(outputs)) == (4, 5, 9)


@pytest.mark.parametrize("exercise", SLIPS)
def test_each_solution_passes_its_check(names, exercise, capsys):
    answer(names, exercise)
    assert capsys.readouterr().out.startswith("Correct.")


@pytest.mark.parametrize(
    ("exercise", "slip"), [(exercise, slip) for exercise in SLIPS for slip in SLIPS[exercise]]
)
def test_a_wrong_answer_fails_its_check(names, exercise, slip):
    with pytest.raises(AssertionError, match="should be about"):
        answer(names, exercise, *slip)


def test_the_coin_gains_flips_and_starts_again_for_another_p(names):
    panel = names["coin_panel"]
    press(panel, "Flip 10 more")
    k = panel.heads
    assert f"{k} heads in 20 flips" in panel.note.value
    assert f"curvature is {20**3 / (k * (20 - k)):.1f}" in panel.note.value
    panel.true_p.value = 0.95
    assert "in 10 flips" in panel.note.value
    panel.heads = 10
    panel.redraw()
    assert "against a wall" in panel.note.value


def test_the_costs_follow_the_sliders_and_jump_to_their_least(names):
    panel = names["cost_panel"]
    panel.sd.value = panel.sd.min
    total = -stats.norm.logpdf(panel.data, panel.mean.value, panel.sd.min).sum()
    assert f"Total NLL {total:,.3f}" in panel.note.value
    press(panel, "Jump to the best fit")
    assert (panel.mean.value, panel.sd.value**2) == pytest.approx((1.3, 1.725))
    assert "is 0.000 above the least" in panel.note.value


def test_the_estimators_table_sets_simulated_beside_exact(names):
    panel = names["estimator_panel"]
    press(panel, "Draw 500 samples")
    assert "1,000 samples" in panel.note.value
    rows = table(panel)
    exact = [[0, 0.2222, 0.2222], [-0.1, 0.18, 0.19], [-0.1818, 0.1488, 0.1818]]
    assert [row[1::2] for row in rows] == exact
    assert [row[0] for row in rows] == pytest.approx(panel.estimates.mean(axis=1) - 1, abs=1e-4)
    panel.n.value = 2
    assert "<b>500 samples</b> of 2 points" in panel.note.value
    assert table(panel)[1][1] == -0.5


def test_the_gamma_s_averages_follow_the_sliders_and_meet_at_the_fit(names):
    panel = names["gamma_panel"]
    panel.shape.value, panel.rate.value = 2, 0.5
    assert [row[1] for row in table(panel)] == [4, 1.1159]
    press(panel, "Jump to the best fit")
    shape, _, scale = stats.gamma.fit(panel.data, floc=0)
    assert (panel.shape.value, panel.rate.value) == pytest.approx((shape, 1 / scale))
    assert [row[2] for row in table(panel)] == [0, 0]
