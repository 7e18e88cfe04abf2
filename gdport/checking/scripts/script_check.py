"""A check of two scripts, whose final variables stand for outputs."""

import weakref
from dataclasses import dataclass, field, replace
from typing import ClassVar

from gdport.checking.check import Check
from gdport.checking.outcome import Outcome
from gdport.compare.comparison import Comparison
from gdport.compare.scripts.variable_pairing import ScriptPairing, ScriptResults
from gdport.pyrun.port import PortRun
from gdport.results.check import Result
from gdport.trace.model import RETURNED, Event, Trace
from gdport.trace.program import Program, Statement, Write
from gdport.trace.script_facts import ScriptFacts
from gdport.trace.thinning import leaves, sketch


@dataclass(eq=False)
class ScriptCheck(Check):
    facts: ScriptFacts = field(kw_only=True)
    is_script: ClassVar[bool] = True

    def __post_init__(self) -> None:
        self._results = weakref.WeakKeyDictionary[Trace, ScriptResults]()

    def results_of(self, run: PortRun) -> ScriptResults:
        """Return how the variables of a run that has been judged were paired."""
        return self._results.get(run.trace, ScriptResults())

    def detail(self, outcome: Outcome) -> tuple[Trace, Trace]:
        """Return detailed traces. The port's gains a final `return` of its variables, where diagnosis starts."""
        reference, port = super().detail(outcome)
        names, partners = enumerate(self.reference().outputs), self.results_of(outcome.run).partners
        writes = [Write(f"{RETURNED}{at}", (partners[name],), "copy") for at, name in names if name in partners]
        last = port.program.block(port.program[0])[-1]
        ending = Statement(
            len(port.program.statements), "return", last.file, last.line, last.text, 0, 0, (), (*writes,)
        )
        port.program = Program((*port.program.statements, ending))
        for write in writes:
            value = outcome.run.returned[write.reads[0]]
            port.events += [Event(ending.id, name, (), sketch(leaf)) for name, leaf in leaves(write.variable, value)]
        return reference, port

    def _name_outputs(self, reference: Trace, run: PortRun) -> Trace:
        pairing = ScriptPairing((reference.program, run.trace.program), self.facts, self.options.rules)
        results = self._results[run.trace] = pairing.results(reference.outputs, run.returned)
        run.trace.outputs = results.outputs
        return replace(reference, outputs={n: value for n, value in reference.outputs.items() if n in results.outputs})

    def completed(self, comparison: Comparison, run: PortRun) -> Comparison:
        comparison.set_aside += self.results_of(run).set_aside
        comparison.doubts += self.results_of(run).doubts
        return comparison

    def result(self, outcome: Outcome) -> Result:
        result, partners = super().result(outcome), self.results_of(outcome.run).partners
        if renamed := [f"{name} with {twin}" for name, twin in partners.items() if name != twin]:
            result.notes.append(f"Compared under another name: {', '.join(renamed)}.")
        return result
