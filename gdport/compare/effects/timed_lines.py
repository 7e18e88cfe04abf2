"""The lines of the port whose values come from a timer."""

import re

from gdport.trace.program import Program

_TIMER = re.compile(r"\b(time|perf_counter|process_time|monotonic|default_timer|timeit|now|today|ctime)(_ns)?\(")


def timed_lines(program: Program) -> set[tuple[str, int]]:
    """Return the lines that read a timer, or a variable that data flow traces to one."""
    timed: set[str] = set()
    lines = set()
    for statement in program.statements * 2:  # twice, for loops and functions
        if _TIMER.search(statement.text) or not timed.isdisjoint(statement.all_reads):
            timed.update(write.variable for write in statement.writes)
            lines.add((statement.file, statement.line))
    return lines
