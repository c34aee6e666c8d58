"""The flow of `harness-mini fix`, on a new copy of the shop."""

lazy from anthropic import Anthropic

from harness_mini.bugfix.checks import CommandRunner
from harness_mini.bugfix.commands import Commands
from harness_mini.bugfix.flow import FixFlow, Gate, GateHandler, Step
from harness_mini.bugfix.github import Issue
from harness_mini.bugfix.state import State
from harness_mini.bugfix.workspace import Workspace
from harness_mini.bugfix.worktree import Worktree
from harness_mini.course.bugfix.recordings import ShopApp
from harness_mini.course.bugfix.repository import SHOP_COMMANDS, create_repository
from harness_mini.course.display.trace import Trace
from harness_mini.events import Result
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.models import connection_of

__all__ = ["BugFix", "Gate"]


class BugFix(FixFlow):
    """`repository` is the flow's worktree. With no `person`, the flow stops at the plan."""

    def __init__(
        self,
        client: Anthropic,
        person: GateHandler = lambda gate: False,
        *,
        max_rounds: int = 3,
        allow_unsandboxed: bool = False,
        commands: Commands = SHOP_COMMANDS,
    ) -> None:
        if connection_of(client).backend != "offline" and not allow_unsandboxed:
            raise ValueError(
                "The flow runs the model's code as a web app, with network access, and on some "
                "systems without a sandbox. Pass allow_unsandboxed=True to accept that."
            )
        self.repository = create_repository()
        checkout = self.repository.rename(self.repository.with_name("checkout"))
        runner = CommandRunner(self.repository, {})
        workspace = Workspace(Worktree(checkout, self.repository), commands, State(), runner)
        workspace.open()
        setup = assemble(Folder(checkout, home=checkout.parent, trusted=True))
        super().__init__(client, workspace, setup, person, max_rounds)
        self.app = ShopApp(runner) if commands.start else None

    def create_trace(self) -> Trace:
        return Trace()

    def run(self, issue: int) -> Result:
        """Fix `issues/NUMBER.md`, and return the pull request's text or the cause of failure."""
        if not (path := self.repository / f"issues/{issue}.md").is_file():
            result = Result("blocked", f"There is no issue {issue}.")
            self.add_step(Step("harness", result.status, result.text, is_failure=True))
            return result
        return self.fix_issue(Issue(str(issue), path.read_text(), f"#{issue}"))
