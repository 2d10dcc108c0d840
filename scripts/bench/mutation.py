"""Mechanical changes to a program: comparisons, bounds, signs and dropped statements."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

SWAPS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mod,),
    ast.Mod: (ast.FloorDiv,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Break: (ast.Continue,),
    ast.Continue: (ast.Break,),
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Delete, ast.Break, ast.Continue, ast.Return)
TYPES_ONLY = ("annotation", "returns")


class Mutant(NamedTuple):
    source: str
    change: str  # the line, before and after


def mutants(source: str) -> Iterator[Mutant]:
    tree = ast.parse(source)
    # `solve` reaches neither the __main__ guard nor the reader that it calls.
    tree.body = [
        node
        for node in tree.body
        if not isinstance(node, ast.If) and getattr(node, "name", "") != "read_words"
    ]
    original = ast.unparse(tree)
    for variant in dict.fromkeys(ast.unparse(mutated) for mutated in _variants(tree)):
        lines = zip(original.splitlines(), variant.splitlines())
        before, after = next(pair for pair in lines if pair[0] != pair[1])
        yield Mutant(variant, f"{before.strip()}  ->  {after.strip()}")


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    """Copies of the node with exactly one change, in itself or below."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return  # a docstring
    yield from _replacements(node)
    for name, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for index, child in enumerate(children):
            if isinstance(child, ast.AST) and name not in TYPES_ONLY:
                for changed in _variants(child):
                    twin = copy.copy(node)
                    swapped = [*children[:index], changed, *children[index + 1 :]]
                    setattr(twin, name, swapped if isinstance(value, list) else changed)
                    yield twin


def _replacements(node: ast.AST) -> Iterator[ast.AST]:
    yield from (other() for other in SWAPS.get(type(node), ()))
    if isinstance(node, DROPPABLE):
        yield ast.Pass()
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.BoolOp(values=values):
            yield from values
        case ast.Name(id=name, ctx=ast.Load()) if name in OPPOSITES:
            yield ast.Name(OPPOSITES[name], ast.Load())
