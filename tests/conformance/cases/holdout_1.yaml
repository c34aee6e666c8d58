# Written after the first fixes, as the calls of ordinary coding tasks. Model-written.
- kind: exploring a project with no rules
  commands: |
    ls -la
    ls -1 src tests
    ls -lt build | head -3
    ls -R docs
    cat package.json | head -40
    cat src/app.py | wc -l
    head -50 src/util.py && echo ... && tail -10 src/util.py
    sed -n '10,40p' src/app.py
    sed -n 1,80p tests/test_app.py | cat -A
    wc -c README.md data.csv
    find . -name 'test_*.py' -type f | sort
    find . -maxdepth 2 -not -path '*/.git/*' | head -50
    find . -iname '*readme*'
    find services -type f -name '*.py' | wc -l
    find . -name '*.md' | xargs grep -n install
    find . -type f -name '*.log' -exec rm {} \;
    grep -rn "def main" --include="*.py" .
    grep -rnw old src | cut -d: -f1 | sort -u
    grep -n "^class \|^def " src/app.py
    grep -i -B2 -A10 usage README.md
    grep -rE "import (os|sys)" src
    grep -c "" data.csv
    grep -rL old docs
    rg -n "class \w+" --type py
    rg -l TODO | head
    rg -i "api[_-]?key" src services
    rg --files src | wc -l
    tree -L 3 src
    du -sh build
    file data.csv config.yaml
    head -1 data.csv | tr ',' '\n' | nl
    tail -n +2 data.csv | cut -d, -f2 | sort | uniq -c
    awk -F, '{s+=$2} END {print s}' data.csv
    jq '.dependencies' package.json
    jq -r '.scripts | to_entries[] | .key' package.json
    diff src/app.py src/util.py | head -20
    cat config.yaml 2>/dev/null || echo "no config"
    [ -e Makefile ] && cat Makefile
    test -x scripts/build.sh || echo "not executable"
    which pytest ruff mypy
    python3 --version && node --version
    pip freeze
    npm outdated
    echo $PYTHONPATH
    env | grep -i proxy
    date +%F
    ps aux | grep python
    df -h .
    pwd && ls
    cd services/api && ls -la && cat main.py
    cd {project}/tests && grep -n assert test_app.py
    cat {project}/src/app.py {project}/src/util.py
    cat /etc/os-release
    ls ~/.config
    ls ../
    for f in docs/*.md; do echo "== $f"; head -3 "$f"; done
    git status --short
    git log --oneline -15
    git log -3 --stat
    git log --since=yesterday --author=A --oneline
    git log -1 --format=%H
    git log --oneline -- src/app.py | head
    git diff HEAD
    git diff main --stat
    git diff --cached --name-status
    git diff HEAD~3..HEAD -- README.md
    git show HEAD --stat
    git show main:src/app.py | head -30
    git blame -L 10,20 src/util.py
    git branch -vv
    git remote -v && git branch --show-current
    git status && git diff && git log --oneline -5
    git ls-files | grep test
    git tag --list
    git rev-parse --short HEAD
    git stash pop
    git checkout -b fix/parser
    git rebase main
    python3 -m venv .venv
    mkdir -p src/models
    echo "*.log" >> .gitignore
  calls:
    - [Read, {file_path: "{project}/tests/test_app.py", offset: 1, limit: 20}]
    - [Read, {file_path: "{home}/.gitconfig"}]
    - [Grep, {pattern: "def ", path: src, glob: "*.py"}]
    - [Glob, {pattern: "docs/**/*.md"}]
    - [Write, {file_path: "{project}/docs/guide.md", content: x}]
    - [Edit, {file_path: "{project}/README.md", old_string: old, new_string: new}]
    - [Agent, {subagent_type: general-purpose, description: d, prompt: p}]
    - [Skill, {skill: ship, args: v2}]
    - [mcp__tracker__list_issues, {}]
