"""Checks for lab 1, the model and the harness."""

import contextlib
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import anthropic
from anthropic.types import Message, Usage

from harness_mini.course.chapters.ch01.scripts import shop_assistant
from harness_mini.course.display.messages import show_messages, show_reply
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import _
from harness_mini.messages import Json, get_text
from harness_mini.models import connect
from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.script import Answer, Fault, Recorder, Reply, Request, use

lab = Lab("01")


def reply_with(answer: Answer) -> Message:
    client = connect(script=lambda request: answer)
    return client.messages.create(
        model=DEFAULT_MODEL, max_tokens=100, messages=[{"role": "user", "content": "Hello."}]
    )


@lab.exercise("Add up the bill")
def adds_up(bill: Callable[[list[Message], float, float], float]) -> None:
    def check(tokens: list[tuple[int, int]], prices: tuple[float, float], dollars: float) -> None:
        usages = [Usage(input_tokens=read, output_tokens=wrote) for read, wrote in tokens]
        replies = [reply_with("Hi.").model_copy(update={"usage": usage}) for usage in usages]
        expect(
            f"replies with (input, output) tokens {tokens}, at prices {prices}",
            dollars,
            lambda: bill(replies, *prices),
            ok=lambda got: isinstance(got, int | float) and math.isclose(got, dollars),
        )

    check([(1_000_000, 0)], (2, 10), 2)
    check([(100, 50), (300, 20)], (2, 10), 0.0015)
    check([(100, 50)], (4, 20), 0.0014)
    check([], (2, 10), 0)


SYSTEM = "Small orders pay $4.95."
TELL, ASK = "My order number is 1042.", "Which order is mine?"
KNOWS, FORGETS = "I have you down for order 1042.", "I don't know your order."


def unreliable(request: Request) -> Answer:
    return Fault(529) if "9999" in request.prompt else shop_assistant(request)


@lab.exercise("A chat that remembers")
def chats(make_chat: Callable[[anthropic.Anthropic, str], Any]) -> None:
    model = Recorder(unreliable)
    client = connect(script=model)
    chat = make_chat(client, SYSTEM)
    expect(f"say({TELL!r})", KNOWS, lambda: chat.say(TELL))
    expect(_(t"say({TELL!r}), then say({ASK!r})"), KNOWS, lambda: chat.say(ASK))

    sent = model.requests[-1]
    whole = [get_text(message) for message in sent.messages] == [TELL, KNOWS, ASK]
    whole = whole and "'thinking'" in str(sent.messages[1])
    expected = _("both questions, with the whole first reply (thinking too) between them")
    expect("the second request", expected, show_messages(sent.messages).text, ok=whole)
    expect("the system prompt of the second request", SYSTEM, sent.system)
    expect(f"a second Chat: say({ASK!r})", FORGETS, lambda: make_chat(client, SYSTEM).say(ASK))
    survives_a_failure(make_chat(client, SYSTEM), model)


def survives_a_failure(chat: Any, model: Recorder) -> None:
    failing, outcome = "My order number is 9999.", None
    chat.say(TELL)
    with contextlib.suppress(anthropic.APIError):
        outcome = _(t"it returned {chat.say(failing)!r}")
    expect(
        f"say({failing!r}) while the API is overloaded",
        "the error is raised",
        outcome,
        ok=outcome is None,
    )
    story = _(t"say({TELL!r}) works, say({failing!r}) fails, then say({ASK!r})")
    expect(story, KNOWS, lambda: chat.say(ASK))
    sent = [get_text(message) for message in model.requests[-1].messages]
    expect(f"the last request, when {story}", [TELL, KNOWS, ASK], sent)


@lab.exercise("The missing words")
def reads_every_block(answer_of: Callable[[Message], str]) -> None:
    def check(reply: Message, words: list[str], planted: bool = False) -> None:
        expect(
            show_reply(reply).text,
            " ".join(words) or _("an empty string"),
            partial(answer_of, reply),
            ok=lambda got: isinstance(got, str) and "".join(got.split()) == "".join(words),
            planted=planted,
        )

    check(reply_with("Yes."), ["Yes."])
    check(reply_with(["Never", "refund."]), ["Never", "refund."], planted=True)
    check(reply_with(Reply("Yes.", thinking=None)), ["Yes."])
    check(reply_with(Reply([], "max_tokens")), [])
    check(reply_with(["Checking.", use("Read", file_path="README.md")]), ["Checking."])


def conversation(*texts: str) -> list[Json]:
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(texts)]


def count_words(messages: Sequence[Json]) -> int:
    return sum(len(get_text(message).split()) for message in messages)


@lab.exercise("Fit the window")
def fits(recent: Callable[..., list[Json]]) -> None:
    texts = ["I want a pen", "Which one", "The blue", "In stock", "Price please"]
    # A limit, and the position of the oldest message that should be kept under it.
    for limit, start in [(99, 0), (12, 0), (11, 2), (8, 2), (6, 2), (5, 4), (1, 4)]:
        history = conversation(*texts)
        story = _(t"messages {texts}, counting words, limit={limit}")
        got = partial(recent, history, count_words, limit)
        expect(story, conversation(*texts)[start:], got)
        expect(f"the history after the call with {story}", conversation(*texts), history)
