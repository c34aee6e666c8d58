"""Approve and Deny buttons for an agent's approval requests.

Jupyter delivers no click while a cell is running, so the agent runs on a worker thread and the cell
returns at the first request.
"""

import threading
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

import ipywidgets
from IPython.display import display

from harness_mini import sandbox
from harness_mini.agent import Agent
from harness_mini.approval import PermissionCheck
from harness_mini.course.display.trace import Trace
from harness_mini.events import Question, Result
from harness_mini.i18n import _
from harness_mini.i18n.runtime_messages import translate_runtime_text
from harness_mini.loop import run_agent
from harness_mini.rendering.markup import join_html
from harness_mini.rendering.rows import render_labelled_panel, render_pre
from harness_mini.rendering.theme import View, collapse_view
from harness_mini.session import Session

RENDER_DELAY_SECONDS = 0.3  # The browser ignores a focus message for a widget not yet rendered.


class ApprovalPrompt:
    """One request with its own buttons, so that a late click cannot answer the next request."""

    def __init__(self, view: View, stop: threading.Event) -> None:
        self.view, self.stop = view, stop
        self.approved = False
        self.answered = threading.Event()
        self.approve = ipywidgets.Button(description=_("Approve"), icon="check")
        self.deny = ipywidgets.Button(description=_("Deny"), icon="times")
        self.approve.on_click(lambda _: self.answer(True))
        self.deny.on_click(lambda _: self.answer(False))
        self.controls = [self.approve, self.deny]

    def answer(self, approved: bool) -> None:
        if not self.answered.is_set():
            self.approved = approved
            self.approve.disabled = self.deny.disabled = True
            self.answered.set()

    def wait(self, take_focus: bool) -> bool:
        if take_focus and not self.answered.wait(RENDER_DELAY_SECONDS):
            self.deny.focus()  # not Approve, which a repeated key would press
        while not self.answered.wait(0.05):
            if self.stop.is_set():
                self.answer(False)
        return self.approved and not self.stop.is_set()


class InteractiveRun(ABC):
    """Run `execute` on a worker thread, and pause at each call of `request_approval`."""

    active_runs: ClassVar[dict[str, InteractiveRun]] = {}  # by task; a rerun stops the old run

    def __init__(self, task: str) -> None:
        if previous := self.active_runs.get(task):
            previous.stop()
        self.active_runs[task] = self
        self.trace = Trace()
        self.prompt: ApprovalPrompt | None = None
        self.result: Result | None = None
        self.page, self.buttons = ipywidgets.HTML(), ipywidgets.HBox()
        self.status = ipywidgets.Label(tabbable=False)  # focusable, but not with the Tab key
        self.paused_or_finished = threading.Event()
        self.thread = threading.Thread(target=self.run_worker, args=[task], daemon=True)
        self.thread.start()
        try:
            self.paused_or_finished.wait()
        except KeyboardInterrupt:
            self.stop()
            raise

    @abstractmethod
    def execute(self, task: str) -> Result: ...

    @abstractmethod
    def interrupt(self) -> None: ...

    def stop(self) -> None:
        self.interrupt()
        self.thread.join(5)

    def run_worker(self, task: str) -> None:
        """Run `task`. The cell has already returned, so an exception is shown in the widget."""
        error_text = ""
        try:
            self.result = self.execute(task)
        except Exception as error:
            error_text = _(t"The run failed with {error!r}")
        self.prompt = None
        self.draw(_("The run has ended."), error_text)
        self.paused_or_finished.set()

    def render_steps(self) -> View:
        return self.trace.render()

    def request_approval(self, question: Question) -> bool:
        return self.wait_for_answer(
            ApprovalPrompt(render_approval_request(question), question.stop)
        )

    def wait_for_answer(self, prompt: ApprovalPrompt) -> bool:
        """Display `prompt` and block until it is answered."""
        self.prompt, follows_answer = prompt, self.paused_or_finished.is_set()
        self.draw(_("Waiting for your answer."))
        self.paused_or_finished.set()
        approved = prompt.wait(take_focus=follows_answer)
        if not prompt.stop.is_set():
            self.status.focus()  # The focused button is about to be removed.
        self.prompt = None
        self.draw(_("Working…"))
        return approved

    def draw(self, status: str, error_text: str = "") -> None:
        steps, prompt = self.render_steps(), self.prompt
        last = prompt.view if prompt else View(join_html([error_text]), error_text)
        self.view = View(join_html([steps.html, last.html]), f"{steps.text}\n{last.text}")
        self.page.value, self.status.value = self.view._repr_html_(), status
        self.buttons.children = prompt.controls if prompt else []

    def _ipython_display_(self) -> None:
        static = collapse_view(
            _("A still of the first pause (run the cell for working buttons)"), self.view
        )
        controls = ipywidgets.VBox([self.page, self.status, self.buttons])
        display(controls, static)  # type: ignore[no-untyped-call]


class PausedRun(InteractiveRun):
    """An Agent's run, with the buttons as its approver."""

    def __init__(self, agent: Agent, task: str) -> None:
        self.agent = agent
        super().__init__(task)

    def execute(self, task: str) -> Result:
        self.agent.approve, self.agent.on_event = self.request_approval, self.trace
        return self.agent.run(task)

    def interrupt(self) -> None:
        self.agent.interrupt()


class PausedSession(InteractiveRun):
    """A Session's run, with a copy of `check` whose approver is the buttons."""

    def __init__(self, session: Session, check: PermissionCheck, task: str) -> None:
        self.session = session
        session.permission_check = replace(check, approve=self.request_approval)
        super().__init__(task)

    def execute(self, task: str) -> Result:
        self.session.listeners = [*self.session.listeners, self.trace]
        return run_agent(self.session, task)

    def interrupt(self) -> None:
        self.session.cancellation.cancel()


def render_approval_request(question: Question) -> View:
    """Render the call untruncated, so that the user sees everything that they approve."""
    call = question.call
    details = "\n".join(f"{name}: {value}" for name, value in call.input.items())
    cause = translate_runtime_text(question.decision.reason)
    reason = _(t"Asked because {cause}.")
    is_sandboxed = sandbox.available() and not call.input.get("dangerouslyDisableSandbox")
    if call.name == "Bash" and not is_sandboxed:
        reason = _(t"{reason} There is no sandbox: the command can do whatever you can.")
    title = _(t"Allow this {call.name} call?")
    html = t"<b>{title}</b>{render_pre(details)}{reason}"
    return View(
        render_labelled_panel("person", _("you"), html, _("waiting"), "dashed"),
        f"{title}\n{details}\n{reason}",
    )
