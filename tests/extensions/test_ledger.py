import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_mini import ToolError
from harness_mini.course.payments import HTTP_STATUSES, PaymentService
from harness_mini.extensions.ledger import AttemptFailed, KeyReused, Ledger, Quarantined, webhook

DAY = timedelta(hours=24)
ORDER = {"order": 17, "cents": 400}


@pytest.fixture
def service():
    with PaymentService() as running:
        yield running


@pytest.fixture
def ledger(tmp_path, service):
    notify = webhook(f"{service.url}/notices")
    return Ledger(tmp_path / "ledger.db", monthly_cap_cents=1000, key_lifetime=DAY, notify=notify)


def buy_label(ledger, service, key="label:17", order=ORDER):
    return ledger.once(key, service.charge, order, cents=order["cents"])


def start_process(path, service, step, hours=24):
    script = Path(__file__).with_name("paid_call.py")
    command = [sys.executable, script, path, service.url, str(hours), step]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    ("step", "charged_at_death"),
    [("looked up", 0), ("intent saved", 0), ("charged", 1), ("result saved", 1)],
)
def test_killed_at_any_step_then_run_again_charges_once(ledger, service, step, charged_at_death):
    process = start_process(ledger.path, service, step)
    assert process.communicate(timeout=60)[0] == ""
    assert process.returncode != 0
    assert len(service.charges) == charged_at_death
    assert buy_label(ledger, service)["receipt"] == "R001"
    assert service.billed_cents == ledger.spent_cents() == 400


def test_two_processes_at_once_send_one_request(tmp_path, service):
    # A new file, and no help from the service's keys: the ledger alone must get this right.
    processes = [start_process(tmp_path / "new.db", service, "together", hours=0) for _ in range(2)]
    assert [process.stdout.readline() for process in processes] == ["ready\n"] * 2
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.communicate(timeout=60)[0] for process in processes] == ["R001\n"] * 2
    assert service.requests == len(service.charges) == 1


def test_a_saved_result_is_reused_whatever_the_order_of_the_arguments(ledger, service):
    assert buy_label(ledger, service) == buy_label(
        ledger, service, order={"cents": 400, "order": 17}
    )
    assert service.requests == 1


@pytest.mark.parametrize("other", [{"order": 18, "cents": 400}, {"order": 17, "cents": 500}])
def test_a_key_reused_for_another_request_is_refused(ledger, service, other):
    buy_label(ledger, service)
    with pytest.raises(KeyReused):
        buy_label(ledger, service, order=other)
    assert service.requests == 1


@pytest.mark.parametrize("fault", ["bad_token", "no_credit", "quota"])
def test_auth_and_quota_errors_are_not_retried_and_notify_once(ledger, service, fault):
    service.faults.append(fault)
    for _ in range(3):
        with pytest.raises(Quarantined, match=f"HTTP {HTTP_STATUSES[fault]}.*Nothing was charged"):
            buy_label(ledger, service)
    assert (service.requests, len(service.notices), ledger.spent_cents()) == (1, 1, 0)
    ledger.release("label:17")
    assert buy_label(ledger, service)["receipt"] == "R001"


def test_attempts_are_counted_across_restarts(ledger, service):
    service.faults.extend(["down", "busy", "down"])
    for expected in (AttemptFailed, AttemptFailed, Quarantined, Quarantined):
        with pytest.raises(expected):
            buy_label(Ledger(ledger.path, 1000, key_lifetime=DAY), service)
    assert service.requests == 3


def test_by_default_an_unknown_outcome_is_never_sent_again(tmp_path, service, caplog):
    ledger = Ledger(tmp_path / "ledger.db", monthly_cap_cents=1000)
    service.faults.append("lost_reply")
    for _ in range(2):
        with pytest.raises(Quarantined, match="may have been charged"):
            buy_label(ledger, service)
    assert "label:17" in caplog.text
    ledger.settle("label:17", service.charges[0])
    assert buy_label(ledger, service)["receipt"] == "R001"
    assert service.requests == 1


