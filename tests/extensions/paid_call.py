"""One paid call in a process of its own: paid_call.py LEDGER URL KEY_HOURS STEP.

The process kills itself at STEP. With the step "together" it waits for a line on its input.
"""

import sys
import time
from datetime import timedelta
from pathlib import Path

import psutil

from harness_mini.course.payments import charge
from harness_mini.extensions.ledger import Ledger
from harness_mini.extensions.ledger.storage import LedgerStore

path, url, hours, step = sys.argv[1:]


def reach(name):
    if name == step:
        psutil.Process().kill()


def buy(order, key):
    reach("intent saved")
    receipt = charge(url, order, key)
    reach("charged")
    if step == "together":
        time.sleep(0.1)  # keeps the call in flight while the other process arrives
    return receipt


def save(file, entry, real_save=LedgerStore.save):
    reach("looked up")
    real_save(file, entry)
    if entry.state == "done":
        reach("result saved")
    return entry


LedgerStore.save = save
if step == "together":
    print("ready", flush=True)
    input()
ledger = Ledger(Path(path), monthly_cap_cents=1000, key_lifetime=timedelta(hours=int(hours)))
print(ledger.once("label:17", buy, {"order": 17, "cents": 400}, cents=400)["receipt"])
