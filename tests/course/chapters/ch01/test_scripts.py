from harness_mini import Agent, connect
from harness_mini.course.chapters.ch01 import shop_assistant


def test_shop_assistant_reports_an_unknown_prompt():
    agent = Agent(connect(script=shop_assistant))
    agent.run("My order number is 1042.")
    assert "knows only" in agent.run("What is in README.md? Do not change any file.").text
