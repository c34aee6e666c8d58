"""Measurement tools (part III).

    tasks/, evals/, intervals, recorded   pass rates with confidence intervals
    transcripts, entries, steps,          read journals and Claude Code transcripts
    *_parser, agent_state
    profile/                              time, tokens and cost of a conversation or a history
    cost                                  billing, prompt caching and batches
    shadow/                               whether human review may stop
    audit/                                findings and costs of a Claude Code configuration

`csv_files`, `fingerprint` and `strings` are shared helpers.
"""

import time

IMPORTED_AT = time.time()  # a source file that changed later may differ from the running code
