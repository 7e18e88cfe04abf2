"""Functions whose answers differ from MATLAB's on any call, or on any call after a seed.

A run that reaches one says so in its report. A corrected function declares what is left with `gdp_differs` instead.
"""

import functools

from gdport.matlab.functions import additions
from gdport.mlang import nodes as n
from gdport.mlang.edits import Edits, quoted
from gdport.mlang.files import Source


def _by_name(sentences: dict[str, str]) -> dict[str, str]:
    return {name: sentence for names, sentence in sentences.items() for name in names.split()}


ALWAYS = _by_name(
    {
        "amd colamd symamd symrcm": "MATLAB may choose another ordering that is as good.",
        "delaunay delaunayn convhulln voronoin": "MATLAB may list the same facets or vertices in another order.",
        "contourc": "MATLAB may start each contour at another point, and list the contours in another order.",
        "kmeans": "MATLAB starts from other centres, so it may number the clusters otherwise or find others.",
        "cluster": "MATLAB may number the same clusters otherwise.",
        "cmdscale": "MATLAB may give a coordinate the other sign.",
        "poly2mask": "MATLAB decides otherwise about the pixels on the outline.",
        "impyramid": "MATLAB treats the image's border otherwise.",
        "interp": "MATLAB designs another filter, which leaves the given samples as they are.",
        "fir2": "MATLAB designs the filter in another way, so later digits of the coefficients differ.",
        "metaclass": "MATLAB lists other fields and methods of a class.",
        "combnk": "MATLAB may list the combinations in another order.",
        "zp2ss ctrbf obsvf": "MATLAB may choose other coordinates for the states.",
    }
)
# Without a seed, nobody expects MATLAB's very numbers.
AFTER_A_SEED = _by_name(
    {
        """sprand sprandn sprandsym normrnd mvnrnd lognrnd exprnd poissrnd binornd gamrnd betarnd chi2rnd trnd wblrnd
        randg mnrnd unifrnd unidrnd raylrnd geornd random randsample
        imnoise""": "After the same seed, MATLAB draws other numbers.",
    }
)
_SEEDING = frozenset({"rng", "RandStream", "'seed'", "'state'", "'twister'"})


def is_seeded(source: Source) -> bool:
    """Return whether the files that run with this one may choose a seed."""
    return any(map(_seeds, source.company))


@functools.lru_cache(256)
def _seeds(source: Source) -> bool:
    commands = (node.name for node in source.nodes if isinstance(node, n.Command))  # as in `randn state 0`
    return not _SEEDING.isdisjoint(source.words) or not {"rand", "randn"}.isdisjoint(commands)


def declare_known_differences(source: Source, edits: Edits) -> None:
    """Make each statement that calls one of these functions tell the report first."""
    known = ALWAYS | AFTER_A_SEED if is_seeded(source) else ALWAYS
    names = (known.keys() & source.words) - source.own_names - additions().keys()
    if not names and "?" not in source.tree.source:
        return
    for node in source.nodes:
        match node:
            case n.Metaclass() if stmt := source.statement_of(node):
                edits.before(stmt, f"gdp_differs('metaclass', {quoted(ALWAYS['metaclass'])})")
            case n.Name(name) | n.Handle(name) if name in names and (stmt := source.statement_of(node)):
                edits.before(stmt, f"gdp_differs('{name}', {quoted(known[name])})")
