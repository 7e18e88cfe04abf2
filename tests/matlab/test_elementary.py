"""Elementary functions, bits, windows and small arrays, against MATLAB's documentation."""

# ruff: noqa: E501

import numpy as np
from scipy import special

from gdport import compat


def test_rounding_and_integers(holds):
    holds("""
        [round(pi, 3), round(863178137, -2), round(0, 2)] => [3.142 863178100 0] +- 0
        round([1253 1.345 120.44], 2, 'significant') => [1300 1.3 120] +- 0
        round([-2.5 0.5 1.5], 'TieBreaker', 'even') => [-2 0 2]
        round([1e308 Inf 1.26+2.34i], 1) => [1e308 Inf 1.3+2.3i]
        idivide(int32([-2 2]), int32(3)) => int32([0 0])
        idivide(int16([-7 -4 7 12]), int16(10), 'floor') => int16([-1 -1 0 1])
        idivide(uint8([255 7]), uint8(2)) => uint8([127 3])
        idivide(int8([-7 7]), 2, 'ceil') => int8([-3 4])
        [bitshift(1, 60), bitshift([6 7], -1), bitshift(6, 5:7, 'int8')] => [2^60 3 3 -64 -128 0]
        [bitand(-5, 6, 'int8'), bitcmp(64, 'uint8'), bitcmp(64, 'int8')] => [2 191 -65]
        bitget(int8(-127), 8:-1:1) => int8([1 0 0 0 0 0 0 1])
        bitget([5 2], 1) => [1 0]
        factorial([0 18; 5 200]) => [1 6402373705728000; 120 Inf] +- 0
        factorial(uint8(6)) => uint8(255)
    """)


def test_real_functions(holds):
    holds("""
        nthroot([8; -27], [1 3]) => [8 2; -27 -3]
        tand([90 -90]) => [Inf -Inf]
        pow2(1.5, 2.7) => 6
        linspace(0, 1, 11) => (0:10) / 10 +- 0
        {linspace(-5, 5, 3), linspace(0, 1, 1), linspace(1i, 2i, 3)} => {[-5 0 5], 1, [1i 1.5i 2i]}
        rat(pi) => '3 + 1/(7 + 1/(16))'
        unwrap([0 2*pi NaN 4*pi+1]) => [0 0 NaN 1]
        unwrap([0 pi; 7 0]) => [0 pi; 7-2*pi 0]
        [db2pow(20), pow2db(100), mag2db(10), db2mag(40), db(10), db(10, 'power')] => [100 20 20 100 20 10]
        [wrapTo180([190 180 -540]), wrapTo360([720 -360]), wrapToPi(4)] => [-170 180 -180 360 0 4-2*pi]
        clip([-2 NaN 5], 0, 1) => [0 NaN 1]
        [hanning(3), hann(3), hamming(3), blackman(3)] => [0.5 0 0.08 0; 1 1 1 1; 0.5 0 0.08 0]
        [hanning(4, 'periodic'); hanning(1); hann(1)] => [0; 0.5; 1; 0.5; 1; 1]
    """)


def test_arrays(holds):
    holds("""
        {diff([1 2; 4 8], 2), diff([1 2 3], 3), diff([0 5 15 30], 2)} => {3, [], [5 5]}
        {cross([1 0 0], [0; 1; 0]), cross([1; 0; 0], [0; 1; 0])} => {[0 0 1], [0; 0; 1]}
        cell2mat({1, [2 3]; [4 5], 6}) => [1 2 3; 4 5 6]
        magic(2) => [1 3; 4 2]
        eye(2, 'like', single(1)) => single([1 0; 0 1])
    """)


def test_results_that_code_compares_exactly(holds):
    holds("""
        nthroot([27 -125], 3) => [3 -5] +- 0
        [sind([0 90 180 -90]), cosd([0 90 180 270])] => [0 1 0 -1 1 0 -1 0] +- 0
        [sind([30 150 210 Inf]), cosd([60 120])] => [0.5 0.5 -0.5 NaN 0.5 -0.5] +- 1e-15
        sind(1e-10) => 1e-10 * pi / 180 +- 1e-26
        [angle(-[0 1]), atan2d(0, -0), cart2pol(-0, 0)] => [0 pi 0 0]
    """)


def test_the_inverse_of_the_incomplete_beta_function(holds):
    points = (0.01, 24.5, 0.5), (0.001, 200, 0.1), (0.99, 0.1, 24.5), (0.3, 2.5, 3)
    lower = (f"betaincinv({p}, {a}, {b}) => {special.betaincinv(a, b, p)}" for p, a, b in points)
    upper = (f"betaincinv({1 - p}, {a}, {b}, 'upper') => {special.betaincinv(a, b, p)}" for p, a, b in points)
    holds("\n".join([*lower, *upper]), within=1e-10)


def test_special_functions(holds):
    x = np.array([-0.9, -0.3, 0.4, 2.5])
    w = np.array([special.lambertw(x, branch) for branch in (0, -1, 1)])
    holds(f"""
        zeta([2 0 -1 -2 0.5 + 14.134725141734693i]) => [pi ^ 2 / 6, -0.5, -1 / 12, 0, 0]
        x = {x.tolist()};; [chebyshevT(3, x), chebyshevU(3, x)] => {[*special.eval_chebyt(3, x).tolist(), *special.eval_chebyu(3, x).tolist()]}
        [hermiteH(3, x), laguerreL(3, 0.5, x)] => {[*special.eval_hermite(3, x).tolist(), *special.eval_genlaguerre(3, 0.5, x).tolist()]}
        [legendreP(0:2, 0.5), laguerreL(2, 1), fibonacci([0 1 10]), powermod(3, 200, 13)] => [1 0.5 -0.125 -0.5 0 1 55 {pow(3, 200, 13)}]
        [fresnels(x), fresnelc(x)] => {np.ravel(special.fresnel(x)).tolist()}
        [ellipticK(0.3), ellipticE(0.3)] => [{special.ellipk(0.3)}, {special.ellipe(0.3)}]
        [lambertw(x), lambertw(-1, x), lambertw(1, x)] => {w.real.ravel().tolist()} + 1i * {w.imag.ravel().tolist()}
        atanh([2 -3]) => [0.5493 + 1.5708i, -0.3466 - 1.5708i] +- 1e-4
        [logspace(0, pi, 2), radtodeg(pi), degtorad(180)] => [1 pi 180 pi]
        [rectangularPulse([-1 -0.5 0]), triangularPulse(0, 1, 4, [0.5 1 2.5 5])] => [0 0.5 1 0.5 1 0.5 0]
    """)


def test_spheres_start_at_minus_pi_as_compat_does(matlab):
    got = matlab("[x, y, z] = sphere(4); [a, b, c] = ellipsoid(1, 2, 3, 4, 5, 6, 4);")
    assert got["x"][2].tolist() == [-1, 0, 1, 0, -1]
    assert got["b"][2].tolist() == [2, -3, 2, 7, 2]
    np.testing.assert_allclose([got[name] for name in "xyz"], compat.sphere(4), rtol=1e-15)
