"""One invocation of `harness-mini fix`: its progress, its two gates and its pull request."""

import shutil
from dataclasses import dataclass

lazy from anthropic import Anthropic
lazy from filelock import FileLock, Timeout

from harness_mini import sandbox
from harness_mini.bugfix.checks import CommandRunner
from harness_mini.bugfix.chromium import find_chromium
from harness_mini.bugfix.commands import Commands
from harness_mini.bugfix.flow import FixFlow, Gate, Step
from harness_mini.bugfix.github import Issue, create_pull_request, find_remote
from harness_mini.bugfix.messages import translate_faults
from harness_mini.bugfix.state import State
from harness_mini.bugfix.workspace import Workspace
from harness_mini.bugfix.worktree import CommandError, Worktree, run_git
from harness_mini.cli.terminal.approval import prompt_for_approval
from harness_mini.cli.terminal.fix_setup import Dialog, get_fix_directory
from harness_mini.events import (
    Event,
    HookFinished,
    Notice,
    PermissionDecided,
    Question,
    Result,
    ToolStarted,
)
from harness_mini.extensions.assemble import Setup
from harness_mini.i18n import _
from harness_mini.models import connection_of
from harness_mini.rendering.rows import format_tool_call
lazy from harness_mini.i18n.runtime_messages import translate_error


@dataclass(frozen=True)
class FixOptions:
    max_rounds: int
    allow_test_changes: bool
    unsandboxed: bool
    restart: bool


