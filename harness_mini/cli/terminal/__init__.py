"""The terminal front end of `harness-mini run`."""
