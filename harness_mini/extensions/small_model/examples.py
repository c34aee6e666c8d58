"""Worked tasks that precede every conversation. A small model imitates better than it obeys."""

from pathlib import Path

import yaml

from harness_mini.extensions.small_model.goals import GOALS
from harness_mini.messages import Json, build_user_message, format_reminder, get_tool_calls
from harness_mini.session import Middleware, Model, ModelRequest


class WorkedExamples(Middleware):
    """Adds to a request the examples whose tools it has. They are never part of the history."""

    def __init__(self) -> None:
        self.examples = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        tools = request.body.get("tools", [])
        parameters = {tool["name"]: tool["input_schema"].get("properties", {}) for tool in tools}
        messages = []
        for example in self.examples["tasks"]:
            conversation = build_conversation(example, has_plan="Plan" in parameters)
            calls = [call for message in conversation for call in get_tool_calls(message)]
            if all(call.input.keys() <= set(parameters.get(call.name, ())) for call in calls):
                messages += conversation
        if "Plan" in parameters:
            messages += build_quiz(self.examples["goals"])
        return call_next(request.override(messages=[*messages, *request.body["messages"]]))


def build_quiz(goals: dict[str, str]) -> list[Json]:
    answer = "\n".join(f"{prompt} -> {goal}" for prompt, goal in goals.items())
    question = build_user_message("List some requests, each with its goal for Plan.")
    return [question, {"role": "assistant", "content": answer}]


def build_conversation(example: Json, has_plan: bool) -> list[Json]:
    listing = format_reminder("\n".join(["Files in the project:", *example["files"]]))
    messages = [build_user_message(listing), build_user_message(example["prompt"])]
    for index, step in enumerate(example["steps"]):
        name = next(key for key in step if key not in ("thought", "result"))
        call = {"type": "tool_use", "id": f"{example['id']}_{index}", "name": name}
        thought = {"type": "text", "text": step["thought"]}
        if name == "Answer":
            answer = {"type": "text", "text": step[name]}
            messages.append({"role": "assistant", "content": [thought, answer]})
        elif name != "Plan" or has_plan:
            text = GOALS[step[name]["goal"]].advice if name == "Plan" else step["result"]
            result = {"type": "tool_result", "tool_use_id": call["id"], "content": text}
            content = [thought, call | {"input": step[name]}]
            messages.append({"role": "assistant", "content": content})
            messages.append({"role": "user", "content": [result]})
    return messages
