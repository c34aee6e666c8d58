import subprocess
import sys

PROGRAM = """
import sys
from harness_mini.models.lazy_sdk import enable_lazy_sdk_imports

enable_lazy_sdk_imports()
from harness_mini import Agent, connect

client = connect(script=lambda request: "Hi.")
assert Agent(client).run("Go.").text == "Hi."
assert sum(name.startswith("anthropic.types") for name in sys.modules) < 50

import anthropic
from anthropic import AnthropicBedrock, AnthropicVertex, TokenCache

assert not hasattr(anthropic, "NoSuchName")
messages = [{"role": "user", "content": "Go."}]
body = {"model": "claude-sonnet-5-6", "max_tokens": 99, "messages": messages}
assert client.messages.create(**body).content[-1].text == "Hi."
with client.messages.stream(**body) as stream:
    assert isinstance(stream, anthropic.MessageStream) and stream.get_final_text() == "Hi."
"""


def test_a_run_skips_the_sdks_types_and_the_rest_still_loads_on_use():
    process = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
