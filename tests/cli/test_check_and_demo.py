"""The command line's contract: its text, its JSON and its exit statuses."""

import json
import subprocess
import sys

import pytest

MATLAB = "function x = halve(x, n)\nfor k = 1:n\n    x = x / 2 + [0.1; 0.2];\nend\nend"
PORT = """
    import os
    def halve(x, n):
        os.write(1, b"noise")
        for k in range(n):
            x = x / 2 + [0.1, 0.2 + %s]
        return x
"""
INPUTS = "--arg", "x=[1; 2]", "--arg", "n=2 + 2"


@pytest.fixture
def gdport(tmp_path):
    def run(*words):
        done = subprocess.run([sys.executable, "-m", "gdport", *words], cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stdout

    return run


def test_a_match_says_what_was_compared(gdport, write):
    write("halve.m", MATLAB), write("port.py", PORT % 0), write("x.csv", "1\n2\n")
    assert gdport("check", "halve.m", "port.py", "--data", "x.csv", "--arg", "n=2 * numel(x)") == (
        0,
        "MATCH  halve.m and port.py agree\n"
        "  4 iterations of the loop at halve.m:2: x\n"
        "  Outputs: x\n"
        "  Largest relative error 0.0e+00, limit 1e-09\n",
    )


def test_a_divergence_gives_the_element_both_values_and_both_lines(gdport, write):
    write("halve.m", MATLAB), write("port.py", PORT % "(k == 2) / 7")
    status, text = gdport("check", "halve.m", "port.py:halve", *INPUTS)
    assert status == 1
    assert (
        "x first differs in iteration 3\n"
        "  x(2) = 0.6 in the reference, x[1] = 0.742857 in the port\n"
        "  1 of 2 elements; relative error 2.4e-01, limit 1e-09\n"
        "  halve.m:3  x = x / 2 + [0.1; 0.2];\n"
        "  port.py:5  x = x / 2 + [0.1, 0.2 + (k == 2) / 7]\n"
    ) in text
    document = json.loads(gdport("check", "halve.m", "port.py", *INPUTS, "--json")[1])
    assert (document["verdict"], document["blame"], document["error"]) == (
        "diverged",
        {"file": "port.py", "line": 5},
        None,
    )
    assert document["first"].items() >= {"variable": "x", "iteration": [3], "reference_line": 3, "port_line": 5}.items()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("halve.m", "port.py", "--arg", "X=1"), "not a parameter"),
        (("halve.m", "port.py", "--arg", "n=1"), "Add --arg x="),
        (("halve.m", "port.py", "--arg", "x=[1"), "not a MATLAB expression"),
        (("halve.m", "port.py:nope", *INPUTS), "Its functions are: halve"),
        (("halve.m", "port.py", "--rtol", "much"), "--rtol"),
        (("halve.m", "port.py", "--as", "x=table"), "The forms are"),
        (("port.py", "halve.m"), "Give the .m file first"),
        (("halve.m", "port.py"), "Use --arg or --data"),
        (("halve.m", "port.py", "--data", "log.csv", "--arg", "x=Tmp"), "The data defines: log, Time, Temp."),
        (("missing.m", "port.py"), "no file missing.m"),
        (("halve.m", "port.py", *INPUTS, "--octave", "nowhere"), "install it"),
    ],
)
def test_bad_input_is_one_json_document_and_status_2(gdport, write, words, said):
    write("halve.m", MATLAB), write("port.py", PORT % 0), write("log.csv", "Time (s),Temp [K]\n1,2\n")
    status, text = gdport("check", *words, "--json")
    assert (status, json.loads(text)["verdict"]) == (2, "error")
    assert said in json.loads(text)["error"]["message"]


def test_the_demo_tells_the_story(gdport):
    status, text = gdport("demo")
    assert status == 0
    for fact in (
        "'num_iters' is undefined",
        "1,500 iterations",
        "110.694545",
        "differs in iteration 1",
        "0.20064",
        "0.20305",
    ):
        assert fact in text
