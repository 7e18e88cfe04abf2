"""Simplifies index arithmetic on integers, gathering the constants so that offsets cancel."""

import ast

from gdport.translate.terms import node, same

Terms = list[tuple[int, ast.expr]]  # each with its sign


def split(code: ast.expr) -> tuple[Terms, int]:
    """Return a sum's variable terms and its constant."""
    match code:
        case ast.Constant(int(value)):
            return [], int(value)
        case ast.UnaryOp(ast.USub(), operand):
            return _scaled(operand, -1)
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            (left_terms, first), (right_terms, second) = (
                split(left),
                _scaled(right, 1 if isinstance(op, ast.Add) else -1),
            )
            return left_terms + right_terms, first + second
        case ast.BinOp(ast.Constant(int(factor)), ast.Mult(), inner) if (parts := split(inner))[0]:
            return [(1, ast.BinOp(node(factor), ast.Mult(), total(parts[0], 0)))], factor * parts[1]
    return [(1, code)], 0


def _scaled(code: ast.expr, sign: int) -> tuple[Terms, int]:
    terms, offset = split(code)
    return [(sign * own, term) for own, term in terms], sign * offset


def total(terms: Terms, offset: int) -> ast.expr:
    if not terms:
        return node(offset)
    (sign, code), *rest = terms
    if sign < 0:
        code, offset = (
            (ast.BinOp(node(offset), ast.Sub(), code), 0) if offset > 0 else (ast.UnaryOp(ast.USub(), code), offset)
        )
    for sign, term in [*rest, *([(offset, node(abs(offset)))] if offset else [])]:
        code = ast.BinOp(code, ast.Add() if sign > 0 else ast.Sub(), term)
    return code


def plus(code: ast.expr, amount: int) -> ast.expr:
    terms, offset = split(code)
    return total(terms, offset + amount)


def from_end(code: ast.expr, extent: ast.expr) -> int | None:
    """Return the `k` of `extent + k`."""
    terms, offset = split(code)
    return offset if len(terms) == 1 and terms[0][0] > 0 and same(terms[0][1], extent) else None


def balanced(left: ast.expr, right: ast.expr) -> tuple[ast.expr, ast.expr]:
    """Return the two sides of a comparison, with a constant on one side at most."""
    offset = split(left)[1]
    return (plus(left, -offset), plus(right, -offset)) if split(left)[0] and split(right)[1] else (left, right)
