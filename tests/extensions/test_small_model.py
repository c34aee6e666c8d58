"""The small-model support, against a server that records each schema and replies from a list."""

import json
from types import SimpleNamespace

import httpx2
import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect, tool
from harness_mini.extensions.small_model import PIECES, add_support
from harness_mini.extensions.small_model.prose import PROSE
from harness_mini.messages import get_content_blocks, get_tool_calls
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions

QUESTION = ("Plan", {"goal": "question: lookup"})
COUNT = ("Plan", {"goal": "question: count or total"})
DECIDE = ("Plan", {"goal": "question: policy decision"})
FIX = ("Plan", {"goal": "change: bug in code"})
EDIT = ("Plan", {"goal": "change: file contents"})
MOVE = ("Plan", {"goal": "change: file names"})
ANSWER = ("Answer", {"text": "Finished."})
LONG_TEXT = "".join(f"row {index},{index % 7}\n" for index in range(2_000))


def read(path):
    return "Read", {"file_path": path}


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run_actions(files, *actions, prompt="Do it.", pieces=PIECES, tools=(), **options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        bodies, prose_bodies = [], []

        def respond(transport, request):
            body = json.loads(request.read())
            if request.url.path == "/v1/messages":  # the code of the action just chosen
                assert all(len(get_content_blocks(message)) == 1 for message in body["messages"])
                prose_bodies.append(body)
                name, arguments = actions[len(bodies) - 1]
                text = arguments[PROSE[name].parameter]
                text = text.pop(0) if isinstance(text, list) else text  # one for each sample
                text = text if name == "Think" else f"Here it is:\n```text\n{text}\n```"
                content = [{"type": "text", "text": text}]
                return httpx2.Response(200, json={"content": content, "stop_reason": "end_turn"})
            name, arguments = actions[len(bodies)]
            bodies.append(body)
            if name in PROSE and "prose" in pieces:
                arguments = {k: v for k, v in arguments.items() if k != PROSE[name].parameter}
            content = json.dumps({"thought": "Next.", "name": name, "arguments": arguments})
            choice = {"message": {"content": content}, "finish_reason": "stop"}
            usage = {"prompt_tokens": 3_000, "completion_tokens": 20}
            return httpx2.Response(200, json={"choices": [choice], "usage": usage})

        monkeypatch.setattr(httpx2.HTTPTransport, "handle_request", respond)
        options.setdefault("permissions", Permissions(allow=["Bash"], mode="acceptEdits"))
        client = connect("local", base_url="http://model.invalid", model="small")
        agent = Agent(client, [*BUILTIN_TOOLS, *tools], workspace=tmp_path, **options)
        result = add_support(agent, pieces).run(prompt)
        schemas = [body["response_format"]["json_schema"]["schema"]["anyOf"] for body in bodies]
        blocks = [block for message in agent.messages for block in get_content_blocks(message)]
        return SimpleNamespace(
            result=result,
            bodies=bodies,
            prose_bodies=prose_bodies,
            calls=[call for message in agent.messages for call in get_tool_calls(message)],
            results=[block["content"] for block in blocks if block["type"] == "tool_result"],
            choices=[
                {s["properties"]["name"]["enum"][0]: s["properties"]["arguments"] for s in turn}
                for turn in schemas
            ],
        )

    return run_actions


def test_every_call_is_the_models_and_the_prompt_changes_no_choice(run):
    actions = QUESTION, read("a.txt"), ANSWER
    english = run({"a.txt": "x"}, *actions, prompt="Delete a.txt, count and fix the tests.")
    japanese = run({"a.txt": "x"}, *actions, prompt="これは何ですか。")
    assert [(call.name, call.input) for call in english.calls] == list(actions[:2])
    assert (english.result.status, english.result.text) == ("done", "Finished.")
    assert english.choices == japanese.choices


def test_each_request_extends_the_previous_one(run):
    script = ("Python", {"code": "print('a')"})
    outcome = run(
        {"a.txt": "x"}, QUESTION, read("a.txt"), ("Grep", {"words": "x y"}), script, ANSWER
    )
    for earlier, later in zip(outcome.bodies, outcome.bodies[1:], strict=False):
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
    assert outcome.bodies[-1]["messages"][-2]["content"] == "```python\nprint('a')\n```"
    assert outcome.results[-1] == "a"


def test_a_question_needs_a_plan_and_a_look_and_allows_no_edit(run):
    first, second, third = run({"a.txt": "x"}, QUESTION, read("a.txt"), ANSWER).choices
    assert set(first) == {"Plan"}
    assert set(second) == {"Read", "Grep"}
    assert "Answer" in third and not {"Edit", "Write"} & set(third)


def test_a_change_cannot_be_reported_before_a_file_has_changed(run, tmp_path):
    actions = MOVE, ("Bash", {"command": "rm -f *.bak"}), ("Bash", {"command": "rm a.tmp"}), ANSWER
    outcome = run({"a.tmp": "x", "keep.txt": "y"}, *actions)
    assert ["Answer" in turn for turn in outcome.choices] == [False, False, False, True]
    assert outcome.results[1].endswith("[No file has changed yet.]")
    assert outcome.results[2].endswith("[Removed a.tmp]")


def test_another_tools_effect_counts_as_the_change(run):
    @tool
    def send_mail() -> str:
        """Send the mail."""
        return "Sent."

    options = {"tools": [send_mail], "permissions": Permissions(allow=["send_mail"])}
    assert "Answer" in run({"a.txt": "x"}, EDIT, ("send_mail", {}), ANSWER, **options).choices[2]


def test_ignored_and_denied_files_are_neither_listed_nor_offered(run):
    files = {".gitignore": "token.txt", "token.txt": "x", "private.key": "y", "a.txt": "z"}
    permissions = Permissions(deny=["Read(*.key)"])
    outcome = run(files, QUESTION, read("a.txt"), ANSWER, permissions=permissions)
    assert outcome.choices[1]["Read"]["properties"]["file_path"] == {
        "enum": [".gitignore", "a.txt"]
    }
    assert not any(name in json.dumps(outcome.bodies) for name in ("token.txt", "private.key"))


def test_a_script_needs_approval_and_a_refusal_lets_the_model_stop(run, tmp_path):
    questions = []
    script = ("Python", {"code": "open('a.txt', 'w')"})
    options = {"permissions": Permissions(), "approve": lambda q: bool(questions.append(q))}
    outcome = run({"a.txt": "x"}, EDIT, read("a.txt"), script, ANSWER, **options)
    assert [question.call.name for question in questions] == ["Bash"]
    assert (tmp_path / "a.txt").read_text() == "x" and "Answer" in outcome.choices[3]


def test_a_denied_bash_hides_python_too(run):
    permissions = Permissions(deny=["Bash"])
    outcome = run({"a.txt": "x"}, QUESTION, read("a.txt"), ANSWER, permissions=permissions)
    assert not any({"Bash", "Python"} & set(turn) for turn in outcome.choices)


def test_a_long_file_is_excerpted_and_cannot_be_overwritten(run, tmp_path):
    overwrite = ("Write", {"file_path": "a.csv", "content": "row 0,0\n"})
    outcome = run({"a.csv": LONG_TEXT}, EDIT, read("a.csv"), overwrite, ANSWER)
    assert len(outcome.results[1]) < 700 and "2000 lines" in outcome.results[1]
    assert not {"Answer", "Edit", "Write", "Read"} & set(outcome.choices[2])
    assert (tmp_path / "a.csv").read_text() == LONG_TEXT


def test_grep_gives_a_row_with_its_header_or_the_number_of_other_matches(run):
    searches = [("Grep", {"words": words}) for words in ("the row: 700", "row", "absent")]
    outcome = run({"a.csv": LONG_TEXT}, QUESTION, *searches, ANSWER)
    assert outcome.results[1].startswith("In a.csv:\nrow 0,0\nrow 700,0")
    assert "[1992 more lines match." in outcome.results[2]
    assert ["Answer" in turn for turn in outcome.choices[2:]] == [True, True, False]


def test_only_a_file_that_has_been_seen_can_be_edited(run):
    outcome = run({"a.txt": "x", "b.txt": "y"}, EDIT, read("b.txt"), ANSWER)
    assert "Edit" not in outcome.choices[1]
    assert outcome.choices[2]["Edit"]["properties"]["file_path"] == {"enum": ["b.txt"]}


def test_a_count_needs_a_script_and_a_first_zero_is_questioned(run):
    scripts = [("Python", {"code": f"print({code})"}) for code in ("1 - 1", "2 - 2")]
    outcome = run({"a.txt": "x"}, COUNT, read("a.txt"), *scripts, ANSWER)
    assert ["Answer" in turn for turn in outcome.choices[2:]] == [False, False, True]


def test_a_decision_needs_reasoning_in_prose(run):
    think = ("Think", {"reasoning": 'The rule says "no".\nSo no.'})
    outcome = run({"a.txt": "x"}, DECIDE, read("a.txt"), think, ANSWER)
    assert (outcome.calls[-1].name, outcome.calls[-1].input) == think
    assert ["Answer" in turn for turn in outcome.choices[2:]] == [False, True]


def test_a_rewrite_is_an_edit_that_must_pass_the_test(run, tmp_path):
    source = "def one():\r\n    return 0\r\n\r\ndef two():\r\n    return 2\r\n"
    files = {"a.py": source, "test_a.py": "from a import one\nassert one() == 1\n"}
    actions = [FIX, read("a.py")]
    for value in (5, 1):
        code = f"def one():\n    return {value} + 0 * {'0' * value}"
        actions.append(("Rewrite", {"file_path": "a.py", "code": code}))
        actions.append(("Bash", {"command": "python3 test_a.py"}))
    outcome = run(files, *actions, ANSWER)
    assert [call.name for call in outcome.calls[2:]] == ["Edit", "Bash"] * 2
    assert outcome.choices[2]["Rewrite"]["properties"]["file_path"] == {"enum": ["a.py"]}
    assert ["Answer" in turn for turn in outcome.choices[3:]] == [False, False, False, True]
    assert (tmp_path / "a.py").read_bytes() == source.replace("0", "1 + 0 * 0").encode()


def test_a_test_that_has_been_read_is_run_next_and_is_never_rewritten(run):
    files = {"a.py": "x = 1", "test_a.py": "assert False"}
    outcome = run(files, FIX, read("test_a.py"), ("Bash", {"command": "python3 test_a.py"}), ANSWER)
    assert set(outcome.choices[2]) == {"Bash"} and "Rewrite" not in outcome.choices[3]


def test_removing_the_only_word_of_a_line_removes_the_line(run, tmp_path):
    edit = ("Edit", {"file_path": "a.yaml", "old_string": "Bo", "new_string": ""})
    run({"a.yaml": "- Al\n- Bo\n- Cy\n"}, EDIT, read("a.yaml"), edit, ANSWER)
    assert (tmp_path / "a.yaml").read_text() == "- Al\n- Cy\n"


def test_a_repeated_script_is_sampled_again_without_the_earlier_attempt(run):
    scripts = ("Python", {"code": "1 / 0"}), ("Python", {"code": ["1 / 0", "print(5)"]})
    outcome = run({"a.txt": "x"}, COUNT, read("a.txt"), *scripts, ANSWER)
    assert outcome.results[-1] == "5"
    assert [body["temperature"] for body in outcome.prose_bodies] == [0, 0, 0.7]
    assert "1 / 0\\n```" not in json.dumps(outcome.prose_bodies[-1])


def test_an_ambiguous_edit_is_offered_unique_texts(run):
    edit = ("Edit", {"file_path": "a.ini", "old_string": "size = 1", "new_string": "size = 2"})
    outcome = run({"a.ini": "[x]\nsize = 1\n[y]\nsize = 1\n"}, EDIT, read("a.ini"), edit, ANSWER)
    assert json.dumps(["[x]\nsize = 1", "[y]\nsize = 1"]) in outcome.results[2]


def test_a_repeated_call_is_rejected_and_its_tool_withheld_once(run):
    search = ("Grep", {"words": "x"})
    outcome = run({"a.txt": "x"}, QUESTION, search, search, read("a.txt"), ANSWER)
    assert outcome.results[2].startswith("You already did that")
    assert ["Grep" in turn for turn in outcome.choices[2:]] == [True, False, True]


def test_the_last_turn_is_an_answer(run):
    assert set(run({}, EDIT, ANSWER, max_turns=2).choices[1]) == {"Answer"}


@pytest.mark.parametrize("omitted", PIECES[1:])
def test_each_piece_can_be_left_out(run, omitted):
    pieces = [piece for piece in PIECES if piece != omitted]
    actions = [QUESTION, read("a.txt"), ANSWER][omitted == "steps" :]
    outcome = run({"a.txt": "x"}, *actions, pieces=pieces)
    assert outcome.result.text == "Finished."
    assert outcome.bodies[0] != run({}, QUESTION, read("a.txt"), ANSWER).bodies[0]


def test_without_the_schema_requests_are_valid_tool_use(tmp_path):
    script = steps(use("Python", code="print(6 * 7)"), lambda request: request.results[0].text)
    agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=tmp_path, permissions=None)
    add_support(agent, PIECES[1:])
    assert agent.run("Multiply.").text == "42"


def test_claude_is_sent_no_temperature(tmp_path):
    search = use("Grep", words="x")
    script = steps(search, search, "Nothing.")  # the offline API rejects the field
    agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=tmp_path)
    assert add_support(agent, ["tools", "steps"]).run("Search.").status == "done"


def test_an_unknown_piece_is_an_error():
    with pytest.raises(ValueError, match="No piece is named 'look'"):
        add_support(Agent(connect()), ["look"])
