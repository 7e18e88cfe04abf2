"""Scripts with plots, files, tables, prompts and toolboxes. Each must translate to a match, and then run alone."""

import json
import os
import runpy
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from gdport.cli.application import app
from gdport.translate.translator import translate


@pytest.fixture
def translated(tmp_path):
    def code_of(name, answers=()):
        script = shutil.copy(Path(__file__).parent / "scripts" / f"{name}.m", tmp_path)
        result = translate(script, answers=answers, output=tmp_path / "port.py")
        assert result, result.gaps or result.check
        return result.code

    return code_of


def test_plots_keep_their_data_and_what_styling_has_a_counterpart(translated):
    code = translated("figures")
    for expected in (
        'ax.plot(t, t**2, "r--", linewidth=2, label=r"$\\theta_1$")',
        "h.set(ydata=t / 2)",
        "ax.set_xlim(0, 3)",
        "# Styling left out: ax.FontName = 'Times'",
        "# Recording left out: frames(k) = getframe",
        "    ax.clear()\n    ax.stem(",
        'ax = compat.new_axes("3d")\nax.plot_surface(',  # a check would pass over the curve that this erases
        "plt.colorbar(shaded)",
        'ax.plot_surface(*np.meshgrid(t, t), Z, cmap="jet")',
    ):
        assert expected in code


def test_files_tables_and_prompts_and_seeded_numbers_are_matlabs_with_no_check(translated, tmp_path, monkeypatch):
    translated("files", ["[4 5 6]", 2])
    assert sorted(os.listdir(tmp_path)) == ["files.m", "port.py"]
    answers = iter(["[4 5 6]", "2"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    monkeypatch.chdir(tmp_path)
    alone = runpy.run_path("port.py")
    uniform = np.random.RandomState(7).random(17)  # MATLAB's stream, as the lesson random-stream shows
    assert np.array_equal(alone["A"].ravel("F"), uniform[:6])
    assert np.array_equal(alone["dice"].ravel("F"), np.floor(6 * uniform[6:12]) + 1)
    assert np.array_equal(alone["order"], np.argsort(uniform[12:]) + 1)
    assert (tmp_path / "best.csv").read_text().split() == ["firstName,score,twice", "bo,5.0,10.0", "cy,4.0,8.0"]


def test_the_control_and_signal_toolboxes(translated):
    code = translated("toolboxes")
    assert "G = 2 / (s**2 + 3 * s + 1)" in code and "scipy.signal.butter(2, 0.3" in code


def test_the_second_articles_script_needs_nothing_of_gdport(tmp_path):
    script = Path(__file__).parents[2] / "matlab_ref" / "cost_function" / "mended" / "fitSlope.m"
    result = translate(script, answers=[0.5, 1e-7, 200], output=tmp_path / "port.py")
    assert result and "gdport" not in result.code
    assert [len(panel.marks) for panel in result.check.plots[1].figures[0].panels] == [2, 1]


def test_long_arrays_and_functions_are_shown_as_matlab_shows_them_and_ans_is_kept(translated):
    code = translated("displays")
    for expected in ("threshold=sys.maxsize", "twice = ans * 2", 'print("f = @(u, v) 2.5*u - v.^2")'):
        assert expected in code


def test_patches_histograms_and_new_data_through_handles(translated):
    code = translated("shapes")
    assert "compat.patch(" in code and "s.redraw(z=2 * Z)" in code and "autolayout=True" in code


def test_spectra_modulation_tests_of_means_and_matrices_taken_by_columns(translated):
    assert "np.apply_along_axis(" in translated("signals_and_samples")


def test_the_image_toolbox_to_the_last_pixel(translated):
    assert "compat.imnoise(" in translated("images")


def test_communications_and_the_draws_that_toolboxes_make(translated):
    assert "compat.awgn(x, 10, measured=True)" in translated("more_toolboxes")


def test_a_solver_that_takes_other_steps_is_no_match_and_no_divergence(tmp_path):
    script = shutil.copy(Path(__file__).parent / "scripts" / "solvers.m", tmp_path)
    result = translate(script, output=tmp_path / "port.py")
    assert result.verdict == "unverified" and result.check.verdict == "inconclusive"


SECTIONS = """% Squares
%% Data
% Here a*b is <b>plain</b>.
t = 1:3;
%% Curves
plot(t, t.^2); hold on
%% More
plot(t, round(t / 2));
"""


def cells_in(file):
    return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(file.read_text())["cells"]]


def test_a_notebook_has_the_comments_as_markdown_and_shows_a_figure_again(tmp_path):
    (script := tmp_path / "lab.m").write_text(SECTIONS)
    assert translate(script, output=tmp_path / "lab.ipynb")
    cells = cells_in(tmp_path / "lab.ipynb")
    assert cells[2:4] == [("markdown", "## Data\n\nHere a\\*b is \\<b>plain\\</b>."), ("code", "t = np.arange(1, 4)")]
    assert cells[5][1].endswith("plt.show()") and cells[7][1].endswith("\nax.figure")


def test_a_live_scripts_text_becomes_markdown(tmp_path):
    styles = {"title": "Growth", "text": "Start small.", "code": "y = 2;\nz = 3;", "heading": "Then", "code ": "y * z"}
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style.strip()}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'
        for style, text in styles.items()
    )
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(tmp_path / "lab.mlx", "w") as archive:
        archive.writestr("matlab/document.xml", f"<w:document {space}><w:body>{body}</w:body></w:document>")
    assert translate(tmp_path / "lab.mlx", output=tmp_path / "lab.ipynb")
    assert [text for _, text in cells_in(tmp_path / "lab.ipynb")[1:]] == [
        "# Growth\n\nStart small.",
        "y = 2\nz = 3",
        "## Then",
        'print(f"ans = {y * z}")',
    ]


def test_explain_shows_a_file_beside_its_translation_with_its_lessons(tmp_path):
    (script := tmp_path / "lab.m").write_text(SECTIONS.replace("t = 1:3;", "t = 1:3; s = std(t);"))
    lines = CliRunner().invoke(app, ["explain", str(script)], env={"COLUMNS": "140"}).output.splitlines()
    at = next(at for at, line in enumerate(lines) if line.startswith("   4  t = 1:3;"))
    assert lines[at].endswith("| t = np.arange(1, 4)") and lines[at + 1].endswith("| s = compat.std(t)")
    assert lines[at + 2].startswith("      ^ normalisation: ")


def test_a_file_that_is_passed_by_its_handle_acts_as_in_matlab_and_is_observed(tmp_path):
    (tmp_path / "share.m").write_text("function y = share(t)\ny = round(2 ./ (4 - t), 2);\nend\n")
    (script := tmp_path / "s.m").write_text(
        "h = @share; both = [h(1); share(3)]; k = str2func('share'); k(1); quad('share', 1, 1.001);\n"
    )
    result = translate(script)
    assert result and "t: Any" not in result.code
