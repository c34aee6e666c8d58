"""A 2,000-turn run in a 20K window: python benchmarks/bench_long_run.py

The CPU time includes the offline API's, which checks every request.
"""

import re
import time

import psutil

from harness_mini import Agent, connect, tool
from harness_mini.events import HistoryReplaced
from harness_mini.models.script import use

TURN_COUNT, REPORT_INTERVAL = 2_000, 400


def request_next_page(request):
    if not request.tools:
        return "Pages were read, in order."
    last_page = int(re.match(r"\d+", request.all_results[-1].text)[0]) if request.turn else 0
    return use("read_page", number=last_page + 1) if last_page < TURN_COUNT else "Done."


def main():
    cpu_timestamps, compactions = [time.process_time()], []

    @tool(read_only=True)
    def read_page(number: int) -> str:
        """Read a page."""
        if number % REPORT_INTERVAL == 0:
            cpu_timestamps.append(time.process_time())
            turn_ms = (cpu_timestamps[-1] - cpu_timestamps[-2]) / REPORT_INTERVAL * 1000
            rss_megabytes = psutil.Process().memory_info().rss / 1e6
            print(f"turn {number:5}: {turn_ms:5.1f} ms of CPU a turn, {rss_megabytes:4.0f} MB")
        return f"{number} " + "x" * 2_000

    agent = Agent(
        connect(script=request_next_page, window=20_000),
        [read_page],
        max_turns=TURN_COUNT + 1,
    )
    agent.on_event = lambda event: (
        isinstance(event, HistoryReplaced) and compactions.append(event.strategy)
    )
    cpu_timestamps[0] = time.process_time()
    print(agent.run("Read every page.").status, "after", len(compactions), "compactions")


if __name__ == "__main__":
    main()
