"""Find the messages in Python source, and translate the comments of code cells."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator

from harness_mini.course.translation.markdown import Translate, has_words
from harness_mini.i18n.catalogs import name_placeholders

type Message = tuple[str | None, str | tuple[str, str]]  # msgctxt, and a msgid or a plural pair

MARKERS = {"_", "N_", "translate_markup", "exercise"}  # Their first argument is a message.
CODE_LIKE = re.compile(r"\S*[_/.=(\[*\d-]\S*|[a-z]*[A-Z]\S*|[\w.]+\(.*\)|[{\[<].*[}\]>]", re.DOTALL)
SINGLE_WORD = re.compile(r"\(?([A-Z]?[a-z]+(-[a-z]+)*|[A-Z]+)[.:?)]?")  # "Half-open", "FAIL"
# Calls and keywords whose strings go to a model, a file or matplotlib, and not to the reader.
OPAQUE_CALLS = {
    *("run", "use", "steps", "Permissions", "create_sample_project", "load_recording", "Field"),
    *("compile", "search", "sub", "execute", "write_text", "startswith", "endswith", "get"),
    *("ToolError", "ToolResult", "RunAborted", "Hook", "block", "run_with_real_model"),
}
OPAQUE_KEYWORDS = {"color", "colour", "style", "ha", "va", "loc", "system", "prompt", "files"}
# A model reads the first. The others report a mistake in a program, with a traceback.
UNTRANSLATED_EXCEPTIONS = {"ToolError", "AttributeError", "KeyError", "RuntimeError", "TypeError"}


def parse_source(source: str) -> ast.Module:
    """Parse a module or a cell, with IPython's magics and shell lines blanked out."""
    return ast.parse(re.sub(r"(?m)^[%!].*", "", source))


def get_message_id(node: ast.AST) -> str | None:
    """Return the msgid of a string, f-string or t-string, and None for any other node."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else None
    if not isinstance(node, ast.JoinedStr | ast.TemplateStr):
        return None
    fields = [v for v in node.values if isinstance(v, ast.FormattedValue | ast.Interpolation)]
    placeholders = iter(name_placeholders([ast.unparse(field.value) for field in fields]))
    return "".join(
        str(value.value) if isinstance(value, ast.Constant) else next(placeholders)
        for value in node.values
    )


def get_call_name(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def is_prose(message_id: str) -> bool:
    """Return False for identifiers, paths, rules and the like."""
    literal_text = re.sub(r"\{[\w.]+\}", "X", message_id)
    is_word = SINGLE_WORD.fullmatch(literal_text)
    has_letters = re.search("[A-Za-z]{2}", re.sub(r"\{[\w.]+\}", "", message_id))
    return bool(has_letters and (is_word or not CODE_LIKE.fullmatch(literal_text)))


def extract_module_messages(source: str, is_core_checks: bool = False) -> Iterator[Message]:
    """Yield the marked messages, exercise and check titles, and descriptions given to `expect`."""
    nodes = [n for n in ast.walk(parse_source(source)) if isinstance(n, ast.Call | ast.FunctionDef)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node, ast.FunctionDef):
            if is_core_checks and node.name.startswith("check_") and node.col_offset == 0:
                yield None, node.name.removeprefix("check_").replace("_", " ")
            continue
        name = get_call_name(node)
        if name not in (*MARKERS, "ngettext", "expect"):
            continue
        first, second, *_ = [*map(get_message_id, node.args), None, None]
        keywords = {keyword.arg: get_message_id(keyword.value) for keyword in node.keywords}
        if name == "expect":  # With ok=, the second argument is a description too.
            descriptions = [first, second if "ok" in keywords else None]
            yield from ((None, text) for text in descriptions if text and is_prose(text))
        elif name == "ngettext" and first and second:
            yield None, (first, second)
        elif first:
            if name in ("_", "translate_markup") and isinstance(node.args[0], ast.JoinedStr):
                raise ValueError(f"line {node.lineno}: give {name}() a t-string, not an f-string.")
            yield (keywords.get("context", second) if name == "_" else None), first


def extract_error_messages(source: str) -> Iterator[Message]:
    """Yield the literal message of each `raise`, except those of UNTRANSLATED_EXCEPTIONS."""
    nodes = [node for node in ast.walk(parse_source(source)) if isinstance(node, ast.Raise)]
    for node in sorted(nodes, key=lambda node: node.lineno):
        match node.exc:
            case ast.Call(args=[argument]) if (
                get_call_name(node.exc) not in UNTRANSLATED_EXCEPTIONS
            ):
                if (text := get_message_id(argument)) and " " in text and is_prose(text):
                    yield None, text


def extract_help_messages(source: str) -> Iterator[Message]:
    """Yield each paragraph of a click command's docstring, of a `help=` and of a NAME_HELP."""
    for node in ast.walk(parse_source(source)):
        match node:
            case ast.FunctionDef(decorator_list=[first, *_]) if get_call_name(first) == "command":
                text = ast.get_docstring(node)
            case ast.keyword(arg="help", value=value):
                text = get_message_id(value)
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if name.endswith("_HELP"):
                text = get_message_id(value)
            case _:
                continue
        yield from ((None, " ".join(part.split())) for part in (text or "").split("\n\n") if part)


