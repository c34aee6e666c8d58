import pkgutil

import pytest

from harness_mini.course.install.migration.release import load_release
from harness_mini.course.install.migration.renames import Renamer, rewrite_module

NEW_IMPORT = "from harness_mini.messages import get_text"


def rewrite(source, reserved_names=()):
    return Renamer([source], set(reserved_names)).rewrite(source)


def test_every_target_in_the_table_exists():
    release = load_release()
    for target in filter(None, [*release.modules.values(), *release.names.values()]):
        module, _, name = target.partition(":")
        exec(f"from {module} import {name}") if name else pkgutil.resolve_name(module)


def test_names_are_renamed_in_code_but_not_in_text_comments_or_attributes():
    template = "\n%time 1\nprint('é text_of', f'{{{0}(m)}}', x.text_of)  # text_of"
    source = "from harness_mini.history import (\n    text_of,\n)" + template.format("text_of")
    assert rewrite(source) == NEW_IMPORT + template.format("get_text")


@pytest.mark.parametrize(
    ("code", "reserved_names"),
    [("def get_text(m): return text_of(m)", []), ("f = lambda text_of: 1", []), ("", ["get_text"])],
)
def test_a_conflicting_name_is_imported_under_its_old_name(code, reserved_names):
    source = f"from harness_mini.history import text_of\n{code}"
    assert rewrite(source, reserved_names) == f"{NEW_IMPORT} as text_of\n{code}"


@pytest.mark.parametrize(
    "source",
    [
        "from harness_mini.history import text_of as f",
        "from harness_mini.history import *\nf = text_of",
        "import os, harness_mini.history as h\nf = h.text_of",
        "import harness_mini.history\nf = harness_mini.history.text_of",
        "from harness_mini import history\ndef f(m): return history.text_of(m)",
        "def f(m):\n  from harness_mini.history import put_result, text_of\n  return text_of(m)",
    ],
)
def test_each_form_of_import_works_afterwards(source):
    namespace = {}
    exec(rewrite(source), namespace)
    assert namespace["f"]({"content": "Hello"}) == "Hello"


def test_only_the_packages_attributes_are_renamed():
    assert rewrite("t.spec(), row.spec, context.agent") == (
        "t.get_definition(), row.spec, context.session"
    )
    source = "class A:\n    def spec(self): ...\nA().spec()"
    assert rewrite(source) == source


@pytest.mark.parametrize("content", [b"import os\r\nx.spec()", b"\xff def (", NEW_IMPORT.encode()])
def test_a_module_without_old_imports_is_unchanged(content):
    assert rewrite_module(content) == content
