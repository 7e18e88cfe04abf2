"""Distinct values, membership and the operations on sets."""

_SETS = {"union": "union1d", "intersect": "intersect1d", "setdiff": "setdiff1d", "setxor": "setxor1d"}
_INDICES = {"union": ", column index" * 2, "intersect": ", column index" * 2, "setdiff": ", column index"}

ROWS = [
    ("unique(string)", "''.join(sorted(set(a)))", "text"),
    ("unique(cell)", "sorted(set(a))", "a same"),
    ("unique(scalar)", "a", "a same"),
    ("unique(indices)", "np.unique(a)", "a same"),
    ("unique(filled-vector)", "np.unique(a, equal_nan=False)", "a same"),
    ("unique(row)", "compat.unique(a)", "row same"),
    ("unique(array)", "compat.unique(a)", "column same"),
    ("unique(row)", "compat.unique_with_index(a)", "row same, column index, column index"),
    ("unique(array)", "compat.unique_with_index(a)", "column same, column index, column index"),
    ("unique(row, 'first')", "compat.unique_with_index(a)", "row same, column index, column index"),
    ("unique(array, 'first')", "compat.unique_with_index(a)", "column same, column index, column index"),
    ("unique(row, 'sorted')", "compat.unique_with_index(a)", "row same, column index, column index"),
    ("unique(array, 'sorted')", "compat.unique_with_index(a)", "column same, column index, column index"),
    ("unique(2d, 'rows')", "np.unique(a, axis=0)", "matrix same thin"),
    ("unique(2d, 'rows')", "compat.unique_rows(a)", "matrix same thin, column index, column index"),
    ("unique(row, 'stable')", "compat.unique_stable(a)", "row same"),
    ("unique(array, 'stable')", "compat.unique_stable(a)", "column same"),
    ("unique(cell, 'stable')", "list(dict.fromkeys(a))", "a same"),
    ("unique(string, 'stable')", "''.join(dict.fromkeys(a))", "text"),
    ("unique(texts)", "compat.distinct(a)", "texts a, column index, column index"),
    ("unique(row, 'last')", "compat.distinct(a, 'last')", "row same, column index, column index"),
    ("unique(array, 'last')", "compat.distinct(a, 'last')", "column same, column index, column index"),
    ("unique(row, 'stable')", "compat.distinct(a, 'stable')[:2]", "row same, column index"),
    ("unique(array, 'stable')", "compat.distinct(a, 'stable')[:2]", "column same, column index"),
    ("unique(2d, 'rows', 'stable')", "compat.distinct(a, 'stable', rows=True)[:2]", "matrix same thin, column index"),
    *(
        (
            f"unique(2d, {options})",
            f"compat.distinct(a, {order}, rows=True)",
            "matrix same thin, column index, column index",
        )
        for order in ("'first'", "'last'")
        for options in (f"'rows', {order}", f"{order}, 'rows'")
    ),
    ("ismember(string, cell)", "a in b", "scalar bool"),
    ("ismember(cell, cell)", "np.array([each in b for each in a], dtype=bool)", "a bool"),
    ("ismember(cell, string)", "np.array([each == b for each in a], dtype=bool)", "a bool"),
    ("ismember(string, cell)", "a in b, b.index(a) if a in b else -1", "scalar bool, scalar index"),
    ("ismember(row, 2d, 'rows')", "(a == b).all(axis=1).any()", "scalar bool"),
    (
        "ismember(row, 2d, 'rows')",
        "(a == b).all(axis=1).any(), np.flatnonzero((a == b).all(axis=1)).max(initial=-1)",
        "scalar bool, scalar index",
    ),
    ("ismember(scalar, flat)", "a in b", "scalar bool"),
    ("ismember(array, array)", "np.isin(a, b)", "a bool"),
    ("ismember(2d, 2d, 'rows')", "(a[:, None] == b).all(axis=2).any(axis=1)", "column bool"),
    ("ismember(array, flat)", "np.isin(a, b), compat.position_in(a, b)", "a bool, a index"),
    ("ismember(texts, texts)", "compat.ismember(a, b)", "a bool, a index"),
    ("ismember(2d, 2d, 'rows')", "compat.ismember(a, b, rows=True)", "column bool, column index"),
    ("union(string, string)", "''.join(sorted({*a, *b}))", "text"),
    ("intersect(row, row, 'stable')", "compat.unique_stable(a[np.isin(a, b)])", "row floated"),
    ("intersect(flat, flat, 'stable')", "compat.unique_stable(a[np.isin(a, b)])", "column floated"),
    ("intersect(string, string)", "''.join(sorted({*a} & {*b}))", "text"),
    ("setdiff(string, string)", "''.join(sorted({*a} - {*b}))", "text"),
    *(
        (f"{name}({params})", f"sorted({code})", f"texts {layout}")
        for name, code in (("union", "{*a, *b}"), ("intersect", "{*a} & {*b}"), ("setxor", "{*a} ^ {*b}"))
        for params, layout in (("text-row, text-row", "row"), ("cell, cell", "column"))
    ),
    ("setdiff(cell, cell)", "sorted({*a} - {*b})", "texts a"),
    ("setdiff(texts, string)", "sorted({*a} - {b})", "texts a"),
    ("union(texts, string)", "sorted({*a, b})", "texts a"),
    *(
        (f"{name}({params})", f"np.{function}(a, b)", f"{layout} floated thin")
        for name, function in _SETS.items()
        for params, layout in (
            ("row, row", "row"),
            ("row, scalar", "row"),
            ("scalar, row", "row"),
            ("flat, flat", "column"),
        )
        if name in ("intersect", "setxor")
    ),
    ("union(row, scalar)", "compat.union(a, b)[0]", "row floated"),
    ("union(scalar, row)", "compat.union(a, b)[0]", "row floated"),
    *(
        (
            f"intersect({params})",
            "np.intersect1d(a, b, return_indices=True)",
            f"{layout} floated, column index, column index",
        )
        for params, layout in (("row, row", "row"), ("flat, flat", "column"))
    ),
    ("setdiff(indices, array)", "np.setdiff1d(a, b)", "a floated"),  # NumPy would merge NaNs
    ("setdiff(row, array)", "compat.setdiff(a, b)", "row floated, column index"),
    ("setdiff(array, array)", "compat.setdiff(a, b)", "column floated, column index"),
    ("setdiff(texts, texts)", "compat.setdiff(a, b)", "texts a, column index"),
    ("setdiff(row, array, 'stable')", "compat.setdiff(a, b, stable=True)", "row floated, column index"),
    ("setdiff(array, array, 'stable')", "compat.setdiff(a, b, stable=True)", "column floated, column index"),
    ("setdiff(texts, texts, 'stable')", "compat.setdiff(a, b, stable=True)", "texts a, column index"),
    *(
        (f"{name}({params})", f"compat.{name}(a, b)", values + _INDICES[name])
        for name in ("union", "intersect")
        for params, values in (("text-row, text-row", "texts"), ("texts, texts", "texts column"))
    ),
    ("union(row, row)", "compat.union(a, b)", "row floated, column index, column index"),
    ("union(flat, flat)", "compat.union(a, b)", "column floated, column index, column index"),
    *(
        (f"{name}(2d, 2d, 'rows')", f"compat.{name}(a, b, rows=True)", f"matrix floated thin{indices}")
        for name, indices in _INDICES.items()
    ),
]
