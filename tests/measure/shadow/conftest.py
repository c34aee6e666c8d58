import pandas as pd
import pytest


@pytest.fixture
def cases():
    """cases(caught=59, fine=10) gives a table with that many rows of each type."""
    row_types = {
        "caught": ("flag", "flag", ""),
        "missed": ("pass", "flag", "flag"),
        "fine": ("pass", "pass", ""),
        "ruled_fine": ("pass", "pass", "pass"),
        "shared": ("pass", "pass", "flag"),
        "false_alarm": ("flag", "pass", "pass"),
        "overruled": ("flag", "flag", "pass"),
        "disputed": ("pass", "flag", ""),
        "no_agent": ("", "flag", "flag"),
        "no_human": ("pass", "", ""),
        "only_ruled": ("flag", "", "flag"),
    }

    def create(kind="pay", **counts):
        rows = [
            (f"{kind}-{s}{i}", kind, *row_types[s]) for s, n in counts.items() for i in range(n)
        ]
        return pd.DataFrame(rows, columns=["id", "kind", "agent", "human", "truth"])

    return create
