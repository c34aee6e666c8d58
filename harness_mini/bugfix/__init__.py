"""The bug-fix flow of `harness-mini fix` and chapter 13. Start with `FixFlow.run_stages`."""
