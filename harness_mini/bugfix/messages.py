"""The flow's own messages. Subagents read them in English, so only the display is translated."""

from harness_mini.i18n import N_, translate_text

FLOW_MESSAGES = (
    N_("approves the plan"),
    N_("approves the result"),
    N_("rejects the plan"),
    N_("rejects the result"),
    N_("The plan was not approved."),
    N_("The result was not approved."),
    N_("The {name} cannot go on."),
    N_("No round passed (max_rounds={max_rounds})."),
    N_(
        "No round passed (max_rounds={max_rounds}). "
        "The best was round {number}, commit {commit}, with {score} of {total} criteria."
    ),
    N_("The {name} did not finish. {reason}"),
    N_("{name} was changed. Restore it: new tests go in a new file."),
    N_("The script {name} in package.json"),
    N_("`{command}` fails"),
    N_("`{command}` fails:"),
    N_("`{command}` times out"),
    N_("`{command}` times out:"),
    N_("A new worktree holds only committed files. Correct --setup, --test or --lint."),
    N_("No file was changed."),
    N_("The diff has over {count} characters. Make it smaller."),
    N_("The evaluator never opened the page."),
    N_("{criterion}: expected one verdict, found {count}"),
)


def translate_faults(text: str) -> str:
    """Translate each line of `text` that is one of FLOW_MESSAGES or a reason for a run's end."""
    return "\n".join(translate_text(line, "course", "general") for line in text.split("\n"))
