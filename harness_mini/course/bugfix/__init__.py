"""harness_mini.bugfix applied to the sample shop, for chapter 13; see docs/bug-fix-flow.md."""
