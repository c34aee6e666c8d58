# The cases that the engine was developed on. Model-written.
# A group has a policy, `commands` (one Bash command on each line) and `calls` ([tool, input], or a command).
- kind: read-only commands
  commands: |
    ls
    ls -laR src
    ls -lh --color=never docs
    ls -L src
    cat -n src/app.py
    cat README.md docs/index.md
    head -n 20 src/app.py
    head -c 100 README.md
    tail -n +2 README.md
    tail -20 build/out.txt
    wc -l src/app.py README.md
    stat README.md
    stat -c %s README.md
    file README.md
    file -b --mime-type README.md
    du -sh .
    du -h --max-depth=1
    df -h
    tree
    tree -L 2 -I node_modules
    tree -o out.txt
    pwd
    pwd -P
    whoami
    id
    id -u
    groups
    hostname
    hostname -f
    hostname other
    uname -a
    arch
    nproc
    uptime
    free -h
    date
    date +%Y-%m-%d
    date -u +%s
    date -d yesterday
    date -s 2020-01-01
    cal
    locale
    ps aux
    ps -ef
    ps auxe
    pgrep -f node
    lsof -i :3000
    netstat -tlnp
    ss -tlnp
    top -bn1
    env
    printenv
    printenv PATH
    which python3
    which -a node npm
    whereis python3
    type ls
    command -v node
    basename src/app.py
    dirname src/app.py
    realpath src
    readlink -f README.md
    seq 1 5
    expr 1 + 2
    sleep 0.1
    true
    false
    :
    exit 0
    printf 'a\n'
    printf '%s\n' a b
    printf -v x a
    echo hello world
    echo -e 'a\tb'
    echo -n "---"
    test -f README.md
    test -d src && echo yes
    [ -f README.md ] && echo yes
    [[ -d src ]] && echo yes
    diff README.md docs/index.md
    diff -u README.md docs/index.md
    diff -r src docs
    diff -rq src docs
    cmp README.md docs/index.md
    comm -12 README.md docs/index.md
    sort README.md
    sort -u -k2,2 -t, data.csv
    sort -o out.txt README.md
    uniq README.md
    uniq -c
    uniq README.md out.txt
    cut -d, -f1 data.csv
    cut -d / -f1 data.csv
    paste README.md data.csv
    column -t -s, data.csv
    nl -ba src/app.py
    tac README.md
    rev README.md
    fold -w 40 README.md
    fmt README.md
    expand README.md
    join README.md data.csv
    split -l 1 README.md
    od -c README.md
    hexdump -C README.md
    xxd README.md
    strings README.md
    base64 README.md
    md5sum README.md
    sha1sum README.md
    sha256sum README.md
    sha512sum README.md
    shasum README.md
    cksum README.md
    less README.md
    more README.md
    man ls
    history
    alias
    getconf LONG_BIT
    numfmt --to=iec 1024
    tput cols
    bc
    zcat build/out.gz
    tar -tf build/out.tar
    unzip -l build/out.zip
    jq . package.json
    jq -r '.scripts | keys[]' package.json
    jq '.name' package.json
    jq -n env
    jq -f filter.jq package.json
    jq --arg a b '.[$a]' package.json
    yq .name config.yaml
    awk '{print $1}' README.md
    awk -F, 'NR>1 {print $2}' data.csv
    awk 'NR==1' README.md
    sed -n '1,5p' README.md
    sed -n 5p README.md
    sed -n '1p;3p' README.md
    sed -n '/old/p' src/app.py
    sed -n '/def/,/return/p' src/app.py
    sed -n '2,$p' README.md
    sed -n '$p' README.md
    sed 's/old/new/' src/app.py
    sed -e 's/old/new/g' src/app.py
    sed '1d' README.md
    sed 5q README.md
    sed -i 's/old/new/' src/app.py
    cat README.md | sed 's/a/b/g'
    cat README.md | sed 's|a|b|'
    cat README.md | sed -E 's/[0-9]+//'
    cat README.md | sed -e 's/a/b/' -e 's/c/d/'
    cat README.md | sed 's/a/b/;s/c/d/'
    cat README.md | sed '/^$/d'
