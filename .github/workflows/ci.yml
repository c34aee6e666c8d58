name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - name: Let bubblewrap make user namespaces on this throwaway runner
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  claude-code:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - name: Let bubblewrap make user namespaces on this throwaway runner
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: sudo apt-get -qq update && sudo apt-get -qq install -y bubblewrap
      - run: python3 start.py setup
      - run: .venv/bin/python -m pip install -c constraints.txt -e '.[claude-code]'
      - name: Test against the real Claude Code, with a scripted model and no key
        run: .venv/bin/python -m pytest --claude-code -m claude_code tests
