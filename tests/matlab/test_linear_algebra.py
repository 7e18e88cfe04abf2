"""Factorisations and their kin, against MATLAB's documentation and their definitions."""

import pytest

from gdport.script_api import run


def test_factorisations(holds):
    holds("""
        [U, s, V] = svd([3 0; 0 4; 0 0], "econ", "vector");; {size(U), s} => {[3 2], [4; 3]}
        svd([3 0; 0 4; 0 0], 'matrix') => [4 0; 0 3; 0 0]
        qr([3 0; 4 5]) => [-5 -4; 0 3]
        A = [1 2; 3 4; 5 6]; [Q, R, P] = qr(A, 'econ');; {size(Q), P, Q * R} => {[3 2], [0 1; 1 0], A * P}
        [Q, R, p] = qr([1 2; 3 4; 5 6], 'econ', 'vector');; p => [2 1]
        [S, T, Q, Z] = qz([0 1; -1 0], eye(2));; {istriu(S), Q * [0 1; -1 0] * Z} => {true, S}
        S = qz([0 1; -1 0], eye(2), 'real');; isreal(S) => true
        null([1 2 3; 1 2 3; 1 2 3], 'r') => [-2 -3; 1 0; 0 1]
        Z = null([1 2 3; 1 2 3; 1 2 3]);; {size(Z), Z * Z'} => {[3 2], eye(3) - [1; 2; 3] * [1 2 3] / 14}
        {null(eye(2)), size(null([1 0; 0 1e-3], 0.1)), size(null(zeros(2, 3)))} => {zeros(2, 0), [2 1], [3 3]}
        Q = orth([1 0 1; -1 -2 0; 0 1 -1]);; Q(1, :) => [-0.1200 -0.8097 0.5744] +- 1e-4
        [L, D] = ldl([4 2; 2 3]);; [L, D] => [1 0 4 0; 0.5 1 0 2]
        A = magic(6) + magic(6)'; A(1:7:end) = 0; [L, D, P] = ldl(A);; {istril(L), L * D * L'} => {true, P' * A * P}
        [V, D] = eig([1 2; -2 1]); [V, D] = cdf2rdf(V, D);; {D, V * D / V} => {[1 2; -2 1], [1 2; -2 1]}
        funm([0 1; 0 0], @sin) => [0 1; 0 0]
        charpoly(magic(3)) => [1 -15 -24 360] +- 0
        sort(eig(gallery(3))) => [1; 2; 3] +- 1e-8
    """)


def test_eigenvalues_come_with_the_most_wanted_first(holds):
    holds("""
        A = sparse(diag([1:300]));; [eigs(A, 3), eigs(A, 3, 'smallestabs'), eigs(A, 3, 7.1)] => [300 1 7; 299 2 8; 298 3 6] +- 1e-8
        eigs(diag([-5 1 3]), 2, 'largestreal', 'Tolerance', 1e-9) => [3; 1]
        {eigs(diag([-5 1 3])), eigs(diag([2 4]), 2 * eye(2), 1, 'sm')} => {[-5; 3; 1], 1}
        eigs(diag(1:9), 4, 'bothendsreal') => [1; 2; 8; 9]
        [V, D] = eigs(@(x) (1:30)' .* x, 30, 2, 'largestabs', 'IsFunctionSymmetric', true);; D => [30 0; 0 29] +- 1e-8
    """)  # noqa: E501


