import pytest

from harness_mini.session import Context


@pytest.fixture
def workspace(tmp_path):
    (directory := tmp_path / "my 仕事").mkdir()
    return directory


@pytest.fixture
def create_file(workspace):
    def create_file(name, content=""):
        path = workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return create_file


@pytest.fixture
def run_tool(workspace):
    def run_tool(tool, context=None, **input):
        return tool.use(input, context or Context(workspace))

    return run_tool


@pytest.fixture
def get_error(run_tool):
    """Run a tool that must return an error result without crashing, and return the text."""

    def get_error(tool, **input):
        result = run_tool(tool, **input)
        assert result.is_error and not result.crashed, result
        return result.text

    return get_error
