"""CPU time per request, and memory over a long run: python -m benchmarks.offline_api"""

import gc
import time
import tracemalloc

from harness_mini.models import connect
from harness_mini.models.max_cost import estimate_max_cost
from harness_mini.models.script import use
from tests.models.support import (
    CACHE,
    TOOL,
    build_params,
    build_user_message,
    run_turn,
    send_request,
)


def measure_cpu_ms(operation, repeat_count=20):
    start = time.process_time()
    for _ in range(repeat_count):
        operation()
    return 1000 * (time.process_time() - start) / repeat_count


def main():
    client = connect(script=lambda _: use("look"))
    settings = {"tools": [TOOL], "cache_control": CACHE}
    history = [build_user_message("Go")]
    for message_count in (11, 101, 401):
        while len(history) < message_count:
            run_turn(client, history, "a line of output\n" * 60, **settings)
        request_ms = measure_cpu_ms(lambda: send_request(client, history, **settings))
        estimate_ms = measure_cpu_ms(
            lambda: estimate_max_cost(build_params(history, **settings), 100, client)
        )
        print(f"{message_count} messages: {request_ms:.1f} ms, estimate {estimate_ms:.2f} ms")

    tracemalloc.start()
    for turn in range(1, 2001):
        history = history[:1] if len(history) > 8 else history
        run_turn(client, history, f"{turn} " * 500, **settings)
        if turn % 500 == 0:
            gc.collect()
            print(f"after {turn} turns: {tracemalloc.get_traced_memory()[0] / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