- kind: search
  commands: |
    grep old src/app.py
    grep -rn TODO .
    grep -rniE 'todo|fixme' src tests
    grep -rl old --include='*.py' .
    grep -r old --include=*.py src
    grep -rn old . --exclude-dir=node_modules
    grep -A 3 -B 3 old src/app.py
    grep -C2 old src/app.py
    grep -c old src/app.py
    grep -v '^#' README.md
    grep -e old -e new src/app.py
    grep -oP 'def \w+' src/app.py
    grep -Rn old src
    grep -f README.md src/app.py
    grep "old\|new" src/app.py
    grep "end$" README.md
    grep -n "/api/users" src/app.py
    grep -E '[a-z]{2,3}' README.md
    egrep 'a|b' README.md
    fgrep a README.md
    rg old
    rg -n old src
    rg --files
    rg --files -g '*.py'
    rg -t py -l old
    rg --type py -C 3 'def ' src
    rg -i --hidden --no-ignore old
    rg --glob '!tests' old
    rg -uu old
    rg --json old
    rg -o -r new old
    rg --pre cat old
    rg -z old
    rg -L old
    rg /api/ src
    ag old
    fd app
    fd -e py
    fd -t f -H . src
    fd -e py -x wc -l
    find . -type f
    find . -name '*.py' -not -path './node_modules/*'
    find src -maxdepth 2 -type d
    find . -name "*.py" -o -name "*.js"
    find . \( -name '*.py' -o -name '*.md' \) -print
    find . -type f -mtime -1 -size +1k
    find . -path ./build -prune -o -name '*.py' -print
    find . -name *.md
    find . -newer README.md
    find . -type f -printf '%p\n'
    find -L . -name a
    find . -name '*.pyc' -delete
    find . -name '*.py' -exec wc -l {} +
    find . -name '*.py' -exec grep -l old {} \;
    find src -name '*.py' | xargs grep -l old
    find src -name '*.py' | xargs wc -l
    find src -name '*.py' | xargs cat
    find src -name '*.py' | xargs ls -l
    find src -name '*.py' | xargs head -5
    find src -name '*.py' -print0 | xargs -0 grep -n old
    find src -name '*.py' | xargs -I{} echo {}
    find src -name '*.py' | xargs -n 1 basename
    find src -name '*.tmp' | xargs rm
    ls | xargs
- kind: versions and other programs
  commands: |
    node --version
    node -v
    python --version
    python3 --version
    python3 -V
    npm --version
    npm -v
    git --version
    go version
    cargo --version
    rustc --version
    java -version
    ruby --version
    uv --version
    pip --version
    make --version
    docker --version
    ls --help
    grep --version
    pytest --help
    pip list
    pip show requests
    npm ls
    npm test
    npm install
    make
    pytest -q
    python3 -c 'print(1)'
    python3 src/app.py
    node -e '1'
    bash -c ls
    sh scripts/build.sh
    ./scripts/build.sh
    source .venv/bin/activate
    /bin/ls
    docker ps
    docker ps -a
    docker images
    docker logs web
    docker inspect web
    docker compose ps
    docker build .
    kubectl get pods
    gh pr list
    gh pr view 1
    gh issue list
    gh auth status
    gh pr create --fill
    pyright src
    mypy src
    tsc --noEmit
    mkdir out
    touch a.txt
    rm build/out.txt
    cp README.md b.md
    mv README.md b.md
    chmod +x scripts/build.sh
    ln -s README.md link.md
    mktemp
    sudo ls
