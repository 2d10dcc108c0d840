import ast


def imported_by(source):
    nodes = list(ast.walk(ast.parse(source)))
    imported = {it.name for node in nodes if isinstance(node, ast.Import) for it in node.names}
    return imported | {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
