"""A final answer that is validated against a type, such as a pydantic model."""

import json
import re
from dataclasses import dataclass

lazy from pydantic import TypeAdapter, ValidationError

from harness_mini.events import Result
from harness_mini.loop import FINAL_STOP_REASONS
from harness_mini.messages import Json, ToolResult, get_text
from harness_mini.session import Middleware, Next, RunAborted, Session

MAX_INVALID_ANSWERS = 3
CODE_FENCE = re.compile(r"^```\w*\n(.*?)^```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class TypedResult[T](Result):
    """`output` is the validated answer if `status` is "done" and a type was given, else None."""

    output: T | None = None


class TypedOutput[T](Middleware):
    """Shows the model the schema of `output_type`, and returns each invalid answer to it."""

    def __init__(self, output_type: type[T]) -> None:
        self.adapter, self.invalid_count = TypeAdapter(output_type), 0

    def parse_answer(self, text: str) -> T:
        fenced = CODE_FENCE.findall(text)
        return self.adapter.validate_json(fenced[0] if len(fenced) == 1 else text)

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        if not session.parent:  # a subagent reports in prose
            schema = json.dumps(self.adapter.json_schema(), ensure_ascii=False)
            session.add_reminder(
                f"Your final answer to the next prompt must be only JSON, in this schema: {schema}"
            )
        return call_next(session, prompt)

    def after_turn(self, session: Session, response: Json, results: list[ToolResult]) -> str | None:
        if session.parent or response["stop_reason"] not in FINAL_STOP_REASONS:
            return None
        try:
            self.parse_answer(get_text(response))
        except ValidationError as error:
            errors = error.json(include_url=False, include_input=False, include_context=False)
            self.invalid_count += 1
            if self.invalid_count == MAX_INVALID_ANSWERS:
                text = f"{MAX_INVALID_ANSWERS} answers did not fit output_type: {errors}"
                raise RunAborted("error", text) from None
            return f"Your answer does not fit the schema. Answer again, only in JSON. {errors}"
        return None
