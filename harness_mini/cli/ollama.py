import os
import re

import click
lazy from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from harness_mini.i18n import _
from harness_mini.rendering.text import escape_control_characters, get_display_width, pad_text
lazy from harness_mini.course.install.ollama import Ollama, get_default_url, request_tool_call
lazy from harness_mini.models import catalog
lazy from harness_mini.models.backends import connect, normalize_base_url
lazy from harness_mini.models.local_setup import LocalSetup, ensure_server, load_setup, save_setup


@click.command()
@click.option("--model", help="A model in Ollama's library, or an installed one.")
@click.option("--base-url", help="The Ollama server's address.")
@click.option("--window", type=click.IntRange(min=2_048), help="The context length, in tokens.")
@click.option("--yes", is_flag=True, help="Download the model without asking.")
def ollama(model: str | None, base_url: str | None, window: int | None, yes: bool) -> None:
    """Set up a model on Ollama for `--backend local`.

    Finds or starts the server, asks before it downloads the model, sets the context length and
    tests one tool call. An omitted option keeps its value from the last set-up.
    """
    previous = load_setup() or LocalSetup(
        get_default_url(), catalog.LOCAL_MODEL, "", catalog.LOCAL_WINDOW
    )
    base_url = base_url or os.environ.get("HARNESS_MINI_BASE_URL") or previous.base_url
    server = Ollama(normalize_base_url(base_url))
    model = model or os.environ.get("HARNESS_MINI_MODEL") or previous.source_model
    model = re.sub(r"-ctx\d+$", "", model)  # a derived model stands for its source
    window = window or (previous.window if model == previous.source_model else catalog.LOCAL_WINDOW)

    process_id = ensure_server(server.base_url)
    origin = _(t"started as process {process_id}") if process_id else _("already running")
    print_step(_("Server", "step"), _(t"Ollama {server.get_version()} at {server.host}, {origin}"))

    if not server.find_model(model):
        size = (
            _(t"about {catalog.LOCAL_MODEL_GB} GB")
            if model == catalog.LOCAL_MODEL
            else _("gigabytes", "size")
        )
        if not (yes or click.confirm(_(t"Download {model}? Expect {size}."))):
            raise ValueError(_("Nothing was downloaded. To use an installed model, pass --model."))
        pull_with_progress(server, model)
    print_step(_("Model", "step"), model)

    window = min(window, server.get_max_window(model) or window)
    derived_model = server.derive_model(model, window)
    print_step(_("Context", "step"), _(t"{window:,} tokens, as {derived_model}"))

    print(_("Loading the model to test a tool call. That can take a few minutes."), flush=True)
    client = connect("local", model=derived_model, base_url=server.base_url, window=window)
    print_step(_("Tool call", "step"), request_tool_call(client))
    loaded_window = (server.find_model(derived_model, "/api/ps") or {}).get("context_length")
    if loaded_window and loaded_window < window:
        raise ValueError(
            _(
                t"Ollama loaded {derived_model} with a context length of {loaded_window}, not "
                t"{window}: free some memory, or pass --window {loaded_window}."
            )
        )

    save_setup(LocalSetup(server.base_url, model, derived_model, window))
    print(
        "\n"
        + _("Ready. Run `python start.py --backend local`, or `harness-mini run --backend local`.")
    )


def print_step(topic: str, text: str) -> None:
    width = get_display_width(_("Tool call", "step")) + 2  # the longest topic
    print(f"ok  {pad_text(topic, width)}{escape_control_characters(text)}", flush=True)


def pull_with_progress(server: Ollama, model: str) -> None:
    """Show one bar for all of the model's files."""
    layers: dict[str, tuple[int, int]] = {}  # digest: completed bytes, total bytes
    label = TextColumn("{task.description}", markup=False)
    with Progress(label, BarColumn(), DownloadColumn(), TimeRemainingColumn()) as progress:
        task = progress.add_task(model, total=None)
        for message in server.pull_model(model):
            if "total" in message:
                layers[message["digest"]] = message.get("completed", 0), message["total"]
                completed, total = map(sum, zip(*layers.values(), strict=True))
                progress.update(task, completed=completed, total=total)
