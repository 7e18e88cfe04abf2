"""Reads .m files without running them: errors in the MATLAB, and hazards for a port."""

from gdport.lint.findings import ERROR_RULES, Finding, Report
from gdport.lint.linter import lint, rules

__all__ = ["ERROR_RULES", "Finding", "Report", "lint", "rules"]