def extract_cell_messages(node: ast.AST, context: str | None = None) -> Iterator[Message]:
    """Yield each string of a code cell that may be printed, or shown in a table or a figure."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if (
        is_docstring
        or isinstance(node, ast.Assert | ast.Compare | ast.Raise)
        or get_call_name(node) in OPAQUE_CALLS
        or (isinstance(node, ast.keyword) and node.arg in OPAQUE_KEYWORDS)
    ):
        return
    if message_id := get_message_id(node):
        if is_prose(message_id) and (context or message_id.count("\n") < 2):
            yield context, message_id
        for field in ast.iter_child_nodes(node):
            if isinstance(field, ast.FormattedValue):
                yield from extract_cell_messages(field.value)
        return
    name = get_call_name(node)
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.Subscript) and child is node.slice):
            is_printed = name == "print" or (context and isinstance(node, ast.IfExp))
            yield from extract_cell_messages(child, "print" if is_printed else None)


def translate_comments(source: str, translate: Translate, *, docstrings: bool = False) -> str:
    """Translate a cell's comments. Its syntax tree stays the same.

    A docstring may be sent to a model, so with `docstrings` its translation goes into a comment.
    """
    lines = source.split("\n")
    blocks: list[tuple[int, int, str, list[str]]] = []  # first line, last line, prefix, text
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and not re.match("# (noqa|fmt|type):", token.string):
            index, text = token.start[0] - 1, token.string.removeprefix("#").strip()
            prefix = lines[index][: token.start[1]]
            if blocks and blocks[-1][1:3] == (index - 1, prefix) and not prefix.strip():
                blocks[-1] = (blocks[-1][0], index, prefix, [*blocks[-1][3], text])
            else:
                blocks.append((index, index, prefix, [text]))
    for node in ast.walk(parse_source(source)) if docstrings else ():
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and (doc := ast.get_docstring(node)):
            end_line, indent = node.body[0].end_lineno or 0, " " * node.body[0].col_offset
            blocks.append((end_line, end_line - 1, indent, [doc]))  # an empty range: an insertion
    replacements = []
    for first, last, prefix, texts in sorted(blocks):
        text = "\n".join(texts)
        if has_words(text) and (translation := translate("comment", text)) != text:
            prefixes = [prefix, *[" " * len(prefix)] * translation.count("\n")]
            pairs = zip(prefixes, translation.split("\n"), strict=True)
            replacements.append((first, last, [f"{a}# {b}".rstrip() for a, b in pairs]))
    for first, last, comment_lines in reversed(replacements):
        lines[first : last + 1] = comment_lines
    return "\n".join(lines)