def test_an_unknown_outcome_is_not_sent_again_once_the_key_has_expired(ledger, service):
    service.faults.append("lost_reply")
    with pytest.raises(AttemptFailed):
        buy_label(ledger, service)
    ledger.now = lambda: datetime.now(UTC) + DAY
    with pytest.raises(Quarantined, match="outcome is unknown"):
        buy_label(ledger, service)
    assert service.requests == 1


def test_a_later_refusal_does_not_erase_an_earlier_unknown_charge(ledger, service):
    service.faults.extend(["lost_reply", "bad_token"])
    with pytest.raises(AttemptFailed):
        buy_label(ledger, service)
    with pytest.raises(Quarantined, match="may have been charged"):
        buy_label(ledger, service)
    assert ledger.spent_cents() == 400


def test_the_monthly_cap_holds_under_threads_and_resets_next_month(ledger, service):
    def try_to_buy(number):
        with suppress(Quarantined):
            buy_label(ledger, service, f"top-up:{number}", {"cents": 500})

    ledger.now = lambda: datetime(2030, 1, 31, 23, 59, tzinfo=UTC)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(try_to_buy, range(4)))
    assert service.billed_cents == 1000
    assert ["monthly cap" in notice for notice in service.notices] == [True, True]
    ledger.now = lambda: datetime(2030, 2, 1, tzinfo=UTC)
    try_to_buy(4)
    assert (service.billed_cents, ledger.spent_cents()) == (1500, 500)


def test_an_undelivered_notice_is_retried_on_the_next_call(ledger, service, caplog):
    working, ledger.notify = ledger.notify, webhook(f"{service.url}/secret-token")
    service.faults.append("no_credit")
    with pytest.raises(Quarantined):
        buy_label(ledger, service, "<!channel> 注文'; --")
    assert "HTTP 404" in caplog.text and "secret-token" not in caplog.text
    ledger.notify = working
    buy_label(ledger, service)
    [notice] = service.notices
    assert "&lt;!channel&gt; 注文'; --" in notice


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*HTTP_STATUSES, "lost_reply"]), max_size=4), st.booleans())
def test_no_fault_sequence_charges_twice_or_omits_a_charge(tmp_path_factory, faults, keeps_keys):
    ledger = Ledger(tmp_path_factory.mktemp("ledger") / "db", 1000, key_lifetime=DAY * keeps_keys)
    with PaymentService(faults) as service:
        for _ in range(5):
            if not keeps_keys:
                service.orders_by_key.clear()
            with suppress(AttemptFailed, Quarantined):
                buy_label(ledger, service)
    assert service.billed_cents <= ledger.spent_cents() <= 400
    assert ledger.entries()[0].state != "open"


@pytest.mark.parametrize(("key", "cents"), [("", 1), ("a", -1), ("a", 1.5)])
def test_an_invalid_key_or_price_sends_nothing(ledger, service, key, cents):
    with pytest.raises(ValueError):
        ledger.once(key, service.charge, ORDER, cents=cents)
    assert service.requests == 0


def test_a_finished_call_cannot_be_released(ledger, service):
    buy_label(ledger, service)
    with pytest.raises(ValueError, match="not quarantined"):
        ledger.release("label:17")


def test_other_files_and_newer_formats_are_refused_untouched(ledger, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, but worth keeping")
    with closing(sqlite3.connect(ledger.path)) as database:
        database.execute("PRAGMA user_version = 2")
    for path, message in [(notes, "cannot be read as a ledger"), (ledger.path, "version 2")]:
        before = path.read_bytes()
        with pytest.raises(ValueError, match=message):
            Ledger(path, 1000)
        assert path.read_bytes() == before


def test_a_free_action_is_retried_and_its_notice_names_the_cause(tmp_path):
    def print_label(arguments, key):
        raise ToolError("The printer is jammed.")

    notices = []
    ledger = Ledger(tmp_path / "free.db", monthly_cap_cents=0, notify=notices.append)
    for expected in (AttemptFailed, AttemptFailed, Quarantined):
        with pytest.raises(expected, match="The printer is jammed"):
            ledger.once("print:17", print_label, {}, cents=0)
    [notice] = notices
    assert "jammed" in notice and "charged" not in notice
