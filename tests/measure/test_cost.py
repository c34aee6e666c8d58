import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness_mini.course.chapters.ch15.claims import MANUAL, RULES_ONLY
from harness_mini.course.chapters.ch15.desk import Desk, evaluate_desk, parse_verdict
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.measure.cost import collect_batch, compute_bill, compute_prefix_cost
from harness_mini.models import connect, connection_of
from harness_mini.models.catalog import cost_usd
from harness_mini.models.errors import CannotConnect
from harness_mini.models.script import Fault
from tests.models.support import CACHE, build_params, build_text, build_user_message, send_request


def test_cookbooks_multipliers_follow_from_the_price_table():
    def usd(batch=False, **usage):
        return cost_usd("claude-opus-5", usage, batch)

    uncached_usd = usd(input_tokens=13_027)
    assert uncached_usd == pytest.approx(13_027 * 5e-6)
    assert usd(cache_creation_input_tokens=13_027) / uncached_usd == pytest.approx(1.25)
    assert usd(
        cache_creation={"ephemeral_1h_input_tokens": 13_027}
    ) / uncached_usd == pytest.approx(2)
    assert usd(cache_read_input_tokens=13_027) / uncached_usd == pytest.approx(0.1)
    # Its two runs of ten claims wrote slightly different replies, so they are not exactly 2 to 1.
    halved = usd(batch=True, input_tokens=13_027) / uncached_usd
    assert halved == pytest.approx(0.5) == pytest.approx(0.3653 / 0.7379, abs=0.01)


@given(
    st.lists(st.sampled_from([0, 299, 300, 3599, 3600]), min_size=1, max_size=5),
    st.sampled_from(["5m", "1h"]),
)
def test_formula_agrees_with_the_offline_api(waits, ttl):
    times, replies = [], []
    client = connect(script=lambda _: "Fine", clock=lambda: times[-1])
    for wait in waits:
        times.append(wait + max(times, default=0))
        marked = build_text("m" * 3000, cache_control={**CACHE, "ttl": ttl})
        replies.append(send_request(client, [build_user_message(marked)]).to_dict())
    bill = compute_bill(replies)
    assert bill.usd == pytest.approx(connection_of(client).spent_usd)
    assert bill.usd - bill.parts["output"] == pytest.approx(
        compute_prefix_cost(times, ttl) * 1000 * 2e-6
    )


def test_unknown_ttl_is_rejected():
    with pytest.raises(ValueError, match="'5m', '1h' or None"):
        compute_prefix_cost([0], "10m")


def test_empty_bill():
    bill = compute_bill([])
    assert (bill.usd, bill.requests, bill.hit_rate) == (0, 0, 0)


def test_batch_is_awaited_and_matched_by_id(monkeypatch):
    faults = {"late": Fault("timeout"), "bad": Fault(400)}
    client = connect(script=lambda request: faults.get(request.prompt, request.prompt))
    items = [
        {"custom_id": w, "params": build_params([build_user_message(w)])}
        for w in ["a", "late", "b", "bad"]
    ]
    batch = client.messages.batches.create(requests=items)
    polls, retrieve = [batch, batch], client.messages.batches.retrieve
    monkeypatch.setattr(
        client.messages.batches,
        "retrieve",
        lambda *ids, **options: polls.pop() if polls else retrieve(*ids, **options),
    )
    replies, failures = collect_batch(client, batch.id, poll_seconds=0)
    assert {id: reply["content"][-1]["text"] for id, reply in replies.items()} == {
        "a": "a",
        "b": "b",
    }
    assert (failures, polls) == ({"late": "expired", "bad": "errored"}, [])


@pytest.mark.parametrize(
    ("desk", "wrong"),
    [
        (Desk(), []),
        (Desk(system=RULES_ONLY), ["C05", "C08"]),
        (Desk(system=MANUAL, tools=Desk().tools[:2]), ["C06"]),
    ],
)
def test_desk_accuracy_depends_on_prompt_and_tools(desk, wrong):
    assert evaluate_desk(desk, claim_ids=["C02", "C05", "C06", "C08"]).wrong_claims == wrong


def test_exhausted_budget_is_not_scored():
    with pytest.raises(CannotConnect, match="max_budget_usd"):
        evaluate_desk(Desk(), connect(script=decide_claim, max_budget_usd=0))


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [("**Deny.**", "deny"), ("No refund.\n**Verdict:** deny", "deny"), ("refund or deny", None)],
)
def test_verdict_parsing(reply, verdict):
    assert parse_verdict(reply) == verdict
