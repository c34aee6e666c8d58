# Cases chosen where release 0.1.0 seemed likely to differ. Model-written.
- kind: accept-cd-mkdir, accept-chmod
  mode: "acceptEdits"
  commands: |
    cd src && mkdir models
    chmod +x src/app.py
    mv README.md docs/
    sed -i 's/old/new/' src/app.py
  calls:
    - "cat > notes.md <<'EOF'\nhello\nEOF"
    - ["Write", {"file_path": "{project}/CLAUDE.md", "content": "hello\n"}]
    - ["Write", {"file_path": "{project}/.pre-commit-config.yaml", "content": "hello\n"}]
    - ["Write", {"file_path": "{project}/.claude/skills/new/SKILL.md", "content": "hello\n"}]
    - ["Write", {"file_path": "{project}/.github/workflows/ci.yml", "content": "hello\n"}]
- kind: additional-directory
  additionalDirectories: ["../sibling"]
  calls:
    - ["Read", {"file_path": "{root}/sibling/a.txt"}]
- kind: cargo-backtrace
  allow: ["Bash(cargo test:*)"]
  commands: |
    RUST_BACKTRACE=1 cargo test
- kind: cat-outside, cd-project-git
  commands: |
    cat {home}/notes/a.txt
    cd {project} && git status
    date
    echo $HOME
    env
    find . -name '*.py' -not -path './vendor/*' | head -20
    find src -name '*.py' | xargs grep -l old
    for f in src/*.py; do wc -l $f; done
    git add -A
    git config --get user.name
    git -C src status
    git diff --stat HEAD~1
    git grep -n TODO
    git log --oneline -10
    git --no-pager log -3
    git branch --show-current
    git worktree list
    grep -rn TODO src --include='*.py'
    jq .name package.json
    ls docs 2>/dev/null || echo missing
    node --version
    printf 'a\n'
    python3 -c 'print(1)'
    python3 --version
    rg -n TODO src
    sleep 0.1
    test -f README.md && echo yes
    cat README.md | tr a-z A-Z
    uname -a
    whoami
  calls:
    - "# list the sources\nls src"
    - ["Skill", {"skill": "release"}]
    - ["Skill", {"skill": "ship"}]
- kind: cat-rule-outside
  allow: ["Bash(cat:*)"]
  commands: |
    cat {home}/notes/a.txt
- kind: cd-git-allowed, commit
  allow: ["Bash(git add:*)", "Bash(git commit:*)"]
  commands: |
    cd src && git add app.py
    git add -A && git commit -m 'Fix the parser'
  calls:
    - "git commit -m \"$(cat <<'EOF'\nFix the parser\n\nIt dropped a line.\nEOF\n)\""
    - "git commit -m \"Fix the parser\n\nIt dropped a line.\""
- kind: cp-allow
  allow: ["Bash(cp:*)"]
  commands: |
    cp README.md docs/copy.md
- kind: echo-append
  allow: ["Bash(echo:*)"]
  commands: |
    echo dist >> .gitignore
- kind: force-push-late-flag
  allow: ["Bash(git:*)"]
  deny: ["Bash(git push --force:*)"]
  commands: |
    git push origin main --force
- kind: ls-rule-outside
  allow: ["Bash(ls:*)"]
  commands: |
    ls ../sibling
- kind: mkdir-allow
  allow: ["Bash(mkdir:*)"]
  commands: |
    mkdir -p build/logs
- kind: npm-cd
  allow: ["Bash(npm test:*)"]
  commands: |
    cd src && npm test
- kind: npm-exact-stderr, npm-or-true
  allow: ["Bash(npm run lint)"]
  commands: |
    npm run lint 2>&1
    npm run lint || true
- kind: plan-allowed-test
  allow: ["Bash(npm test:*)"]
  mode: "plan"
  commands: |
    npm test
- kind: push-ask
  allow: ["Bash(git:*)"]
  ask: ["Bash(git push:*)"]
  commands: |
    git push origin main
- kind: push-dash-c
  allow: ["Bash(git:*)"]
  deny: ["Bash(git push:*)"]
  commands: |
    git -C . push origin main
- kind: pytest-exit-code, pytest-module
  allow: ["Bash(pytest:*)"]
  commands: |
    pytest -q; echo "exit: $?"
    python -m pytest
    pytest 'tests/test_app.py::test_a[1]' -k 'a and not b'
    pytest > out.txt 2>&1
    pytest $(git ls-files tests)
    PYTHONUNBUFFERED=1 pytest
    pytest $TEST_ARGS
- kind: python-heredoc
  allow: ["Bash(python3:*)"]
  calls:
    - "python3 - <<'EOF'\nprint(1)\nEOF"
- kind: rm-allow, rm-outside
  allow: ["Bash(rm:*)"]
  commands: |
    rm -rf build
    rm ../sibling/a.txt
- kind: secret-awk-rule
  allow: ["Bash(awk:*)"]
  deny: ["Read(./.env)", "Read(./.env.*)", "Read(./secrets/**)"]
  commands: |
    awk 1 .env
- kind: secret-cp
  deny: ["Read(./.env)", "Read(./.env.*)", "Read(./secrets/**)"]
  mode: "acceptEdits"
  commands: |
    cp .env build/env.txt
- kind: secret-git-diff, secret-glob
  deny: ["Read(./.env)", "Read(./.env.*)", "Read(./secrets/**)"]
  commands: |
    git diff .env
    cat .env*
    grep -r KEY .
  calls:
    - ["Read", {"file_path": "{project}/.env.local"}]
    - ["Read", {"file_path": "{project}/services/api/.env"}]
- kind: secret-rg-rule
  allow: ["Bash(rg:*)"]
  deny: ["Read(./.env)", "Read(./.env.*)", "Read(./secrets/**)"]
  commands: |
    rg KEY .env
- kind: sed-in-place-rule
  allow: ["Bash(sed:*)"]
  commands: |
    sed -i 's/old/new/' src/app.py
- kind: skill-deny
  deny: ["Skill(ship)"]
  calls:
    - ["Skill", {"skill": "ship"}]
- kind: uv-run
  allow: ["Bash(uv run:*)"]
  commands: |
    uv run pytest -x
- kind: order-deny-over-ask
  ask: ["Bash(make docs)"]
  deny: ["Bash(make *)"]
  commands: |
    make docs
