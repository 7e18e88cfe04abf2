"""Ready-made matrices, surfaces and colour maps."""

_SURFACE = "matrix, matrix, matrix"
_TRIDIAGONAL = "scipy.sparse.diags_array([{}], offsets=[-1, 0, 1], shape=(b, b), format='csc', dtype=float)"

ROWS = [
    ("magic(count)", "compat.magic(a)", "matrix whole"),
    ("gallery('tridiag', count)", _TRIDIAGONAL.format("-1, 2, -1"), "matrix sparse"),
    ("gallery('tridiag', count, value, value, value)", _TRIDIAGONAL.format("c, d, e"), "matrix sparse"),
    *(
        row
        for params, given in (("", ""), ("float", "a"), ("matrix, matrix", "a, b"))
        for row in (
            (f"peaks({params})", f"compat.peaks({given})[2]", "matrix"),
            (f"peaks({params})", f"compat.peaks({given})", _SURFACE),
        )
    ),
    ("sphere|cylinder()", "compat.{}()", _SURFACE),
    ("sphere(count)", "compat.sphere(a)", _SURFACE),
    ("cylinder(entries)", "compat.cylinder(a)", _SURFACE),
    ("cylinder(entries, count)", "compat.cylinder(a, b)", _SURFACE),
    ("jet|hsv|gray|cool|lines(count)", "compat.colour_map('{}', a)", "matrix"),
    ("physconst('lightspeed')", "scipy.constants.c", "scalar positive native"),
    ("physconst('boltzmann')", "scipy.constants.k", "scalar positive native"),
    (
        "ellipsoid(value, value, value, value, value, value, ...)",
        "np.array(compat.sphere(*rest)) * [[[d]], [[e]], [[f]]] + [[[a]], [[b]], [[c]]]",
        _SURFACE,
    ),
    ("invhilb(count)", "scipy.linalg.invhilbert(a)", "matrix whole"),
    ("wilkinson(count)", "np.diag(abs(np.arange(a) - (a - 1) / 2)) + np.eye(a, k=1) + np.eye(a, k=-1)", "matrix"),
    *(
        (
            f"rot{axis}(value)",
            f"np.array({matrix})".replace("C", "compat.cosd(a)").replace("S", "compat.sind(a)"),
            "matrix",
        )
        for axis, matrix in {
            "x": "[[1, 0, 0], [0, C, -S], [0, S, C]]",
            "y": "[[C, 0, S], [0, 1, 0], [-S, 0, C]]",
            "z": "[[C, -S, 0], [S, C, 0], [0, 0, 1]]",
        }.items()
    ),
]
