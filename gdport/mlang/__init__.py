"""Parses MATLAB and Octave text into a syntax tree with positions. No other package reads .m text."""

from gdport.mlang.lexer import ParseError
from gdport.mlang.parser import parse
from gdport.mlang.source import read_source

__all__ = ["ParseError", "parse", "read_source"]