@dataclass
class FixRun:
    client: Anthropic
    setup: Setup
    commands: Commands
    issue: Issue
    options: FixOptions
    dialog: Dialog

    def __post_init__(self) -> None:
        checkout = self.setup.settings.project.path
        self.directory = get_fix_directory(checkout) / self.issue.get_key()
        self.directory.mkdir(exist_ok=True)
        self.worktree = Worktree(checkout, self.directory.resolve() / "worktree")
        self.print_line = self.dialog.screen.print_line

    def execute(self) -> bool:
        """Return True if the result was approved, and publishing it did not fail."""
        if self.commands.start and not find_chromium():
            raise ValueError("The browser check needs Chromium or Chrome. --start= skips it.")
        try:
            lock = FileLock(self.directory / "lock").acquire(blocking=False)
        except Timeout:
            raise ValueError("This issue is being fixed in another terminal.") from None
        with lock:
            workspace = self.open_workspace()
            self.flow = flow = FixFlow(
                self.client, workspace, self.setup, self.handle_gate, self.options.max_rounds
            )
            flow.on_step, flow.lead.on_event = self.print_step, self.print_event
            flow.lead.approve = self.approve_call if self.dialog.is_interactive else None
            result = flow.fix_issue(self.issue)
            if connection_of(self.client).backend == "live":
                total_usd = self.state.cost_usd
                self.print_line(
                    "\n" + _(t"Cost: ${result.cost_usd:.2f} now, ${total_usd:.2f} in all.")
                )
            if result.status != "done":
                self.dialog.print_block(_("Next"), self.format_next_steps(result))
                return False
            return self.publish(result.text)

    def open_workspace(self) -> Workspace:
        path = self.directory / "state.json"
        if self.options.restart:
            if self.worktree.path.exists():  # It may hold the user's own edits, so keep it.
                retired = f"{self.worktree.path}-{len(list(self.directory.glob('worktree*')))}"
                run_git(
                    self.worktree.checkout, "worktree", "move", str(self.worktree.path), retired
                )
                self.print_line(_(t"The earlier worktree is now {retired}"))
            path.unlink(missing_ok=True)
        self.state = state = State.load(path)
        is_resumed = bool(state.base_commit)
        runner = CommandRunner(self.worktree.path, self.setup.env, not self.options.unsandboxed)
        workspace = Workspace(
            self.worktree, self.commands, state, runner, self.options.allow_test_changes
        )
        workspace.open()
        base = f"{state.base_branch} {state.base_commit[:10]}".strip()
        name, directory = self.issue.name, self.worktree.path
        if is_resumed:
            self.print_line(_(t"Resuming issue {name} from {base}, in {directory}"))
        else:
            self.print_line(_(t"Starting issue {name} from {base}, in {directory}"))
        if run_git(self.worktree.checkout, "--no-optional-locks", "status", "--porcelain"):
            self.print_line(
                _("Your uncommitted changes stay as they are, and are not in the worktree.")
            )
        title = (
            _("Commands") if state.prepared_commands else _("Running setup, test and lint first")
        )
        self.dialog.print_block(title, self.commands.format_list())
        workspace.prepare()
        if state.baseline_faults and not state.branch:
            faults = translate_faults("\n".join(state.baseline_faults))
            self.dialog.print_block(_("Failing before any change"), faults)
        return workspace

    def print_step(self, step: Step) -> None:
        if step.actor != "person":
            text = translate_faults(step.text) if step.is_failure else step.text
            self.dialog.print_block(f"[{step.name}]", text)

    def print_event(self, event: Event) -> None:
        if isinstance(event, ToolStarted):
            self.print_line(f"  {event.agent_id}: {format_tool_call(event.call)}", "dim")
        elif isinstance(event, PermissionDecided):
            if event.decision.verdict != "allow" and not event.approved:
                self.print_line(_(t"  denied: {format_tool_call(event.call)}"), "dim")
        elif isinstance(event, Notice | HookFinished):
            self.dialog.screen(event)
            self.dialog.screen.clear_status_line()

    def approve_call(self, question: Question) -> bool:
        [tool] = [tool for tool in self.flow.lead.tools if tool.name == question.call.name]
        arguments = tool.parse(question.call.input)
        if self.options.unsandboxed and tool.name == "Bash":
            arguments["dangerouslyDisableSandbox"] = True  # makes the prompt show its warning
        screen, keyboard = self.dialog.screen, self.dialog.keyboard
        return prompt_for_approval(question, screen, keyboard, self.flow.permissions, arguments)

    def handle_gate(self, gate: Gate) -> bool | str:
        if gate.name == "result":
            self.dialog.print_block(_("The change"), self.worktree.get_diff(self.state.base_commit))
        subject = _("plan") if gate.name == "plan" else _("result")
        self.dialog.print_block(_(t"The {subject}"), gate.text)
        screenshot = self.directory / "screenshot.png"
        if gate.visit:
            screenshot.write_bytes(gate.visit.png)
            self.print_line(_(t"Screenshot: {screenshot}"))
        if gate.name == "result":
            self.print_line(_(t"To try it yourself, go to {self.worktree.path}"))
        else:
            if self.state.baseline_faults:
                self.print_line(
                    _(
                        "A check already fails, and no round passes until it does. If this issue "
                        "is not the cause, stop and correct --setup, --test or --lint."
                    )
                )
            if self.options.unsandboxed or not sandbox.available():
                warning = _(
                    "No sandbox: once you approve, the model's code runs with your privileges."
                )
                self.print_line(warning, "bold red")
        return self.dialog.ask_approval(
            _(t"Approve this {subject}? [y]es, [n]o REASON to send it back, [n]o to stop: ")
        )

    def format_next_steps(self, result: Result) -> str:
        steps = [_("Nothing was pushed. Run the same command to resume, or add --restart.")]
        if result.status == "budget":
            steps.append(_("Each invocation has its own cap. --max-budget-usd raises it."))
        if not self.dialog.is_interactive:
            steps.append(_("Only a user at a terminal can approve the plan and the result."))
        if self.state.branch:
            steps.append(
                _(t"The work is on {self.state.branch}. You can edit it in {self.worktree.path}")
            )
        if any("was changed. Restore it" in fault for fault in self.state.faults):
            steps.append(_("If the existing test is wrong, pass --allow-test-changes."))
        return "\n".join(steps)

    def publish(self, text: str) -> bool:
        """Push and open the pull request if the user agrees to its text. False means it failed."""
        state, path = self.state, self.directory / "pull-request.md"
        path.write_text(text + "\n", errors="replace")
        remote, has_failed = find_remote(self.worktree.checkout), False
        if state.published_commit == state.approved_commit:
            next_step = ""
        elif not remote:
            next_step = _(t"There is no remote. To take the fix: git merge {state.branch}")
        elif not shutil.which("gh"):
            next_step = _(
                t"gh is missing. Open the pull request after: git push {remote} {state.branch}"
            )
        elif not self.confirm_push(remote, text):
            next_step = _("Nothing was pushed. Run the same command to open the pull request.")
        else:
            try:
                self.push(remote, text)
                next_step = ""
            except CommandError as error:
                next_step, has_failed = (
                    _(t"{translate_error(str(error))}\nRun the same command to try again."),
                    True,
                )
        steps = [
            _(t"The fix is on the branch {state.branch}. The pull request's text is in {path}"),
            next_step or _(t"Review the pull request: {state.pull_request_url}"),
            _(t'To clean up: git worktree remove --force "{self.worktree.path}"'),
        ]
        self.dialog.print_block(_("Next"), "\n".join(steps))
        return not has_failed

    def confirm_push(self, remote: str, text: str) -> bool:
        state = self.state
        self.dialog.print_block(_("The pull request"), text)
        options = ["--oneline", "--no-color", state.base_commit, "--not", f"--remotes={remote}"]
        if unpushed := run_git(self.worktree.path, "log", "--max-count=20", *options):
            self.dialog.print_block(_("These commits of yours would be pushed with it"), unpushed)
        self.print_line(_(t"This pushes {state.branch} to {remote}."))
        return self.dialog.ask_approval(_("Open the pull request? [y]es, [n]o: ")) is True

    def push(self, remote: str, text: str) -> None:
        state, path = self.state, self.worktree.path
        run_git(path, "push", remote, f"{state.approved_commit}:refs/heads/{state.branch}")
        url = state.pull_request_url or create_pull_request(
            path, state.branch, state.base_branch, text
        )
        state.update(pull_request_url=url, published_commit=state.approved_commit)
