"""Which calls reach the library's corrected functions."""

import numpy as np

import gdport
from gdport.octave import evaluate


def test_calls_and_handles_are_redirected(holds):
    holds("""
        cov([1 2 3], [2 4 6]) => [1 2; 2 4]
        f = @cov;; f([1 2 3], [2 4 6]) => [1 2; 2 4]
    """)


def test_a_function_of_the_users_is_kept(matlab, write):
    write("cov.m", "function c = cov(a, b)\nc = 7;\nend")
    assert matlab("c = cov([1 2 3], [2 4 6]);")["c"] == 7


def test_a_variable_is_kept(matlab):
    assert matlab("cov = [1 2; 3 4]; c = cov(2, 1);")["c"] == 3


def test_a_loaded_variable_is_kept(matlab):
    code = "S.cov = [1 2; 3 4]; save('d.mat', '-struct', 'S'); load d.mat\nT = load('d.mat'); c = cov(2, 1);"
    found = matlab(code)
    assert found["c"] == 3 and set(found) == {"S", "T", "c", "cov"}


def test_evaluated_code_and_the_files_that_it_names_are_redirected(write):
    folder = write("spread.m", "function c = spread(a, b)\nc = cov(a, b);\nend").parent
    code = "here = cov([1 2 3], [2 4 6]); there = spread([1 2 3], [2 4 6]);"
    found = evaluate(code, path=[folder], cwd=folder).variables
    assert found["here"].tolist() == found["there"].tolist() == [[1, 2], [2, 4]]
    assert evaluate("c = cov(2, 1);", {"cov": np.array([[1.0], [3.0]])}).variables["c"] == 3


def test_compiled_code_is_named(write):
    write("grade.p", "v01.00")
    assert "grade is compiled for MATLAB (grade.p)" in gdport.run(write("s.m", "grade(1)")).error.message
