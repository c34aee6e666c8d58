"""Read user input: with line editing at a terminal, or line by line from a pipe."""

import sys
import threading
from pathlib import Path
lazy import asyncio

lazy from prompt_toolkit import PromptSession
lazy from prompt_toolkit.application import get_app
lazy from prompt_toolkit.completion import WordCompleter
lazy from prompt_toolkit.history import FileHistory
lazy from prompt_toolkit.shortcuts import CompleteStyle


class Keyboard:
    """Both methods raise KeyboardInterrupt on Ctrl-C and EOFError on Ctrl-D."""

    def __init__(self, history_path: Path | None, commands: list[str]) -> None:
        self.editor: PromptSession[str] | None = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            if history_path:
                history_path.touch(mode=0o600)
            self.editor = PromptSession(
                history=FileHistory(history_path) if history_path else None,
                completer=WordCompleter(commands, sentence=True),
                complete_while_typing=False,
                complete_style=CompleteStyle.READLINE_LIKE,
            )

    def read_prompt(self) -> str:
        return (self.editor.prompt("> ") if self.editor else input("> ")).strip()

    def read_answer(self, question: str, stop: threading.Event) -> str:
        """Read a line that is not added to the history. Return "no" once `stop` is set."""

        async def exit_when_cancelled() -> None:
            while not stop.is_set():
                await asyncio.sleep(0.1)
            get_app().exit(result="no")

        def start_cancellation_task() -> None:
            get_app().create_background_task(exit_when_cancelled())

        if not self.editor:
            return input(question).strip()
        return PromptSession[str]().prompt(question, pre_run=start_cancellation_task).strip()
