"""Add an entry to the lists in a learner's plugins.py."""

import ast

from harness_mini.course.my_harness.definitions import get_definition, set_definition

EMPTY_PLUGINS = '''"""Your own tools and middleware. `--harness` adds them to the agent."""

TOOLS = []
MIDDLEWARE = []
'''


def register_plugin(source: str, name: str, value: object) -> str:
    """Add a tool to TOOLS, or a middleware to MIDDLEWARE, unless the list mentions it already."""
    is_tool = type(value).__name__ == "Tool"  # by name, because the class can be the learner's
    list_name, entry = "TOOLS" if is_tool else "MIDDLEWARE", name
    text = get_definition(source, list_name) or f"{list_name} = []"
    if any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(ast.parse(text))):
        return source
    if isinstance(value, type):
        entry = f"{name}()"
    match ast.parse(text).body:
        case [ast.Assign(value=ast.List(elts=[]))]:
            text = text.replace("[", f"[{entry}", 1)
        case [ast.Assign(value=ast.List() as items)] if "#" not in text:
            text = f"{list_name} = {ast.unparse(items)[:-1]}, {entry}]"
        case _:
            return f"{source.rstrip()}\n{list_name} = [*{list_name}, {entry}]\n"
    return set_definition(source, list_name, text)
