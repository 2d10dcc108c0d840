"""The small edits that undo common slips in a Python program, the likeliest first."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from itertools import chain, pairwise, permutations
from typing import NamedTuple

from solutions.judge.leftovers import python_tree

OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Eq),
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE, ast.Gt),
    ast.NotEq: (ast.Eq, ast.Gt, ast.Lt),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
CONFUSED_NAMES = (("min", "max"), ("any", "all"), ("pop", "popleft"), ("append", "appendleft"))
JUMPS = ("break", "continue")
LARGEST_NUDGED = 1_000

Spanned = ast.expr | ast.stmt
Rewrite = tuple[Spanned, str]  # a node, and the code to put in its place


class Edit(NamedTuple):
    line: int
    text: str  # that replaces the whole line


def edits(source: str) -> list[Edit]:
    lines, tree = source.encode(errors="replace").splitlines(), python_tree(source)
    nodes = [it for it in ast.walk(tree) if isinstance(it, Spanned)]

    def of(*kinds: Callable[[Spanned], Iterator[Rewrite]]) -> Iterator[Rewrite]:
        return (it for kind in kinds for node in nodes for it in kind(node))

    likeliest = of(_operators, _bounds, _numbers, _copies, _conditions, _statements)
    rewrites = chain(likeliest, _names(nodes), of(_order, _long_shots))
    found = (
        Edit(node.lineno, _spliced(lines[node.lineno - 1], node, code))
        for node, code in rewrites
        if node.lineno == node.end_lineno
    )
    return list(dict.fromkeys(chain(found, _of_blocks(nodes, lines))))


def _spliced(line: bytes, node: Spanned, code: str) -> str:
    """Columns count bytes."""
    if isinstance(node, ast.Tuple) and line[node.col_offset] != ord("("):
        code = code[1:-1]
    return (line[: node.col_offset] + code.encode() + line[node.end_col_offset :]).decode()


def _with(node: Spanned, **fields: object) -> Rewrite:
    changed = copy(node)
    vars(changed).update(fields)
    return node, ast.unparse(changed)


def _operators(node: Spanned) -> Iterator[Rewrite]:
    if isinstance(node, ast.Compare):
        for place, old in enumerate(node.ops):
            for new in OPERATORS.get(type(old), ()):
                yield _with(node, ops=[*node.ops[:place], new(), *node.ops[place + 1 :]])
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=new()) for new in OPERATORS.get(type(node.op), ()))
    if isinstance(node, ast.Name | ast.Attribute):
        field = "id" if isinstance(node, ast.Name) else "attr"
        for old_name, new_name in (it for pair in CONFUSED_NAMES for it in permutations(pair)):
            if getattr(node, field) == old_name:
                yield _with(node, **{field: new_name})


def _numbers(node: Spanned) -> Iterator[Rewrite]:
    match node:
        case ast.Constant(bool(value)):
            yield node, str(not value)
        case ast.Constant(int(value)) if value <= LARGEST_NUDGED:
            yield from ((node, str(it)) for it in (value + 1, value - 1))
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)) | ast.UnaryOp(operand=left):
            yield node, ast.unparse(left)


def _statements(node: Spanned) -> Iterator[Rewrite]:
    match node:
        case ast.Break() | ast.Continue() | ast.Pass() | ast.Return(None):
            yield from ((node, jump) for jump in JUMPS)
        case ast.Expr(ast.Compare(target, [ast.Eq()], [value])) | ast.AugAssign(target, _, value):
            yield node, f"{ast.unparse(target)} = {ast.unparse(value)}"
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Break | ast.Continue):
        yield node, "pass"


def _long_shots(node: Spanned) -> Iterator[Rewrite]:
    match node:
        case ast.Assign([ast.Name()], ast.Constant(int()) as first_best):
            yield from ((first_best, it) for it in ("10**9", "-10**9"))
        case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as target], value):
            name, given = ast.unparse(target), ast.unparse(value)
            yield from ((node, f"{name} {sign}= {given}") for sign in "+|")
            yield from ((node, f"{name} = {best}({name}, {given})") for best in ("max", "min"))
        case ast.Constant(int(value)) if value < 10:
            yield from ((node, str(it)) for it in (value + 2, value - 2) if it >= 0)
        case ast.AugAssign(target, ast.FloorDiv(), value):
            name = ast.unparse(target)
            yield node, f"{name} = int({name} / {ast.unparse(value)})"
        case ast.BinOp(left, ast.FloorDiv(), right):
            yield node, f"int({ast.unparse(ast.BinOp(left, ast.Div(), right))})"


def _conditions(node: Spanned) -> Iterator[Rewrite]:
    if isinstance(node, ast.BoolOp):
        for dropped in node.values:
            yield _with(node, values=[it for it in node.values if it is not dropped])


def _order(node: Spanned) -> Iterator[Rewrite]:
    """Of directions, arguments and the parts of a sort key."""
    if isinstance(node, ast.Tuple | ast.List | ast.Call):
        parts = node.args if isinstance(node, ast.Call) else node.elts
        field = "args" if isinstance(node, ast.Call) else "elts"
        for place, (first, second) in enumerate(pairwise(parts)):
            yield _with(node, **{field: [*parts[:place], second, first, *parts[place + 2 :]]})
    if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Load):
        plain = (it for it in node.elts if isinstance(it, ast.Name | ast.Subscript | ast.Attribute))
        yield from ((it, f"-{ast.unparse(it)}") for it in plain)


def _copies(node: Spanned) -> Iterator[Rewrite]:
    match node:
        case ast.Assign(value=ast.Name() as board):
            yield board, f"{board.id}[:]"
            yield board, f"[row[:] for row in {board.id}]"
        case (
            ast.Subscript(whole, ast.Slice(None, None, None))
            | ast.Call(ast.Attribute(whole, "copy"), [])
            | ast.Call(ast.Name("list" | "copy") | ast.Attribute(attr="copy"), [whole])
        ):
            yield node, f"[part[:] for part in {ast.unparse(whole)}]"


def _bounds(node: Spanned) -> Iterator[Rewrite]:
    match node:
        case ast.Call(ast.Name("range"), parts) | ast.Compare(comparators=parts):
            variable = (it for it in parts if not isinstance(it, ast.Constant))
            yield from ((it, f"{ast.unparse(it)} {sign} 1") for it in variable for sign in "+-")


def _names(nodes: list[Spanned]) -> Iterator[Rewrite]:
    """One that was set beside another (`n, m`), or is that other with a prefix (`nx`)."""
    kin: dict[str, dict[str, None]] = defaultdict(dict)
    names = [it for it in nodes if isinstance(it, ast.Name)]
    stored = dict.fromkeys(it.id for it in names if isinstance(it.ctx, ast.Store))
    for node in nodes:
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            for one, other in pairwise(it.id for it in node.elts if isinstance(it, ast.Name)):
                kin[one][other] = kin[other][one] = None
    for one, other in permutations(stored, 2):
        if one in (other[1:], other.partition("_")[2]):
            kin[one][other] = kin[other][one] = None
    loaded = (it for it in names if isinstance(it.ctx, ast.Load))
    return ((node, other) for node in loaded for other in kin[node.id])


def _of_blocks(nodes: list[Spanned], lines: list[bytes]) -> Iterator[Edit]:
    """A line on the wrong side of a block's end, and a block under the wrong keyword."""
    for node in nodes:
        if not isinstance(node, ast.If | ast.For | ast.While):
            continue
        head, last = lines[node.lineno - 1].decode(), node.body[-1]
        for old, new in (("elif ", "if "), ("if ", "elif "), ("if ", "while ")):
            if head.lstrip().startswith(old):
                yield Edit(node.lineno, head.replace(old, new, 1))
        if node.lineno < last.lineno == last.end_lineno:
            inner = lines[last.lineno - 1].decode()
            yield Edit(last.lineno, head[: node.col_offset] + inner.lstrip())
            if following := lines[last.lineno : last.lineno + 1]:
                yield Edit(
                    last.lineno + 1, inner[: last.col_offset] + following[0].decode().lstrip()
                )
