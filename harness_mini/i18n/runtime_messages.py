"""Messages that the core, the runtime and the permission policy build in English.

Models read them and sessions store them, so they are translated only for display.
"""

import re

from harness_mini.i18n.lookup import N_, translate_text

ERROR_CATALOGS = ("errors", "general", "configuration", "course")
RUNTIME_MESSAGES = (
    # Permission decisions.
    N_("using `{subject}`"),
    N_("running `{subject}`"),
    N_("reading `{subject}`"),
    N_("writing `{subject}`"),
    N_("permissions are switched off"),
    N_("the permission check failed with {error}"),
    N_("{reason}, and dontAsk mode never asks"),
    N_("you approved {action} earlier"),
    N_("a rule forbids {action}"),
    N_("plan mode forbids {action}"),
    N_("a rule wants approval for {action}"),
    N_("{action} needs approval until a rule is corrected: {problem}"),
    N_("a hook wants approval for this call"),
    N_("a hook wants approval for this call ({reason})"),
    N_("plan mode wants approval for {action}"),
    N_("{action} changes nothing"),
    N_("a rule allows {action}"),
    N_("{mode} mode allows {action}"),
    N_("a hook allows this call"),
    N_("no rule allows {action}"),
    N_("no rule allows {action} outside the workspace"),
    N_("there is no telling which file `{name}` is"),
    N_("the shell decides which file `{word}` is"),
    N_("`{name}` is a protected path"),
    N_("the path {name} cannot be resolved"),
    N_("`{name}` is a link; edit {target} instead"),
    N_("the command is over 128 KiB; write a script instead"),
    N_("the command would run outside the sandbox"),
    N_("the command is too long or too odd to be parsed for certain"),
    N_("part of the command is only worked out when it runs"),
    N_("only an exact rule allows a command with {form}"),
    N_("`{wrapper}` could do anything here, so only an exact rule allows it"),
    N_("removing `{word}` could destroy too much"),
    # Notices.
    N_("{name} on attempt {attempt_count}; trying again."),
    N_("The skill {name} runs: {command}"),
    N_("The summary failed. {error}"),
    N_("{name} keeps failing: its circuit is open."),
    # Failures of a hook.
    N_("exit code {exit_code}."),
    N_("exit code {exit_code}. {stderr}"),
    N_("too late to block: {detail}"),
    N_("The hook {name} is broken: {detail}"),
    # Reasons for the end of a run.
    N_("No progress: the last {length} turns repeated earlier calls and their results."),
    N_("The response was not a summary."),
    N_("A hook dropped the prompt: {reason}"),
    N_("A Stop hook was never satisfied: {reason}"),
    N_("The model declined this request ({category})."),
    N_("The model stopped with {stop_reason}, so nothing was run."),
    N_("Interrupted. The conversation is kept and can go on."),
    N_("The run reached max_turns={max_turns}."),
    N_("The run exceeded max_seconds={max_seconds}."),
    N_("Spent the budget, max_budget_usd={max_budget_usd}. Raise it to go on."),
    N_("{count} replies in a row were empty or cut off at max_tokens."),
    N_("{count} answers did not fit output_type: {errors}"),
)
# Errors that the operating system and pydantic word.
EXTERNAL_MESSAGES = (
    N_("{path}: No such file or directory."),
    N_("{path}: Permission denied."),
    N_("{path}: Is a directory."),
    N_("{path}: Not a directory."),
    N_("{field}: Value error, {message}"),
)


def translate_runtime_text(text: str) -> str:
    """Translate one of RUNTIME_MESSAGES or an error of `models`. Other text is unchanged."""
    return translate_text(text, "general")


def translate_error(message: str) -> str:
    """Translate the message of an exception that the package raised. Other text is unchanged."""
    match = re.fullmatch(r"(.+?:\d+: )(.*)", message, re.DOTALL)  # FILE:LINE: MESSAGE
    if match and (translation := translate_text(match[2], *ERROR_CATALOGS)) != match[2]:
        return match[1] + translation
    return translate_text(message, *ERROR_CATALOGS)
