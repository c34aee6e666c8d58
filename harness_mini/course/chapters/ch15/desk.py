"""A configuration of the returns desk, and the eval that measures its accuracy and cost."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from anthropic import Anthropic

from harness_mini.agent import Agent
from harness_mini.course.chapters.ch15.claims import (
    EXPECTED,
    MANUAL,
    get_claim,
    get_customer,
    get_order,
)
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.events import Event, ResponseReceived
from harness_mini.i18n import N_, _
from harness_mini.measure.cost import Bill, collect_batch, compute_bill
from harness_mini.messages import Json, build_user_message, get_text
from harness_mini.models import connect, connection_of
from harness_mini.models.errors import CannotConnect
from harness_mini.runtime.prompt_cache import add_cache_breakpoints
from harness_mini.session import Tool

MAX_TOKENS = 2_000


def format_claim_prompt(claim_id: str) -> str:
    return f"Decide claim {claim_id}."


@dataclass(frozen=True)
class Desk:
    """An agent configuration. The defaults are the unoptimized baseline."""

    model: str = "opus"
    system: str = MANUAL + "\nGive your decision on a line that starts with 'Verdict:'."
    tools: Sequence[Tool] = (get_claim, get_order, get_customer)
    prompt: Callable[[str], str] = format_claim_prompt
    cache: bool = False
    batch: bool = False

    def create_agent(
        self, client: Anthropic, on_event: Callable[[Event], object] | None = None
    ) -> Agent:
        return Agent(
            client,
            self.tools,
            system=self.system,
            model=self.model,
            cache=self.cache,
            max_tokens=MAX_TOKENS,
            max_turns=8,
            on_event=on_event,
        )

    def build_request(self, client: Anthropic, claim_id: str) -> Json:
        """The first request that the agent would send for a claim."""
        agent = self.create_agent(client)
        agent.messages.append(build_user_message(self.prompt(claim_id)))
        body = agent.session.build_request().body
        model = connection_of(client).resolve(self.model)
        return (add_cache_breakpoints(body) if agent.cache else body) | {"model": model}


@dataclass(frozen=True)
class DeskResult:
    claim_count: int
    wrong_claims: list[str]
    bill: Bill

    @property
    def usd_per_1000(self) -> float:
        """The cost of this run, scaled to 1,000 claims."""
        return 1000 * self.bill.usd / self.claim_count

    def to_row(self, name: str) -> Json:
        return {
            N_("desk"): name,
            N_("right"): _(t"{self.claim_count - len(self.wrong_claims)} of {self.claim_count}"),
            N_("requests"): self.bill.requests,
            N_("cache hits"): f"{self.bill.hit_rate:.0%}",
            N_("$ per 1,000 claims"): self.usd_per_1000,
        }


def parse_verdict(text: str) -> str | None:
    """Return the verdict if `text` is that one word or has it after "Verdict:"."""
    word = r"\W*(refund|deny|escalate)\b"
    match = re.search(f"verdict:{word}", text.lower()) or re.fullmatch(rf"{word}\W*", text.lower())
    return match[1] if match else None


def evaluate_desk(
    desk: Desk, client: Anthropic | None = None, claim_ids: Iterable[str] = EXPECTED
) -> DeskResult:
    """Decide each claim in a conversation of its own. Offline, the cache starts cold."""
    client, ids = client or connect(script=decide_claim), list(claim_ids)
    answers, replies = (_run_batch if desk.batch else _run_sequentially)(desk, client, ids)
    wrong_claims = [id for id in ids if parse_verdict(answers.get(id, "")) != EXPECTED[id]]
    return DeskResult(len(ids), wrong_claims, compute_bill(replies))


def get_replies(events: Iterable[Event]) -> list[Json]:
    return [event.response for event in events if isinstance(event, ResponseReceived)]


def _run_sequentially(
    desk: Desk, client: Anthropic, ids: list[str]
) -> tuple[dict[str, str], list[Json]]:
    events: list[Event] = []
    answers = {}
    for id in ids:
        result = desk.create_agent(client, events.append).run(desk.prompt(id))
        if result.status == "interrupted":
            raise KeyboardInterrupt
        if result.status in ("error", "budget"):  # not a wrong answer, so do not score it
            raise CannotConnect(_(t"Claim {id} could not be decided. {result.text}"))
        answers[id] = result.text
    return answers, get_replies(events)


def _run_batch(desk: Desk, client: Anthropic, ids: list[str]) -> tuple[dict[str, str], list[Json]]:
    items: list[Json] = [{"custom_id": id, "params": desk.build_request(client, id)} for id in ids]
    batch = client.messages.batches.create(requests=items)  # type: ignore[arg-type]
    replies, _failures = collect_batch(client, batch.id)
    return {id: get_text(reply) for id, reply in replies.items()}, list(replies.values())