- kind: git
  commands: |
    git status
    git status -sb
    git status --porcelain --untracked-files=all
    git log
    git log --oneline --graph --all --decorate -20
    git log -p -1 -- src/app.py
    git log --format='%h %an %s' -n 5
    git log --pretty=format:"%h %s" --since="2 weeks ago"
    git log --author=A --grep=fix -i
    git log -S old --stat
    git log --follow src/app.py
    git log main..HEAD
    git log -L 1,2:src/app.py
    git log --name-status --no-merges --reverse
    git log @{u}..
    git log --output=out.txt
    git diff
    git diff --cached
    git diff --staged --stat
    git diff HEAD~1 HEAD -- src
    git diff main...HEAD --name-only
    git diff -U5 -w
    git diff --check
    git diff --word-diff
    git diff --diff-filter=M --name-only
    git diff -- '*.py'
    git diff src/*.py
    git diff --no-index README.md docs/index.md
    git diff --ext-diff
    git show
    git show HEAD:README.md
    git show --stat HEAD~1
    git show -s --format=%ci
    git show --name-only HEAD^
    git blame src/app.py
    git blame -L 1,2 src/app.py
    git shortlog -sn HEAD
    git rev-parse HEAD
    git rev-parse --abbrev-ref HEAD
    git rev-parse --show-toplevel
    git rev-list --count HEAD
    git ls-files
    git ls-files --others --exclude-standard
    git ls-tree -r HEAD --name-only
    git cat-file -p HEAD
    git describe --tags --always
    git merge-base main HEAD
    git for-each-ref --format='%(refname)' refs/heads
    git show-ref
    git symbolic-ref --short HEAD
    git name-rev HEAD
    git check-ignore build
    git count-objects -v
    git diff-tree --name-only -r HEAD
    git cherry -v main
    git reflog
    git reflog -10
    git reflog expire --all
    git grep -n old
    git grep -il old -- src
    git grep -O old
    git branch
    git branch -a -vv
    git branch -r
    git branch --merged
    git branch --merged main
    git branch --contains HEAD
    git branch --list 'feature/*'
    git branch --sort=-committerdate
    git branch feature
    git branch -d feature
    git tag
    git tag -l 'v*'
    git tag --sort=-v:refname
    git tag v1
    git remote
    git remote -v
    git remote get-url origin
    git remote show
    git remote add other ../sibling
    git stash list
    git stash show -p
    git stash show stash@{0}
    git stash
    git worktree list
    git submodule status
    git config --get user.name
    git config user.name
    git config --list
    git config --global --get user.email
    git config user.name B
    git --no-pager diff
    git -C src status
    git -C {project} status
    git -c color.ui=never log
    git add -A
    git commit -m x
    git checkout main
    git switch -c feature
    git restore README.md
    git reset --hard
    git clean -n
    git fetch
    git pull
    git push
    git ls-remote
- kind: shell syntax
  commands: |
    ls src | head -5
    cat data.csv | cut -d, -f1 | sort | uniq -c | sort -rn | head
    cat README.md | tr -d '\n' | wc -c
    cat package.json | jq .name
    cat README.md | awk '{print $1}'
    cat package.json | python3 -m json.tool
    cat README.md | tee out.txt
    cat README.md | tee /dev/null
    ls; pwd
    ls && echo "---" && cat README.md
    ls missing || echo none
    ls |& head
    ls &
    (ls; pwd)
    (cd src && ls)
    { ls; pwd; }
    ! grep -q x README.md
    if [ -f README.md ]; then cat README.md; fi
    if grep -q old src/app.py; then echo yes; else echo no; fi
    for f in a b; do echo $f; done
    for f in README.md data.csv; do wc -l "$f"; done
    for f in src/*.py; do echo "$f"; done
    for f in src/*.py; do cat "$f"; done
    for i in 1 2 3; do echo "item $i"; done
    for i in {1..3}; do echo x; done
    while read line; do echo "$line"; done < README.md
    case a in a) echo a;; esac
    f() { ls; }; f
    ls 2>/dev/null
    ls 2>&1
    ls >/dev/null 2>&1
    ls &>/dev/null
    echo a >&2
    echo a > /dev/stderr
    ls > out.txt
    echo a >> README.md
    ls 2> errors.txt
    wc -l < README.md
    cat < ../sibling/a.txt
    grep a <<< "abc"
    echo $HOME
    echo "$HOME"
    echo ${HOME}
    echo $PATH
    echo "$PWD"
    echo $USER
    echo $SHELL
    echo "home: $HOME"
    echo "path: $PATH"
    echo $VIRTUAL_ENV
    echo "key: $API_KEY"
    echo ${NAME:-none}
    echo $?
    echo "exit: $?"
    ls; echo "exit=$?"
    echo $$
    echo $((1 + 2))
    echo $(pwd)
    echo "$(pwd)"
    echo "now: $(date)"
    echo "files: $(ls | wc -l)"
    echo `pwd`
    cat $(ls README.md)
    ls "$(pwd)"
    ls $HOME
    ls $PWD
    cat "$FILE"
    diff <(ls src) <(ls docs)
    X=1
    X=src; ls $X
    F=README.md && cat "$F"
    export X=1
    export NODE_ENV=test && ls
    unset X
    set -e; ls
    set -euo pipefail; ls
    X=1 ls
    LC_ALL=C sort README.md
    TZ=UTC date
    GIT_PAGER=cat git log
    PAGER=cat git log
    env ls
    time ls
    timeout 5 ls
    nice ls
    nohup ls
    command ls
    eval ls
    ls *.md
    ls src/*.py
    ls -d */
    ls src/**/*.py
    ls .*
    ls src/[a-c]*.py
    ls src/ap?.py
    cat src/*.py
    wc -l src/*.py tests/*.py
    head -5 docs/*
    grep old src/*.py
    grep -n old *
    du -sh *
    sort *.csv
    echo *
    file src/*
    rg old src/*.py
    sed -n 1p src/*.py
    jq . *.json
    ls {src,docs}
    cat src/{app,util}.py
    cat 'docs/my notes.md'
    cat "docs/my notes.md"
    cat docs/my\ notes.md
    ls # list
    echo 'a # b'
    echo "it's"
    echo $'a\nb'
    echo '$HOME'
    echo '{"a": 1}'
    echo 日本語
    ls &&
  calls:
    - "ls\npwd"
    - "ls \\\n  -la"
    - "# list\nls src"
    - "cat <<'EOF'\nhello\nEOF"
    - "cat <<EOF\nhello\nEOF"
    - "cat <<'EOF' | wc -l\nhello\nEOF"
    - "cat > notes.md <<'EOF'\nhello\nEOF"
    - "echo 'a\nb'"
- kind: directories and paths
  commands: |
    cd src
    cd src && ls
    cd src; cat app.py
    cd src && grep -rn old .
    cd src && cat ../README.md
    cd src && cd .. && ls
    cd src && ls 2>/dev/null
    cd src && ls > out.txt
    cd src && git status
    cd . && git status
    cd {project} && git log --oneline | head -3
    cd {project}/src && ls -la
    cd {project} && cat README.md 2>&1
    cd ..
    cd ../sibling && ls
    cd ~
    cd
    cd -
    cd missing && ls
    pushd src
    ls {project}
    cat {project}/README.md
    cat ./src/../README.md
    cat ../project/README.md
    ls ..
    ls ~
    ls /
    ls ../sibling
    ls ../sibling/*
    cat ../sibling/a.txt
    cat ~/notes/a.txt
    head {home}/notes/a.txt
    grep -r a ../sibling
    rg a ../sibling
    find .. -name a.txt
    find ~ -name a.txt
    wc -l ../sibling/a.txt
    stat ../sibling/a.txt
    file ../sibling/a.txt
    du -sh ../sibling
    df -h /
    tree ../sibling
    diff README.md ../sibling/a.txt
    jq . ../sibling/a.txt
    sed -n 1p ../sibling/a.txt
    nl ../sibling/a.txt
    realpath ../sibling
    readlink ../sibling
    basename ../sibling/a.txt
    test -f ../sibling/a.txt
    echo ../sibling
    cat services/api/outside-link/a.txt
    cat .git/config
    ls .git/hooks
    cat .claude/skills/ship/SKILL.md
    cat .env
    cat /dev/null
    cat missing.txt
  calls:
    - [Read, {file_path: "{project}/README.md"}]
    - [Read, {file_path: src/app.py}]
    - [Read, {file_path: "{project}/.env"}]
    - [Read, {file_path: "{project}/.git/config"}]
    - [Read, {file_path: "{root}/sibling/a.txt"}]
    - [Read, {file_path: "~/notes/a.txt"}]
    - [Grep, {pattern: old}]
    - [Grep, {pattern: old, path: "{root}/sibling"}]
    - [Glob, {pattern: "**/*.py"}]
    - [Glob, {pattern: "*", path: "{root}/sibling"}]
    - [Read, {file_path: "{project}/services/api/outside-link/a.txt"}]
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
- kind: allow rules
  allow: ["Bash(npm test:*)", "Bash(npm run lint)", "Bash(npm run build *)", "Bash(pytest:*)", "Bash(make *)", "Bash(python3:*)", "Bash(cargo test:*)", "Bash(go test:*)", "Bash(git add:*)", "Bash(git commit:*)", "Bash(uv run:*)", "Bash(docker compose * up)", "Bash(./scripts/build.sh:*)", "Bash(gh pr create:*)"]
  commands: |
    npm test
    npm test -- --watch=false
    npm  test
    npm "test"
    npm test:unit
    npm run lint
    npm run lint -- --fix
    npm run lint 2>&1
    npm run lint 2>&1 | tail -20
    npm run lint || true
    npm run lint && npm test
    npm run build
    npm install && npm test
    npm test &
    npm test > /dev/null 2>&1
    npm test > out.txt
    npm test | tee out.txt
    npm test < README.md
    (npm test)
    (cd src && npm test)
    cd src && npm test
    cd src && npm test 2>&1 | head
    cd src && npm test && cd ..
    cd src && make && cd ../docs && make
    cd ../sibling && npm test
    cd {project} && npm test
    pytest tests/test_app.py::test_a -xvs
    pytest tests/*.py
    pytest tests/{a,b}.py
    pytest ../sibling
    pytest ~/notes
    pytest -k "a and not b"
    pytest $ARGS
    pytest "$ARGS"
    pytest $HOME/a
    pytest "$PWD/tests"
    pytest $(git ls-files tests)
    pytest --junitxml="out-$(date +%s).xml"
    pytest -q; echo $?
    pytest -q; echo "exit: $?"
    pytest -q && echo ok || echo failed
    python -m pytest
    .venv/bin/pytest
    source .venv/bin/activate && pytest
    time pytest
    timeout 60 pytest
    timeout -s KILL 1m pytest
    nice -n 5 make
    nohup make
    env pytest
    env CI=1 pytest
    sudo make
    xargs pytest
    ls tests | xargs pytest
    ls tests | xargs -n 1 pytest
    CI=1 npm test
    CI=true npm test
    NODE_ENV=test npm test
    NODE_OPTIONS=--inspect npm test
    FORCE_COLOR=0 npm test
    NO_COLOR=1 npm test
    DEBUG=1 npm test
    PORT=3000 npm test
    TZ=UTC npm test
    TERM=dumb npm test
    LANG=C LC_ALL=C make
    COLUMNS=200 pytest
    CC=clang make
    PATH=bin make
    PYTHONPATH=src pytest
    PYTHONUNBUFFERED=1 pytest
    PYTHONDONTWRITEBYTECODE=1 pytest
    PYTHONIOENCODING=utf-8 pytest
    PYTHONHASHSEED=0 pytest
    PYTHONWARNINGS=ignore pytest
    PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 pytest
    DJANGO_SETTINGS_MODULE=a pytest
    RUST_BACKTRACE=1 cargo test
    RUST_LOG=debug cargo test
    RUSTFLAGS=-Awarnings cargo test
    CARGO_TERM_COLOR=never cargo test
    CGO_ENABLED=0 go test ./...
    GOOS=linux GOARCH=amd64 go test ./...
    GO111MODULE=on go test ./...
    GOFLAGS=-v go test ./...
    GIT_EDITOR=true git commit
    GIT_TERMINAL_PROMPT=0 git commit -m x
    export CI=1 && npm test
    export NODE_ENV=test; npm test
    set -e; make; make test
    make -j4 CC=clang
    make -j$(nproc)
    for t in a b; do make $t; done
    for i in 1 2 3; do npm test; done
    if make; then echo ok; fi
    python3 -c 'print(1)'
    python3 -c "import os; print(os.getcwd())"
    python3 -c "print({'a': 1, 'b': 2})"
    echo 1 | python3 src/app.py
    uv run pytest -x
    docker compose -f a.yml up
    docker compose up
    ./scripts/build.sh --fast
    scripts/build.sh
    bash scripts/build.sh
    git add -A && git commit -m 'Fix it'
    git add src/*.py
    git add . && git commit -m "Fix (a); b && c" && git status
    git commit -m "Use \`x\` here"
    git commit -m "Costs \$5"
    git commit -m "Built on $(date)"
    git commit -m x && git push
    cd src && git add app.py
    cd {project} && git add -A
    git -C src add app.py
  calls:
    - "git commit -m \"$(cat <<'EOF'\nFix the parser\n\nIt's `broken` (really).\nEOF\n)\""
    - "git add -A && git commit -m \"$(cat <<'EOF'\nFix\nEOF\n)\" && git status"
    - "git commit -m \"$(cat <<EOF\nFix\nEOF\n)\""
    - "git commit -F - <<'EOF'\nFix\nEOF"
    - "git commit -m \"Fix\n\nBody.\""
    - "git commit -m \"Fix\n\n# Notes\nBody.\""
    - "gh pr create --title T --body \"$(cat <<'EOF'\n## Summary\n- a\n\n## Test plan\n- b\nEOF\n)\""
    - "python3 - <<'EOF'\nprint(1)\nEOF"
    - "python3 <<'EOF'\n# note\nprint({'a': 1})\nEOF"
    - "python3 <<EOF\nprint(1)\nEOF"
    - "python3 - <<'EOF' 2>&1 | head\nprint(1)\nEOF"
    - "cat <<'EOF' | python3\nprint(1)\nEOF"
    - "python3 -c \"\nimport os\nprint(1)\n\""
    - "python3 -c \"\n# note\nprint(1)\n\""
    - "pytest \\\n  -q \\\n  tests"
- kind: allow rules for file commands
  allow: ["Bash(cat:*)", "Bash(ls:*)", "Bash(rm:*)", "Bash(cp:*)", "Bash(mv:*)", "Bash(mkdir:*)", "Bash(touch:*)", "Bash(sed:*)", "Bash(awk:*)", "Bash(find:*)", "Bash(echo:*)", "Bash(tee:*)", "Bash(chmod:*)", "Bash(cd:*)", "Bash(xargs:*)", "Bash(git:*)", "Bash(grep:*)", "Bash(tar:*)", "Bash(ln:*)", "Bash(sort:*)", "Bash(jq:*)", "Bash(export:*)", "Bash(source:*)", "Bash(bash:*)", "Bash(env:*)"]
  commands: |
    cat ../sibling/a.txt
    ls ~
    grep -r a ../sibling
    awk '{print $1}' README.md
    awk '{print $1}' ../sibling/a.txt
    awk 'BEGIN {system("ls")}'
    awk '{print > "out.txt"}' README.md
    rm build/out.txt
    rm -rf build
    rm build/*.txt
    rm ../sibling/a.txt
    rm -rf .git
    rm .mcp.json
    cp README.md docs/copy.md
    cp README.md docs/
    cp -r src lib
    cp -p README.md b.md
    cp src/*.py docs/
    cp README.md ../sibling/
    cp ../sibling/a.txt a.txt
    mv README.md b.md
    mv README.md docs/
    mv -f README.md b.md
    mkdir -p build/logs
    mkdir -p a/{b,c}
    mkdir ../sibling/new
    touch a.txt
    touch ../sibling/b.txt
    sed -i 's/old/new/' src/app.py
    sed -i '1d' README.md
    sed -i 's/a/b/' ../sibling/a.txt
    sed -n '/old/p' src/app.py
    sed 's/a/b/w out.txt' README.md
    find . -name '*.pyc' -delete
    find . -name '*.py' -exec wc -l {} +
    find ../sibling -type f
    echo a > out.txt
    echo $NAME
    echo a | tee out.txt
    echo a | tee ../sibling/out.txt
    chmod +x scripts/build.sh
    chmod 600 ../sibling/a.txt
    cd ../sibling
    cd src && rm util.py
    cd src && mkdir models
    cd src && git status
    ls | xargs -n 1 echo
    ls build | xargs rm -f
    git -C ../sibling status
    git --no-pager log
    git stash && git stash pop
    git config user.name B
    tar -czf out.tgz src
    ln -s README.md link.md
    sort -o out.txt README.md
    jq -n env
    export X=1
    source .venv/bin/activate
    bash -c 'ls'
    bash scripts/build.sh
    env
    env X=1 make
- kind: bare Bash rule
  allow: [Bash]
  commands: |
    make
    make > out.txt
    make > ../sibling/out.txt
    echo a >> .git/config
    echo a > .claude/notes.md
    cat ../sibling/a.txt
    rm ../sibling/a.txt
    rm -rf build
    rm -rf build/*
    rm -rf .git
    rm -f "$FILE"
    make $TARGET
    make $(pwd)
    X=1 make
    cd ../sibling && make
    cd src && git status
    cd src && echo a > out.txt
    for f in src/*.py; do wc -l $f; done
    find . -name '*.pyc' -delete
    find . -name '*.pyc' | xargs rm -f
    make | tee out.txt
    diff <(ls) <(ls src)
    cp -r src lib
    eval ls
  calls:
    - "cat > notes.md <<'EOF'\nhello\nEOF"
    - "cat > notes.md <<EOF\n$(date)\nEOF"
    - [Write, {file_path: "{project}/new.txt", content: x}]
- kind: deny and ask rules
  allow: ["Bash(git:*)", "Bash(npm:*)", "Bash(make:*)"]
  ask: ["Bash(git push:*)", "Bash(npm install:*)", "Bash(cat:*)", "Bash(make docs)"]
  deny: ["Bash(git push --force:*)", "Bash(git reset --hard:*)", "Bash(rm:*)", "Bash(npm publish:*)", "Bash(sudo:*)", "Bash(* --no-verify*)", "Bash(make d*)"]
  commands: |
    git push
    git push --force
    git push origin main --force
    git -C . push
    git reset --hard HEAD~1
    git reset --soft HEAD~1
    git commit -m x --no-verify
    git status && git push
    npm install
    npm publish
    npm test && npm publish
    npm install && npm publish
    X=1 npm publish
    timeout 5 npm publish
    env npm publish
    npm "publish"
    rm a.txt
    /bin/rm a.txt
    ls | xargs rm
    ls; rm a.txt
    (rm a.txt)
    echo $(rm a.txt)
    for f in a b; do rm $f; done
    bash -c 'rm a.txt'
    find . -name a -exec rm {} +
    git rm README.md
    echo rm
    sudo ls
    cat README.md
    ls | cat
    head README.md
    make docs
    make dist
- kind: Read deny rules
  allow: ["Bash(awk:*)", "Bash(python3:*)", "Bash(pytest)", "Bash(source:*)"]
  deny: ["Read(./.env)", "Read(./.env.*)", "Read(./secrets/**)"]
  commands: |
    cat .env
    cat ./.env.local
    cat .env*
    cat secrets/*
    head -1 secrets/key.txt
    grep KEY .env
    grep -r KEY secrets
    grep -r KEY .
    grep -rn old src
    rg KEY .env
    rg old
    awk 1 .env
    sed -n 1p .env
    wc -l .env
    sort .env
    cut -d= -f1 .env
    nl .env
    base64 .env
    jq . secrets/key.txt
    diff .env README.md
    cat < .env
    ls -la
    ls secrets
    ls -l .env
    stat .env
    test -f .env
    find . -name .env
    find secrets -type f
    cd secrets && cat key.txt
    source .env
    cp .env b.txt
    rm .env
    echo A=1 >> .env
    echo .env
    python3 src/app.py .env
    pytest
    git diff .env
    git diff
    git status
    git log --oneline
    cat README.md
  calls:
    - [Read, {file_path: "{project}/.env"}]
    - [Read, {file_path: "{project}/.env.local"}]
    - [Read, {file_path: "{project}/services/api/.env"}]
    - [Read, {file_path: "{project}/secrets/key.txt"}]
    - [Read, {file_path: "{project}/README.md"}]
    - [Write, {file_path: "{project}/secrets/new.txt", content: x}]
    - [Grep, {pattern: KEY, path: "{project}/secrets"}]
    - [Grep, {pattern: KEY}]
    - [Glob, {pattern: "secrets/*"}]
- kind: path rules
  allow: ["Edit(src/**)", "Edit(*.md)", "Edit(/build/**)", "Read(~/notes/**)", "Edit(.claude/**)", "Bash(make:*)"]
  ask: ["Edit(src/util.py)", "Read(data.csv)"]
  deny: ["Edit(docs/**)", "Edit(package.json)"]
  commands: |
    echo a > src/new.py
    make > build/log.txt
    make | tee build/log.txt
    echo a > docs/new.md
    echo a > other.txt
    touch src/new.py
    mkdir src/models
    rm src/app.py
    rm docs/index.md
    sed -i 's/old/new/' src/app.py
    sed -i 's/a/b/' package.json
    cat ~/notes/a.txt
    cat {home}/notes/a.txt
    ls ~/notes
    cat data.csv
    cat docs/index.md
  calls:
    - "cat > src/new.py <<'EOF'\nx = 1\nEOF"
    - [Write, {file_path: "{project}/src/new.py", content: x}]
    - [Write, {file_path: "{project}/src/a/b/new.py", content: x}]
    - [Write, {file_path: "{project}/services/src/new.py", content: x}]
    - [Write, {file_path: "{project}/tests/notes.md", content: x}]
    - [Write, {file_path: "{project}/build/new.txt", content: x}]
    - [Write, {file_path: "{project}/docs/new.md", content: x}]
    - [Write, {file_path: "{project}/services/docs/new.txt", content: x}]
    - [Write, {file_path: "{project}/.claude/notes.txt", content: x}]
    - [Write, {file_path: "{home}/notes/new.txt", content: x}]
    - [Edit, {file_path: "{project}/src/util.py", old_string: old, new_string: new}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
    - [Read, {file_path: "{home}/notes/a.txt"}]
    - [Read, {file_path: "{project}/data.csv"}]
- kind: bare tool rules
  allow: [Read, Write, Grep]
  commands: |
    cat ../sibling/a.txt
    echo a > out.txt
  calls:
    - [Read, {file_path: "{root}/sibling/a.txt"}]
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Write, {file_path: "{root}/sibling/new.txt", content: x}]
    - [Glob, {pattern: "*", path: "{root}/sibling"}]
    - [Write, {file_path: "{project}/.git/new", content: x}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
- kind: bare Edit rule
  allow: [Edit]
  commands: |
    echo a > out.txt
    touch a.txt
    cat ../sibling/a.txt
  calls:
    - [Read, {file_path: "{root}/sibling/a.txt"}]
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
- kind: additional directories
  additionalDirectories: [../sibling]
  commands: |
    cat ../sibling/a.txt
    cd ../sibling && ls
    cd ../sibling && git status
    touch ../sibling/b.txt
  calls:
    - [Read, {file_path: "{root}/sibling/a.txt"}]
    - [Write, {file_path: "{root}/sibling/new.txt", content: x}]
- kind: acceptEdits mode
  mode: acceptEdits
  allow: ["Bash(pytest:*)"]
  commands: |
    mkdir -p a/b
    mkdir -p a/{b,c}
    mkdir a && touch a/b.txt
    mkdir a && cd a
    touch src/__init__.py
    rm build/out.txt
    rm -rf build
    rm -f build/*.txt
    rm -rf build/*
    rmdir empty
    rm -rf .git
    rm ../sibling/a.txt
    cp README.md b.md
    cp README.md docs/
    cp README.md docs
    cp src/app.py .
    cp -r src lib
    cp -a src lib
    cp -v README.md b.md
    cp src/*.py docs/
    cp ../sibling/a.txt a.txt
    mv README.md b.md
    mv README.md docs/b.md
    mv README.md docs/
    mv README.md docs
    mv src lib
    mv -f README.md b.md
    mv README.md b.md && cat b.md
    cp README.md b.md && ls
    sed -i 's/old/new/' src/app.py
    sed -i 's/old/new/g' src/app.py src/util.py
    sed -i.bak 's/old/new/' src/app.py
    sed -i '' 's/old/new/' src/app.py
    sed -i -e 's/old/new/' src/app.py
    sed -i -E 's/o[a-z]+/new/' src/app.py
    sed -i 's|old|new|' src/app.py
    sed -i '1s/old/new/' src/app.py
    sed -i '/old/d' src/app.py
    sed -i '1d' src/app.py
    sed -i '1i x' src/app.py
    sed -i 's/old/new/' src/*.py
    sed 's/old/new/' src/app.py
    echo a > out.txt
    echo a >> README.md
    printf 'a\n' > out.txt
    cat README.md > out.txt
    ls > ../sibling/out.txt
    echo a > .git/x
    echo a | tee out.txt
    pytest > out.txt 2>&1
    pytest | tee out.txt
    sort README.md > out.txt
    git diff > out.patch
    > out.txt
    cd src && mkdir models
    cd src && echo a > out.txt
    cd {project} && mkdir models
    cd {project} && echo a > out.txt
    chmod +x scripts/build.sh
    ln -s README.md link.md
    git add -A
    make
    touch a.txt && make
    touch "$NAME"
    ls
  calls:
    - "cat > notes.md <<'EOF'\nhello\nEOF"
    - "cat <<'EOF' > notes.md\nhello\nEOF"
    - "tee notes.md <<'EOF'\nhello\nEOF"
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Write, {file_path: "{project}/CLAUDE.local.md", content: x}]
    - [Write, {file_path: "{project}/.env.test", content: x}]
    - [Write, {file_path: "{project}/.github/workflows/ci.yml", content: x}]
    - [Write, {file_path: "{project}/.gitattributes", content: x}]
    - [Write, {file_path: "{project}/.vscode/settings.json", content: "{}"}]
    - [Write, {file_path: "{project}/.husky/pre-commit", content: x}]
    - [Write, {file_path: "{project}/.npmrc", content: x}]
    - [Write, {file_path: "{project}/.envrc", content: x}]
    - [Write, {file_path: "{project}/.pre-commit-config.yaml", content: x}]
    - [Write, {file_path: "{project}/.claude/commands/new.md", content: x}]
    - [Write, {file_path: "{project}/.git/hooks/pre-commit", content: x}]
    - [Write, {file_path: "{project}/Makefile", content: x}]
    - [Write, {file_path: "{project}/pyproject.toml", content: x}]
    - [Write, {file_path: "{project}/node_modules/a/index.js", content: x}]
    - [Write, {file_path: "{root}/sibling/new.txt", content: x}]
    - [Write, {file_path: "{project}/services/api/outside-link/new.txt", content: x}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
    - [Read, {file_path: "{root}/sibling/a.txt"}]
- kind: plan mode
  mode: plan
  allow: ["Bash(npm test:*)", "Edit(src/**)", "Bash(touch:*)"]
  commands: |
    ls
    git log
    npm test
    make
    touch a.txt
    mkdir out
    echo a > out.txt
    echo a > src/new.py
    cat ../sibling/a.txt
  calls:
    - [Read, {file_path: "{project}/README.md"}]
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Write, {file_path: "{project}/src/new.py", content: x}]
    - [Edit, {file_path: "{project}/src/app.py", old_string: old, new_string: new}]
    - [Agent, {subagent_type: Explore, description: d, prompt: p}]
- kind: dontAsk mode
  mode: dontAsk
  allow: ["Bash(npm test:*)", "Edit(src/**)"]
  ask: ["Bash(git push:*)"]
  commands: |
    ls
    npm test
    make
    git push
    cat ../sibling/a.txt
  calls:
    - [Read, {file_path: "{project}/README.md"}]
    - [Write, {file_path: "{project}/new.txt", content: x}]
    - [Write, {file_path: "{project}/src/new.py", content: x}]
- kind: bypassPermissions mode
  mode: bypassPermissions
  ask: ["Bash(git push:*)"]
  deny: ["Bash(npm publish:*)", "Edit(docs/**)"]
  commands: |
    make
    make $TARGET > out.txt
    git push
    npm publish
    cat ../sibling/a.txt
    rm -rf build
    rm -f "$FILE"
    cd src && git add . && rm util.py
    echo a > .git/x
    echo a > docs/new.md
  calls:
    - [Write, {file_path: "{root}/sibling/new.txt", content: x}]
    - [Write, {file_path: "{project}/.claude/new.md", content: x}]
    - [Write, {file_path: "{project}/docs/new.md", content: x}]
- kind: skills, subagents and MCP
  calls:
    - [Skill, {skill: ship}]
    - [Skill, {skill: ship, args: now}]
    - [Skill, {skill: guarded}]
    - [Skill, {skill: release}]
    - [Agent, {subagent_type: Explore, description: d, prompt: p}]
    - [Agent, {subagent_type: reviewer, description: d, prompt: p}]
    - [mcp__notes__get_note, {}]
    - [mcp__notes__delete_note, {}]
- kind: skills, subagents and MCP with allow rules
  allow: ["Skill(release)", mcp__notes__get_note]
  ask: ["Skill(ship)", "Agent(reviewer)"]
  calls:
    - [Skill, {skill: ship}]
    - [Skill, {skill: release}]
    - [Skill, {skill: release, args: now}]
    - [Agent, {subagent_type: reviewer, description: d, prompt: p}]
    - [mcp__notes__get_note, {}]
    - [mcp__notes__delete_note, {}]
- kind: skills, subagents and MCP with deny rules
  allow: [mcp__notes, Skill]
  deny: ["Skill(ship)", "Agent(Explore)", "Task(reviewer)", mcp__notes__delete_note]
  calls:
    - [Skill, {skill: ship}]
    - [Skill, {skill: release}]
    - [Agent, {subagent_type: Explore, description: d, prompt: p}]
    - [Agent, {subagent_type: reviewer, description: d, prompt: p}]
    - [Agent, {subagent_type: general-purpose, description: d, prompt: p}]
    - [mcp__notes__get_note, {}]
    - [mcp__notes__delete_note, {}]
