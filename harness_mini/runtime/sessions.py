"""Navigate from a subagent's session to the main agent's."""

from harness_mini.session import Session


def get_root_session(session: Session) -> Session:
    """Return the main agent's session, whose `state` lasts for the whole conversation."""
    return get_root_session(session.parent) if session.parent else session
