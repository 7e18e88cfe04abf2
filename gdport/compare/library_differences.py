"""Differences in what neither language defines: signs and order from a factorisation, and a solver's last digits."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from gdport.compare.comparison import Comparison
from gdport.compare.excuses import Doubt
from gdport.compare.outputs import Leaf
from gdport.compare.signs_and_order import reconciling_form
from gdport.trace.model import ServedCall, Trace

_FACTORISATIONS = {"eigen": "eig", "singular": "svd", "qr": "qr", "basis": "null"}  # each with its name in Python
_WORDS = {
    "signs": "the signs",
    "order": "the order",
    "basis": "the basis",
    "tolerance": "the digits beyond the solver's tolerance",
    "steps": "the steps that the solver takes",
}


def with_served_calls(unserved: Comparison, calls: Sequence[ServedCall]) -> Comparison:
    """Mark a comparison whose differences all vanish once the port is served these calls' results."""
    call = calls[0]
    undefined = " or ".join(_WORDS[word] for word in dict.fromkeys(word for each in calls for word in each.undefined))
    finding = (
        f"All else agrees once the port's {call.port} ({Path(call.file).name}:{call.line}) is handed the result of the "
        f"reference's {call.reference}. Neither language defines {undefined}."
    )
    return replace(unserved, undefined=Doubt(finding, _forms(unserved) or _tolerance(unserved, calls)))


def with_other_forms(comparison: Comparison, reference: Trace, port: Trace) -> Comparison | None:
    """Mark a comparison whose results differ only in signs or order that the reference took from a factorisation.

    A reference that goes on to fix the signs defines them. So either it returns a factor as it came, or the port
    factorises in another way, and serving could not tell.
    """
    calls = [call for call in reference.library_calls if call.family in _FACTORISATIONS]
    if not calls or comparison.failed_twins or not (remedy := _forms(comparison)):
        return None
    factors = np.concatenate([output.ravel() for call in calls for output in call.outputs])
    as_it_came = any(
        np.isin(leaf.reference, factors).all() for leaf in comparison.failed_outputs if leaf.reference is not None
    )
    alike = any(_FACTORISATIONS[call.family] in s.text for call in calls for s in port.program.statements)
    finding = f"The results differ only in signs or order, which neither language defines for {calls[0].name}."
    return replace(comparison, undefined=Doubt(finding, remedy)) if as_it_came or not alike else None


def _forms(comparison: Comparison) -> str:
    """Return the advice to declare forms, if forms reconcile every result that differs."""

    def form_of(leaf: Leaf) -> str | None:
        if leaf.reference is None or leaf.port is None or leaf.problem:
            return None
        return reconciling_form(leaf.reference, leaf.port, comparison.tolerance)

    forms = {leaf.path: form_of(leaf) for leaf in comparison.failed_outputs}
    if not forms or not all(forms.values()):
        return ""
    return f"To accept that, add {' '.join(f'--as {path}={form}' for path, form in forms.items())}."


def _tolerance(comparison: Comparison, calls: Sequence[ServedCall]) -> str:
    if any("tolerance" in call.undefined for call in calls) and (option := comparison.sufficient_tolerance):
        return f"To accept that, add {option}."
    names = [leaf.path for leaf in comparison.failed_outputs] or [p.reference.name for p in comparison.failed_twins]
    return f"Make that choice in the same way on both sides, or add --ignore {shlex.quote(names[0])}."
