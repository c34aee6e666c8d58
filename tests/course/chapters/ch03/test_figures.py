from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.course.chapters.ch03 import (
    FIX_AND_REVIEW,
    Trace,
    create_sample_project,
    make_seven_calls,
)
from harness_mini.course.chapters.ch03.figures import get_events_in_call_order


def test_timeline_rows_follow_the_calls_not_their_completion():
    trace, client = Trace(), connect(script=make_seven_calls)
    agent = Agent(client, BUILTIN_TOOLS, workspace=create_sample_project(), on_event=trace)
    agent.run(FIX_AND_REVIEW)
    trace.events.reverse()
    paths = [event.call.input["file_path"] for event in get_events_in_call_order(trace)]
    assert paths[3:] == ["shop/shipping.py", "shop/shipping.py", "shop/missing.py", "README.md"]
