"""Edits that record random draws, so that the port can be given the same numbers."""

from gdport.matlab.rewrites.calls import callee
from gdport.mlang import nodes as n
from gdport.mlang.edits import Edits
from gdport.mlang.files import Source

RANDOM = frozenset({"rand", "randn", "randi", "randperm"})
# The library's functions that record their own draws.
RECORDED = RANDOM | {"awgn", "wgn", "randint", "randsrc", "normrnd", "lognrnd", "unifrnd", "unidrnd", "exprnd"}
RECORDED |= {"binornd", "poissrnd", "raylrnd", "mvnrnd", "imnoise"}


def record_draws(source: Source, edits: Edits) -> None:
    if source.setting.alone:
        return
    names = RANDOM - source.own_names
    for node in source.nodes:
        match node:
            case n.Name(name) if name in names:
                edits.replace(node, f"gdp_{callee(source, name)}")
            case n.Command(name) if name in names:
                edits.replace_span(node.start, node.start + len(name), f"gdp_{callee(source, name)}")
            case n.Handle(name) if name in names:
                edits.replace(node, f"@gdp_{callee(source, name)}")