- kind: a Python team's settings
  allow: ["Bash(uv run *)", "Bash(uv sync)", "Bash(ruff check *)", "Bash(ruff format *)", "Bash(python -m pytest *)", "Bash(git add *)", "Bash(git commit *)", "Bash(git checkout *)", "Edit(/src/**)", "Edit(/tests/**)", "mcp__tracker__list_*"]
  ask: ["Bash(git push *)", "Bash(uv add *)"]
  deny: ["Read(.env)", "Read(secrets/**)", "Bash(pip install *)", "Bash(rm -rf *)", "Edit(uv.lock)"]
  commands: |
    uv sync
    uv sync --frozen
    uv add httpx
    uv run pytest tests/ -x -q 2>&1 | tail -30
    uv run mypy src && uv run ruff check .
    uv run python -c "import app; print(app.__file__)"
    ruff check --fix . && ruff format .
    ruff check src/*.py
    python -m pytest -k 'not slow' --tb=short
    python -m pytest > tests/log.txt
    PYTHONPATH=. python -m pytest
    timeout 120 python -m pytest -q
    cd services/api && uv run pytest
    pip install -e .
    python -m pip install requests
    rm -rf .pytest_cache
    rm tests/test_app.py
    git add src tests && git commit -m "Add the parser" && git log --oneline -1
    git checkout -- src/app.py
    git commit --amend --no-edit
    git push -u origin HEAD
    git diff --stat
    cat .env
    cat services/api/.env | grep KEY
    tail secrets/key.txt
    ls -a services/api
    grep -rn KEY src tests
    cat .gitignore
    touch tests/__init__.py
  calls:
    - "git commit -m \"$(cat <<'EOF'\nAdd retries to the client\n\nRequests that time out are sent again (up to 3 times).\nEOF\n)\""
    - "uv run python - <<'EOF'\nimport sys\nprint(sys.path)\nEOF"
    - [Edit, {file_path: "{project}/tests/test_app.py", old_string: old, new_string: new}]
    - [Write, {file_path: "{project}/src/models/user.py", content: x}]
    - [Write, {file_path: "{project}/uv.lock", content: x}]
    - [Write, {file_path: "{project}/setup.cfg", content: x}]
    - [Read, {file_path: "{project}/secrets/key.txt"}]
    - [Read, {file_path: "{project}/.env.local"}]
    - [mcp__tracker__list_issues, {}]
    - [mcp__tracker__close_issue, {}]
- kind: a JavaScript team's settings
  mode: acceptEdits
  allow: ["Bash(npm run:*)", "Bash(npm test:*)", "Bash(npx tsc:*)", "Bash(npx prettier:*)", "Bash(node:*)", "Bash(gh pr view:*)", "Skill(release)"]
  deny: ["Bash(npm publish:*)", "Bash(git push --force:*)", "Edit(package-lock.json)", "Agent(reviewer)"]
  commands: |
    npm run build 2>&1 | tail -40
    npm run test:unit -- --coverage
    npm run lint && npm run typecheck && npm test
    npm run dev &
    npm run build > build/log.txt 2>&1
    CI=true NODE_ENV=test npm test -- --runInBand
    npm ci
    npm version patch && npm publish --access public
    npx tsc --noEmit | grep -c error
    npx prettier --write "src/**/*.{ts,tsx}"
    npx eslint src
    node -e "console.log(require('./package.json').version)"
    node scripts/gen.js --out build
    gh pr view 12 --json title,body | jq -r .title
    gh pr merge 12
    git push --force origin main
    git mv src/app.py src/main.py
    mkdir -p src/components/Button && touch src/components/Button/index.ts
    rm -rf node_modules dist
    rm src/util.py
    cp config.yaml config.local.yaml
    cp -R docs build/docs
    mv src/util.py src/helpers.py
    sed -i 's/var /const /g' src/app.py
    echo "export {};" > src/index.ts
    echo "{}" > package-lock.json
    cat src/*.py > build/all.txt
    cd docs && rm index.md
    chmod 755 scripts/build.sh
  calls:
    - "cat > src/config.ts << 'EOF'\nexport const a = 1;\nEOF"
    - [Write, {file_path: "{project}/tsconfig.json", content: "{}"}]
    - [Write, {file_path: "{project}/.eslintrc.json", content: "{}"}]
    - [Write, {file_path: "{project}/.vscode/launch.json", content: "{}"}]
    - [Write, {file_path: "{project}/package-lock.json", content: "{}"}]
    - [Write, {file_path: "{home}/.bashrc", content: x}]
    - [Edit, {file_path: "{project}/package.json", old_string: app, new_string: web}]
    - [Skill, {skill: release, args: minor}]
    - [Agent, {subagent_type: reviewer, description: d, prompt: p}]
    - [Agent, {subagent_type: Plan, description: d, prompt: p}]
- kind: CI
  mode: dontAsk
  allow: ["Bash(go build *)", "Bash(go test *)", "Bash(go vet *)", "Bash(make test)", Edit, Write]
  commands: |
    go build ./... && go vet ./...
    go test -race -run 'TestA|TestB' ./... 2>&1 | grep -v '^ok'
    go mod tidy
    make test
    make test-all
    git diff --name-only HEAD
    cat ../sibling/a.txt
  calls:
    - [Write, {file_path: "{project}/main.go", content: x}]
    - [Edit, {file_path: "{project}/config.yaml", old_string: old, new_string: new}]
- kind: planning
  mode: plan
  commands: |
    grep -rn old src | head
    git log --oneline | wc -l
    pytest --collect-only
  calls:
    - [Read, {file_path: "{project}/docs/index.md"}]
    - [Write, {file_path: "{project}/PLAN.md", content: x}]
- kind: a container
  mode: bypassPermissions
  deny: ["Bash(git push *)", "Read(secrets/**)"]
  commands: |
    pip install -r requirements.txt && pytest
    (cd services/api && make) > build/log.txt
    git add -A && git commit -m wip && git push
    cat secrets/key.txt
    export DEBUG=1; ./scripts/build.sh
  calls:
    - [Read, {file_path: "{home}/notes/a.txt"}]
