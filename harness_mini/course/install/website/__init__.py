"""The course as web pages with no scripts and nothing to fetch: `harness-mini export`."""
