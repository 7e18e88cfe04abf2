"""What each builtin becomes, by topic. An entry is a signature, a Python expression and the kinds of the outputs.

    ("trace(2d)", "np.trace(a)", "scalar")

The first entry that accepts the arguments and has enough outputs is used. In a signature `|` parts names, which the
expression has as `{}`, and `a`, `b`, `c` and so on are the arguments. `builtins/entries.py` has the words for both.
"""

from gdport.translate.builtins.tables import (
    arrays,
    communications,
    console,
    containers,
    control,
    elementwise,
    geometry,
    images,
    linalg,
    numerical,
    patterns,
    reductions,
    samples,
    sets,
    signals,
    solvers,
    sparse,
    specimens,
    statistics,
    text,
)

_TOPICS = (
    sparse,
    statistics,
    elementwise,
    reductions,
    arrays,
    sets,
    linalg,
    numerical,
    text,
    patterns,
    containers,
    console,
    solvers,
    geometry,
    samples,
    control,
    signals,
    specimens,
    images,
    communications,
)
ROWS = [row for topic in _TOPICS for row in topic.ROWS]

# The builtins whose entries for numbers do not hold for a type: they would give codes for text or take an option for
# data, order complex numbers by their real parts, or lose a class and its saturation on the way.
UNFIT = {
    "text": {"sort", "sortrows", "unique", "union", "intersect", "setdiff", "setxor", "flip", "flipud", "flipdim"}
    | {"circshift", "repelem", "rot90", "diag", "tril", "triu", "nonzeros", "num2cell", "perms", "nchoosek"}
    | {"eig", "interp2", "mat2str", "postpad", "prepad"},
    "complex": {"median", "mode", "cummax", "cummin", "range", "bounds", "sortrows", "cov", "mat2str"}
    | {"nanmedian", "nanmax", "nanmin", "movmax", "movmin", "movmedian", "quantile", "prctile", "iqr", "rescale"}
    | {"single", "corr", "corrcoef", "skewness", "kurtosis", "setxor", "lookup", "histcounts", "lsqnonneg"},
    "bool": {"median"},
    "sized": {"cumsum", "cumprod", "sumsq", "meansq", "trapz", "cumtrapz", "cov", "center", "zscore"},
}
# Their entries for a `matrix` work down its columns, where MATLAB would work along a single row. They raise for one.
BY_COLUMNS = {"zscore", "mad", "trapz", "cumtrapz", "corr", "corrcoef", "cov", "vecnorm", "normalize"}
