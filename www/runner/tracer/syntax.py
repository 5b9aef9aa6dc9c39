"""What is known of a program before it runs: which functions may recurse, and where its loops are."""

import ast
import copy
import types
from collections.abc import Iterator
from dataclasses import dataclass

INDEX_HOOK = "__maze_index__"
MAY_HOLD_FUNCTIONS = (ast.Lambda, ast.Name, ast.Attribute, ast.Dict, ast.List, ast.Tuple)


@dataclass
class Program:
    code: types.CodeType
    # The module's, and that of every function and class in it.
    parts: list[types.CodeType]
    recursive_names: set[str]
    # Of those, the ones that name themselves in a call.
    plainly_recursive_names: set[str]
    loops: list[ast.While | ast.For]


def prepare(source: str, name: str) -> Program:
    tree = ast.parse(source, name)
    names = recursive_names(tree)
    plain = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and calls_itself(node)}
    loops = [node for node in ast.walk(tree) if isinstance(node, (ast.While, ast.For))]
    code = compile(ast.fix_missing_locations(WatchIndices().visit(tree)), name, "exec", dont_inherit=True)
    return Program(code, list(parts(code)), names, plain, loops)


def parts(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from parts(constant)


def recursive_names(tree: ast.Module) -> set[str]:
    """Those from which a chain of mentions leads back to themselves. Only their calls are worth recording."""
    mentions: dict[str, set[str]] = {}
    lambdas = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            mentions.setdefault(node.name, set()).update(names_in(node))
        elif isinstance(node, ast.ClassDef):
            mentions.setdefault(node.name, set()).add("__init__")
        elif isinstance(node, ast.Assign) and isinstance(node.value, MAY_HOLD_FUNCTIONS):
            for name in names_in(node.targets[0]):
                mentions.setdefault(name, set()).update(names_in(node.value))
                if isinstance(node.value, ast.Lambda):
                    lambdas.add(name)

    def recurses(name: str) -> bool:
        seen: set[str] = set()
        waiting = [name]
        while waiting and name not in seen:
            fresh = mentions.get(waiting.pop(), set()) - seen
            seen |= fresh
            waiting += fresh
        return name in seen

    names = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and recurses(node.name)}
    return names | {"<lambda>" for name in lambdas if recurses(name)}


def names_in(node: ast.AST) -> set[str]:
    mentions = (it for it in ast.walk(node) if isinstance(it, (ast.Name, ast.Attribute)))
    return {it.id if isinstance(it, ast.Name) else it.attr for it in mentions}


def calls_itself(function: ast.FunctionDef) -> bool:
    callees = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    named = (callee for callee in callees if isinstance(callee, (ast.Name, ast.Attribute)) and is_plain(callee))
    return any(ast.unparse(callee) in (function.name, f"self.{function.name}") for callee in named)


class WatchIndices(ast.NodeTransformer):
    """Passes both indices of `grid[row][col]` through the hook. `path[-1]` and `path[i - 1][0]` are meant so."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        row = node.value
        self.generic_visit(node)
        if not isinstance(row, ast.Subscript):
            return node
        if is_plain(row.value) and is_computed(row.slice) and is_computed(node.slice):
            for subscript in (row, node):
                call = ast.Call(ast.Name(INDEX_HOOK, ast.Load()), [subscript.slice, copy.deepcopy(row.value)], [])
                subscript.slice = ast.copy_location(call, subscript.slice)
        return node


def is_plain(node: ast.expr) -> bool:
    """Whether it can be evaluated twice."""
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and is_plain(node.value))


def is_computed(index: ast.expr) -> bool:
    return not isinstance(index, (ast.Constant, ast.UnaryOp, ast.Slice, ast.Tuple))