def test_systems_pages_and_polynomials(holds):
    holds("""
        [linsolve([1 2 3], 6), lscov([1 2 3], 6), lsqminnorm([1 2 3], 14)] => [0 0 1; 0 0 2; 2 2 3]
        linsolve([1 2; 9 4], [1; 6], struct('UT', true, 'TRANSA', true)) => [1; 1]
        [x, flag] = lsqr([1 0; 1 1; 1 2], [1; 2; 6]);; [x; flag] => [0.5; 2.5; 0]
        A = cat(3, [1 2; 3 4], [0 1; 1 0]);; pagemtimes(A, [1; 1]) => cat(3, [3; 7], [1; 1])
        pagemtimes(ones(9, 1, 2), 'transpose', ones(9, 2, 1, 3), 'none') => repmat(9, [1 2 2 3])
        A = cat(3, [1 2; 3 4], [0 1; 1 0]);; pagemtimes(pageinv(A), A) => repmat(eye(2), [1 1 2])
        A = cat(3, [2 0; 0 4], [0 1; 1 0]);; {pagemldivide(A, [2; 4]), pagenorm(A)} => {cat(3, [1; 1], [4; 2]), cat(3, 4, 1)}
        decomposition(sparse([2 1; 1 3])) \\ [3; 4] => [1; 1]
        [eul2rotm([pi/2 0 0]); angle2dcm(0, 0, pi/2)] => [0 -1 0; 1 0 0; 0 0 1; 1 0 0; 0 0 1; 0 -1 0]
        quat2rotm([1 0 1 0; 2 0 0 0]) => eul2rotm([0 pi/2 0; 0 0 0], 'XYZ')
        f = fcnchk('t^2', 't', 'vectorized');; [legendreP([0 3], 2), f([2 3])] => [1 17 4 9]
        {roots([0 1 3 0 0]), roots(5), roots([2 0])} => {[0; 0; -3], zeros(0, 1), 0}
        full([spdiags([1 -2 1], -1:1, 2, 3); spdiags([1; 2], 0:1, 2, 3)]) => [-2 1 0; 1 -2 1; 1 1 0; 0 2 2]
        [k, a] = convhull([0 2 2 0 1 1], [0 0 2 2 0 1]);; [k; a] => [1; 5; 2; 3; 4; 1; 4]
        {isreal(besselj(1, [-1 2])), isreal(besseli(0.5, -1))} => {true, false}
        z = -zeros(1, 2);; [atan2(0, z), atan2(0, -1), atan2(1, 2:2)] => [0 0 pi atan(0.5)]
        polyder([1 2], [1 3]) => [2 5]
        [q, d] = polyder([1 0 -1], [1 1]);; [q; d] => [1 2 1; 1 2 1]
        [x, y, z] = cylinder(2, 4);; x => [2 0 -2 0 2; 2 0 -2 0 2]
    """)  # noqa: E501


@pytest.mark.parametrize(("dialect", "count"), [("matlab", 2), ("octave", 0)])
def test_the_zeros_of_a_diagonal_matrix_are_ordinary_in_matlab(matlab, dialect, count):
    assert matlab("count = nnz(isnan(Inf * eye(2)));", dialect=dialect)["count"] == count


def test_a_function_that_can_do_without_its_inputs_runs_as_a_script(write):
    assert run(
        write("f.m", "function unused = f(n)\nif nargin < 1, n = 2; end\ndisp(eye(n) + [1 2])")
    ).stdout.split() == [*"2213"]
    assert "function with inputs" in run(write("g.m", "function g(n)\ndisp(n)")).error.message


def test_what_rounding_or_lapack_chooses_is_declared(write):
    code = "[V, D] = eig([2 1; 1 2]); Z = null([1 1 1]); [U, S, V] = svd(eye(2)); p = angle(exp(1i * pi));"
    assert list(run(write("a.m", f"{code} x = inv(hilb(9));")).differences) == [
        *("eig", "null", "svd", "angle"),
        "an ill-conditioned matrix",
    ]
    assert run(write("b.m", "x = hilb(9) \\ ones(9, 1);")).differences
    code = "d = eig([2 1; 1 2]); Z = null([1 1]); [U, S, V] = svd([1 2; 3 4]); p = angle([-1 1i]);"
    assert not run(write("c.m", f"{code} x = inv(hilb(3)) \\ ones(3, 1);")).differences


def test_permutations_fractions_and_tensors(holds):
    holds("""
        [~, ~, p] = lu([1 2; 3 4], 'vector');; p => [2 1]
        [b, a] = residue([1; -1], [-1; -2], []);; {b, a} => {[0 1], [1 3 2]}
        A = magic(3);; {tensorprod(A, A, 2, 1), tensorprod(A, A, 'all')} => {A * A, 285}
        size(tensorprod(A, A)) => [3 3 3 3]
        [is, step] = isuniform(0:0.1:1);; {is, step, isuniform([1 2 4])} => {true, 0.1, false}
        {struct2array(struct('a', 1, 'b', [2 3])), underlyingType(int8(1))} => {[1 2 3], 'int8'}
    """)
