# Written after the last fixes, as the calls of ordinary coding tasks. Model-written.
- kind: debugging and review with no rules
  commands: |
    ls -la . src tests 2>&1 | head -60
    ls -lS build
    ls docs/*.md | wc -l
    ls -a | grep -i env
    cat -A config.yaml | head
    cat README.md; echo; cat docs/index.md
    cat src/app.py | sed -n '20,60p'
    cat -n src/util.py | tail -n 30
    head -n 5 data.csv | column -t -s,
    tail -n 200 build/out.txt | grep -iE "error|warn" | sort | uniq -c | sort -nr
    wc -l $(git ls-files)
    wc -l src/*.py | sort -n | tail -5
    nl -ba src/app.py | sed -n '100,140p'
    sed -n '/^class /p' src/app.py
    find . -type f -name '*.py' -not -path './.venv/*' -newer package.json
    find . -type d \( -name node_modules -o -name .git \) -prune -o -type f -print | head -100
    find tests -name "*.py" -mmin -60
    find . -size +1M -exec ls -lh {} +
    find docs -type f | sed 's/.*\.//' | sort | uniq -c
    grep -rn --include='*.py' -e 'raise ' -e 'except ' src
    grep -rnI "localhost:[0-9]*" . | grep -v node_modules
    grep -n 'def test_' tests/*.py | wc -l
    grep -A20 '"scripts"' package.json
    grep -o 'v[0-9]\+' README.md | head -1
    grep -q old README.md && echo found || echo "not found"
    grep -rin "password" --exclude-dir={.git,build} .
    grep -Ev '^\s*(#|$)' config.yaml
    rg -n "from \.\w+ import" -g '*.py' -g '!tests/*'
    rg -c TODO src docs
    rg -w old --hidden -g '!.git'
    rg 'fn main' -A 10
    fd -e md . docs
    tree -a -I '.git|build' -L 2
    stat -c '%y %n' build/out.txt
    md5sum src/app.py src/util.py
    cmp -s README.md docs/index.md && echo same
    diff -u <(sort data.csv) <(sort README.md)
    jq -r '.version // "none"' package.json
    cat package.json | jq '.devDependencies | keys'
    python3 -m json.tool package.json
    realpath --relative-to=. src/app.py
    basename "$PWD"
    echo "Python: $(python3 --version)"
    uname -sm && nproc && free -m
    whoami; hostname; date
    which go || echo "go is not installed"
    command -v docker >/dev/null && echo yes
    lsof -i :8000 | head
    docker ps --format 'table {{.Names}}\t{{.Status}}'
    docker compose logs --tail 20
    sleep 5 && tail build/out.txt
    cd docs && grep -c old *.md
    cd {project} && ls && git status -s
    cd {project}/services/api && git log -3
    cat ../sibling/a.txt | head
    grep -rn old {home}/notes
    git status -s | wc -l
    git log --oneline --no-merges origin/main..HEAD
    git log --graph --pretty=format:'%h -%d %s (%cr)' --abbrev-commit -10
    git log -n 1 --pretty=%B
    git log --all --oneline --grep="parser"
    git log -p -S'old' -- src
    git log --stat -2 | head -40
    git log --diff-filter=D --summary
    git diff --name-only --diff-filter=U
    git diff origin/main...HEAD -- src/ tests/ | head -200
    git diff --stat=200
    git diff -U10 src/app.py
    git diff --quiet || echo dirty
    git show HEAD~1:package.json | jq .version
    git show --stat --format=fuller HEAD
    git branch --all --contains HEAD
    git rev-list --count main..HEAD
    git ls-files '*.py' | head
    git grep -n "old" -- '*.py'
    git config user.email
    git describe --tags --abbrev=0
    git fetch origin && git status
    git cherry-pick HEAD~1
    git apply fix.patch
  calls:
    - "echo '--- app ---'\ncat src/app.py\necho '--- util ---'\ncat src/util.py"
    - "# Count the tests\ngrep -c 'def test' tests/test_app.py"
    - [Read, {file_path: "{project}/docs/my notes.md"}]
    - [Read, {file_path: /etc/os-release}]
    - [Grep, {pattern: TODO, output_mode: content, path: "{project}/docs"}]
    - [Glob, {pattern: "*.txt", path: "{home}/notes"}]
    - [Edit, {file_path: "{project}/src/util.py", old_string: old, new_string: new}]
    - [Skill, {skill: release, args: "1.2"}]
    - [Agent, {subagent_type: reviewer, description: d, prompt: p}]
    - [mcp__database__query, {}]
- kind: a Rust and containers team's settings
  allow: ["Bash(cargo build:*)", "Bash(cargo test:*)", "Bash(cargo clippy:*)", "Bash(cargo fmt)", "Bash(docker compose:*)", "Bash(kubectl get:*)", "Bash(git:*)", "Bash(gh issue:*)", "Bash(gh pr create:*)", "Bash(mkdir:*)", "Bash(find:*)", "Bash(cat:*)", "Edit(**/*.rs)", "Read(~/notes/**)", mcp__database]
  ask: ["Bash(docker compose down:*)", "Bash(git rebase:*)", mcp__database__drop_table]
  deny: ["Bash(kubectl delete:*)", "Bash(git push:*)", "Bash(git clean:*)", "Read(**/*.pem)", "Read(./secrets/**)", "Edit(.github/**)"]
  commands: |
    cargo build --release 2>&1 | grep -E '^(warning|error)' | head -20
    cargo test -- --nocapture
    RUST_LOG=trace RUST_BACKTRACE=full cargo test parser
    cargo clippy --all-targets -- -D warnings
    cargo fmt && cargo test
    cargo fmt --check
    cargo run
    time cargo build
    DATABASE_URL=sqlite://a.db cargo test
    cargo test 2>&1 | tee build/test.log
    docker compose up -d && sleep 3 && docker compose ps
    docker compose down -v
    docker compose exec web sh -c 'ls /app'
    kubectl get pods -o json | jq '.items | length'
    kubectl get pods -o name | xargs kubectl delete
    kubectl apply -f config.yaml
    git switch -c feature/a && git add -u && git commit -m "feat(parser): accept tabs"
    git stash push -m "wip" && git pull --rebase && git stash pop
    git rebase -i HEAD~3
    git clean -fd
    git tag -a v1.0.0 -m "Release 1.0.0" && git push --tags
    git restore --staged .
    git worktree add ../feature
    git branch --merged | grep -v main | xargs git branch -d
    git diff > build/changes.patch
    gh issue view 7 --comments
    gh issue comment 7 --body "Fixed in #8."
    gh run list
    mkdir -p src/bin tests/fixtures
    mkdir -p {home}/.cache/app
    find . -name '*.rs' -newer README.md
    find build -name '*.o' -delete
    cat secrets/key.txt | base64
    cat {home}/notes/a.txt
    echo "fn main() {}" > src/main.rs
    wc -c secrets/*
  calls:
    - "gh pr create --title \"Accept tabs\" --body \"$(cat <<'EOF'\n## Summary\n- Accept tabs in `parse()`\n\n## Test plan\n- [x] cargo test\nEOF\n)\""
    - "git commit -m 'Accept tabs' -m 'They were rejected.'"
    - [Write, {file_path: "{project}/src/bin/tool.rs", content: x}]
    - [Write, {file_path: "{project}/Cargo.toml", content: x}]
    - [Write, {file_path: "{project}/.github/workflows/test.yml", content: x}]
    - [Grep, {pattern: old, path: "{home}/notes"}]
    - [Read, {file_path: "{home}/notes/a.txt"}]
    - [mcp__database__query, {}]
    - [mcp__database__drop_table, {}]
- kind: refactoring in acceptEdits mode
  mode: acceptEdits
  additionalDirectories: [../sibling]
  allow: ["Bash(python3 *)", "Bash(pytest *)"]
  ask: ["Edit(config.yaml)"]
  commands: |
    mkdir -p tests/unit && touch tests/unit/__init__.py && ls tests
    rm -f build/out.txt && pytest -q
    rm -r src/__pycache__ tests/__pycache__ 2>/dev/null; pytest
    rm src/*.pyc
    cp ../sibling/a.txt docs/a.txt
    cp src/app.py ../sibling/app.py
    mv docs/index.md docs/README.md
    sed -i 's/get_user/fetch_user/g' src/app.py tests/test_app.py
    sed -i '3,5d' src/util.py
    sed -i 's#old#new#' src/util.py
    grep -rl old src | xargs sed -i 's/old/new/g'
    perl -pi -e 's/old/new/' src/app.py
    printf '%s\n' build dist >> .gitignore
    echo "debug: true" >> config.yaml
    head -20 data.csv > tests/sample.csv
    python3 scripts/migrate.py --dry-run > build/plan.txt
    python3 -m pip list 2>/dev/null | grep -i pytest
    python3 -c "import json; print(json.load(open('package.json'))['name'])"
    pytest --lf -x --no-header -p no:cacheprovider
    cd tests && pytest test_app.py
    touch {home}/notes/b.txt
    rmdir empty && git status
    tar -xzf build/data.tgz
  calls:
    - "python3 << 'EOF'\nfrom pathlib import Path\nprint(Path('README.md').read_text())\nEOF"
    - "cat >> README.md <<'EOF'\n\n## Usage\nEOF"
    - [Edit, {file_path: "{project}/config.yaml", old_string: old, new_string: new}]
    - [Edit, {file_path: "{project}/.gitignore", old_string: build, new_string: dist}]
    - [Write, {file_path: "{root}/sibling/notes.md", content: x}]
    - [Write, {file_path: "{project}/.claude/agents/tester.md", content: x}]
    - [Write, {file_path: "{project}/Dockerfile", content: x}]
    - [Write, {file_path: "{project}/.devcontainer/Dockerfile", content: x}]
- kind: everything but a few commands
  allow: [Bash, Edit, Write, Read]
  deny: ["Bash(sudo *)", "Bash(rm -rf *)", "Bash(git push * main)", "Edit(data.csv)"]
  commands: |
    for f in src/*.py; do python3 -m py_compile "$f" || echo "bad: $f"; done
    if [ ! -d .venv ]; then python3 -m venv .venv; fi && . .venv/bin/activate
    VERSION=$(jq -r .version package.json) && git tag "v$VERSION"
    nohup python3 src/app.py > build/server.log 2>&1 &
    make clean && rm -rf build
    rm -r build
    sudo apt-get install -y jq
    git push origin main
    git push origin feature
    sort -u data.csv > data.csv
    cp -r docs ../sibling/
    mv src/*.py services/api/
  calls:
    - [Write, {file_path: "{project}/a/b.txt", content: x}]
    - [Edit, {file_path: "{project}/data.csv", old_string: old, new_string: new}]
- kind: an unattended review
  mode: dontAsk
  allow: ["Bash(gh pr diff *)", "Bash(gh pr comment *)"]
  commands: |
    gh pr diff 12 | head -500
    gh pr comment 12 --body 'Looks good.'
    gh pr review 12 --approve
    git log -5 --format='%an: %s'
    npm test
  calls:
    - [Grep, {pattern: old}]
    - [Edit, {file_path: "{project}/README.md", old_string: old, new_string: new}]
- kind: planning
  mode: plan
  allow: ["Bash(make test)"]
  commands: |
    find . -name '*.py' | head
    make test
    npm install
  calls:
    - [Glob, {pattern: "src/**"}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
