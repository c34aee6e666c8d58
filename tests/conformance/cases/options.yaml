# A second development set, which maps the boundaries that the first one found. Model-written.
- kind: options of read-only commands
  commands: |
    git log --abbrev-commit --full-history --simplify-merges --ancestry-path --source --merges --topo-order --date-order --date=short --relative-date --skip=1 --max-count=3 --committer=A --after=2020 --before=2030 --until=2030 --branches --tags --remotes --no-decorate
    git log --numstat --shortstat --name-only --color --no-color --patch --no-patch --no-ext-diff -G old --diff-filter=A --first-parent -g --pickaxe-regex
    git log --author=A --grep=fix
    git log -n5
    git log --color=always --decorate=short --stat=80
    git log --pretty oneline --since yesterday
    git log --left-right main...HEAD
    git log -M
    git log HEAD@{1}
    git diff -w
    git diff -U5
    git diff --unified=5
    git diff -b -M -R --ignore-all-space --ignore-blank-lines --ignore-space-change --summary --patience --histogram --minimal --exit-code --quiet --no-renames --color-words --dirstat --full-index --binary --relative --no-ext-diff --no-color -p -u
    git diff --compact-summary
    git diff --merge-base main
    git show --oneline --pretty=short --abbrev-commit --numstat --word-diff --no-patch --quiet --date=iso --raw
    git status --short --branch --long -v --ignored --no-renames
    git status -uno
    git status -u
    git status --porcelain=v2
    git status src
    git blame -w -e -s -l -M -C --date=short --porcelain --line-porcelain README.md
    git ls-files -z -m -o -d -c -s -i -u -t --modified --deleted --cached --stage --ignored --error-unmatch --full-name --directory
    git rev-parse --short --verify --git-dir --is-inside-work-tree --show-prefix --symbolic-full-name --git-common-dir HEAD
    git rev-list --all --max-count=1 --reverse --no-merges --since=2020 HEAD
    git rev-list --left-right --count main...HEAD
    git shortlog -s -n -e --all --no-merges --since=2020
    git describe --abbrev=0 --dirty --long --exact-match
    git grep -i -w -c -E -F -v -h -A 2 -e old --cached --untracked
    git branch -v --all --no-color --no-merged
    git branch --format='%(refname)'
    git tag -n --contains HEAD
    git tag --points-at HEAD
    git cat-file -t HEAD
    git merge-base --is-ancestor main HEAD
    git for-each-ref --sort=-committerdate --count=3
    git stash list --oneline
    git stash show --stat
    git worktree list --porcelain
    git reflog show --date=iso -n 3 main
    git config --get --global user.name
    git config --get-regexp user
    git remote show origin
    git remote show -n origin
    git diff ../sibling/a.txt
    sort -u -r -n -h -f -V -s -b -g README.md
    sort -k2 README.md
    sort -k 2 -t , README.md
    sort -k2,2nr README.md
    sort -t, data.csv
    sort -t: -k3 -n data.csv
    sort -t',' -k2 data.csv
    sort --reverse --unique --key=2 README.md
    uniq -d -u -i
    grep -w -x -h -H -L -q -s -F -I -a -m 1 --color=never --exclude='*.md' --line-number --ignore-case --recursive old src
    grep -A3 -B3 -m1 old README.md
    grep -nA3 old README.md
    grep -rn old --include='*.{js,ts}' .
    grep -E '[0-9]{3}' README.md
    grep -E "a{2,3}" README.md
    grep 'end$' README.md
    grep -v '^$' README.md
    grep '\$x' README.md
    grep 'a.*b' README.md
    grep -e '--flag' README.md
    grep -- -x README.md
    grep "import {a, b}" README.md
    grep --no-such-option old README.md
    grep -rn 'a`b' src
    rg -i -S -F -w -v -c -l -n -o -H -q -m 1 -A 2 -B 2 --no-heading --heading --color never --max-depth 2 -T js --count --line-number --ignore-case --files-with-matches --fixed-strings --stats -e old
    rg -U old
    rg -P old
    rg -N old
    rg -s old
    rg -tpy old
    rg -C3 old
    rg --sort path old
    rg 'old$'
    rg -g '*.{js,ts}' old
    rg --type-list
    rg --count-matches old
    tree -a -d -f -h --dirsfirst --gitignore --noreport -P '*.py' src
    fd -I -i -d 2 -E build -g -a --type f --extension py --hidden app
    date -I
    date --iso-8601=seconds
    date -R
    date -r README.md
    date '+%Y-%m-%d %H:%M'
    ps aux --sort=-%mem
    ps -p 1 -o pid,cmd
    ps -eo pid,cmd
    pgrep -l -a node
    lsof -ti:3000
    lsof -nP -iTCP -sTCP:LISTEN
    netstat -an
    file -i README.md
    base64 -d README.md
    base64 -w0 README.md
    sha256sum -c README.md
    tail -f README.md
    hostname -I
    uname
    docker ps --format '{{.Names}}'
    docker logs --tail 50 web
    docker logs -f web
    docker inspect --format '{{.State}}' web
    jq -c -S '{name, version}' package.json
    jq '.a[] | select(.b == "c") | {a: .a, b: .b}' package.json
    jq --arg a b . package.json
    jq '.env' package.json
    jq -r '"\(.name)"' package.json
    sed -n '1,5p;8,9p' README.md
    sed -n -e 1p README.md
    sed -n '1,+2p' README.md
    sed -n 1,5p README.md src/app.py
    cat README.md | sed -n '/old/p'
    cat README.md | sed -e 's/a/b/'
    cat README.md | sed 's/^ *//'
    cat README.md | sed 's/ *$//'
    cat README.md | sed 's/\(a\)/\1/'
    cat README.md | sed 's/\//_/g'
    cat README.md | sed -n 's/a/b/p'
    cat README.md | tr '[:upper:]' '[:lower:]'
    ls | xargs echo
    ls | xargs tail -n 1
    ls | xargs -n 1 wc -l
    ls | xargs -r grep old
    ls | xargs -I {} grep old {}
    find . -regex '.*\.py$'
    find . ! -name '*.py' -empty -ls
    find src/* -type f
    find . -type d -name __pycache__ 2>/dev/null
    stat *.md
    tail -n 1 *.md
    diff src/*.py
    nl *.md
    md5sum *.md
    ls */*.py
    cat *
    test -z "a" || test a = b
    [ ! -d src ] || echo yes
    [ -n "$HOME" ]
    printf '%-10s %d\n' a 1
    echo "a {b,c}"
    echo "cost: \$5"
    echo "user: $USER, in $PWD"
    echo hi!
    echo a\;b
    echo "=== a ===" && ls
    echo ""
    ls "$HOME/notes"
    cat "$PWD/README.md"
    ls ~/work/project
    X=1; ls
    X=1 && echo "$X"
    for i in 1 2; do ls; done
    for d in src docs; do ls $d; done
    while false; do ls; done
    ls 1>/dev/null
    ls 2> /dev/null | head
    ls >> /dev/null
    ls < /dev/null
    cd src && ls ..
    cd src && cd ../docs
    cd services && cd api && ls
    cd src/.. && ls
    cd src && ls *.py
    cd src && find . -name '*.py' | head
    cd src || exit 1
    ls && cd src
    git status && cd src
    timeout 5 git status
    NO_COLOR=1 git log
    cut -c1-5 ../sibling/a.txt
    od ../sibling/a.txt
    cmp README.md ../sibling/a.txt
    fd a ../sibling
- kind: syntax under allow rules
  allow: ["Bash(make:*)", "Bash(python3:*)", "Bash(git:*)", "Bash(echo:*)", "Bash(npm run lint)", "Bash(sed:*)", "Bash(cat:*)", "Bash(chmod:*)", "Bash(tee:*)", "Bash(rm:*)", "Bash(grep:*)"]
  commands: |
    make &>/dev/null
    make |& tail
    ! make
    { make; }
    make <<< a
    make a\ b
    make 'a{1,2}'
    make "a$"
    make ${HOME}
    make $PWD
    make $HOME
    make "$HOME"
    make --dir=$PWD/a
    make "a $USER"
    make "$PWD"
    X=1; make
    X=a; make $X
    for i in 1 2; do make; done; make
    for i in 1 2; do make "a$i"; done
    for i in {1..3}; do make; done
    for f in *.md; do make; done
    while make; do make; done
    until make; do make; done
    git log @{u}..
    git stash show stash@{0}
    git log --format='{%h,%s}'
    git commit -m 'a {b, c}'
    git commit -m "fix #12"
    git status; cd src
    git checkout -- *.md
    echo $?
    echo $USER
    echo "$(git log)"
    NODE_ENV=test npm run lint
    timeout 5 npm run lint
    npm run lint > /dev/null
    command make
    stdbuf -oL make
    sed -i 's|a|b|' README.md
    sed -i 's/a/b/' *.md
    cd src && sed -i 's/a/b/' app.py
    cd src && chmod +x app.py
    cd src && make > /dev/null
    cd src && make ../docs
    cd src && cat ../README.md
    cd src && make | tee out.txt
    make | tee -a out.txt
    cat /dev/null
    grep 'end$' README.md
    rm -rf build/*
    rm -rf ./build/
    python3 -c 'print({"a": 1, "b": 2})'
    python3 -c "print(f'{1}')"
    LC_CTYPE=C LC_TIME=C LANGUAGE=en make
    COLORTERM=1 CLICOLOR=0 LINES=5 make
    DEBIAN_FRONTEND=noninteractive make
    PYTEST_DEBUG=1 GOEXPERIMENT=a make
  calls:
    - "python3 <<'EOF'\nprint(1)\nEOF"
    - "python3 - <<'EOF'\n# note\nprint(1)\nEOF"
    - "python3 - <<'EOF'\nprint({'a': 1})\nEOF"
    - "python3 - <<'EOF'\nprint(f\"{1} $x\")\nEOF"
    - "python3 - <<\"EOF\"\nprint(1)\nEOF"
    - "cd src && python3 - <<'EOF'\nprint(1)\nEOF"
    - "python3 - <<'EOF'\nprint(1)\nEOF\nmake"
    - "python3 - <<'EOF' 2>&1\nprint(1)\nEOF"
    - "cat <<'EOF'\na\nEOF"
    - "git add -A && git commit -m \"$(cat <<'EOF'\nFix\n\nBody.\nEOF\n)\""
    - "git commit -m \"$(cat <<'EOF'\nFix\nEOF\n)\""
    - "git commit -m \"$(cat <<'EOF'\nFix\n\nBody.\nEOF\n)\" && git status"
    - "git add -A && git commit -m \"$(cat <<'EOF'\nFix\nEOF\n)\""
- kind: edits
  mode: acceptEdits
  allow: ["Bash(make:*)"]
  commands: |
    mv build/out.txt build/b.txt
    cp -- README.md b.md
    cp README.md data.csv docs/
    rm -v README.md
    mkdir -m 700 a
    touch -d yesterday a
    sed -i 's/a b/c.d/g' README.md
    sed -i "s/a/b/" README.md
    sed -i 's/a$/b/' README.md
    sed -i 's/\(a\)/\1/' README.md
    sed -i 's/a\/b/c/' README.md
    sed -i 's/f(a)/g(b)/' README.md
    sed -i 's/a/b/; s/c/d/' README.md
    sed -n '/old/p' README.md
    rm README.md && make
    make 2> err.txt
    make &> out.txt
    cd src && ls
    cd src && touch {project}/a.txt
    ls | xargs rm
    timeout 5 mkdir a
    rm docs/../README.md
    echo a > docs/../a.txt
    mkdir -p .claude/skills/a
- kind: options that the lists include
  commands: |
    git log --numstat --shortstat --name-only --color --no-color --patch --no-patch -s
    git log -G old --diff-filter=A --first-parent
    git log --pretty
    git show --graph --decorate --no-decorate --relative-date --shortstat --name-status --color --no-color -p --patch --diff-filter=A
    git show -1
    git diff --numstat --shortstat --color --no-color --exit-code --quiet -p
    git diff --summary
    git diff -M
    git diff --ignore-all-space
    git diff --color-words
    git status --untracked-files
    git rev-parse --git-dir --is-inside-work-tree --verify HEAD
    git rev-list --branches --tags --remotes --author=A --grep=a --merges --first-parent --skip=1 -n 1 HEAD
    git rev-list --topo-order --committer=A HEAD
    git rev-list -5 HEAD
    git grep -B 1 -C 1 old
    git describe --abbrev
    git branch -avv --remotes --verbose
    git branch --no-merged main
    git tag --contains HEAD
    git config --get --local user.name
    git reflog --oneline -n 5
    git stash show
    grep --color -b -G --count --extended-regexp --files-with-matches --invert-match --only-matching --quiet old README.md
    grep --color=auto -m5 old README.md
    egrep -rn old src
    egrep old src/*.py
    rg --context 2 --max-count 1 -m1 -u old
    rg -A5 -B2 old
    fd --max-depth 2 app
    file --brief --mime README.md
    jq -C -e -j -M -R -s --tab --raw-output --sort-keys . package.json
    jq -n 1
    jq '.a | length' < package.json
    docker ps -q --filter status=running
    docker images -a -q
    docker logs -t --since 1h web
    ps -A
    ps auxww
    ps
    pgrep -fl node
    lsof -i
    lsof -t -i :3000
    ss -an
    netstat -rn
    hostname -s
    date --utc --date=yesterday
    man 5 passwd
    tput lines
    printf '%s %d%%\n' a 1
    printf "a\tb\n"
    test ! -s README.md
    test -L README.md
    [ -r README.md ] && [ -w README.md ]
    [ -f "README.md" ]
    [[ ! -e a ]]
    uniq -cd
    wc -l 'a$b'
    cat 'a{b,c}'
    echo 'a`b'
    echo "Done!"
    echo 'Done!'
    echo a{b
    echo ~
    echo "a" > /dev/null
    echo "$HOME/a"
    echo "$PWD/a"
    echo "a;b|c>d"
    ls 'a(b)'
    ls -la -- src
    ls src/{app}.py
    ls "*.md"
    find . -name '*.py' -o -name '*.{a,b}'
    find . -name 'a$'
    find . -type f ! -name '*.py'
    find . -empty
    find . -type f -print0
    find . -perm -u+x
    cut -f2- -d' ' README.md
    tr -s ' ' < README.md
    tr -d '$' < README.md
    expr 2 '*' 3
    seq -w 3
    sleep 30
    sleep 2 && ls
    type -a ls
    diff -y -w README.md data.csv
    du -ah . | sort -rh | head
    sort -nr README.md
    head -n5 README.md
    tail --lines=5 README.md
    cat -
    cd "{project}" && git status
    cd {project}/ && git status
    cd ./src/ && ls
    cd src && pwd && cat app.py | head
    cd src && docker ps
    cd {project} && cd src && ls
    command -p ls
    timeout 5s cat README.md
    LANG=C grep old README.md
    CI=1 git status
    xargs -0 echo < README.md
    ls;
    ls ; ; ls
- kind: more syntax under allow rules
  allow: ["Bash(make:*)", "Bash(git:*)", "Bash(rm:*)", "Bash(rg:*)", "Bash(sed:*)", "Bash(mkdir:*)", "Bash(cp:*)", "Bash(ln:*)", "Bash(tar:*)", "Bash(rmdir:*)", "Bash(sort:*)", "Bash(xargs:*)", "Bash(export:*)", "Bash(uniq:*)", "Bash(find:*)", "Bash(python3:*)", "Bash(curl:*)", "Bash(kill:*)", "Bash(sudo:*)", "Bash(nohup:*)", "Bash(printf:*)", "Bash(jq:*)"]
  commands: |
    rg --files ../sibling
    rg -U old ../sibling
    sed -i '' 's/a/b/' README.md
    sed -i -e 's/a/b/' -e 's/c/d/' README.md
    sed -n '/a/,/b/p' ../sibling/a.txt
    sed -n '/a/,/b/p' src/*.py
    mkdir -p src/a src/b
    ln -s ../sibling/a.txt a
    tar -xf a.tar -C ../sibling
    rmdir -p empty
    sort -o ../sibling/b.txt README.md
    uniq ../sibling/a.txt
    git diff ../sibling/a.txt
    git -c core.pager=cat log
    git add .claude/settings.json
    git rm -r .git
    git clone ../sibling x && cd x
    git log --format=%h | xargs git show
    git log --pretty=format:'%h, %s'
    export PATH=bin && make
    export A=1 && make
    find . -name '*.py' | xargs sed -i 's/a/b/'
    find . -name *.py
    find . -name "*.py" -fprint out.txt
    python3 -c 'print("a\tb")'
    python3 -c "print(\"a\")"
    python3 -c "d = {\"a\": 1, \"b\": 2}"
    make A='a b' B="c"
    make A={a}
    make 'a'"b"
    make a#b
    make =a
    make ~/a
    make a[0]
    make 2>&1 >/dev/null
    make >&2
    make >| out.txt
    make < ../sibling/a.txt
    make && true || false
    make; make &
    curl --version
    kill 1234
    kill %1
    sudo make
    nohup make > /dev/null 2>&1 &
    printf '%-5s\n' a
    jq -n 'env.HOME'
    jq -f filter.jq package.json
    jq --arg a b '.[$a]' package.json
    rm -rf build/ && mkdir build
    rm -rf -- build
    rm -r src/
    rm .gitignore
    rm CLAUDE.md
    cp README.md .claude/notes.md
    cp .git/config a.txt
    for f in a b; do make; done > /dev/null
    for f in a b; do rm a.txt; done
    while true; do make; sleep 1; done
    make "$(cat README.md)"
    time make && time make
- kind: edits with known effects
  mode: acceptEdits
  commands: |
    sed -i -r 's/(a)+/b/2' README.md
    sed -i 's/a/b/I' README.md
    sed -i 's/a/b&/' README.md
    sed -i 's/a/b;c/' README.md
    sed -i 's/a/{b}/' README.md
    sed -i 's/a/b\nc/' README.md
    sed -i 's/old_name/new_name/g' src/app.py && cat src/app.py
    sed -i 's/"version": "1.0"/"version": "2.0"/' package.json
    sed -i 's/^import os$//' src/app.py
    sed -i 's/é/e/' README.md
    sed -i 's/a!/b,c/' README.md
    sed -i 's/new/raw/' README.md
    sed -i 's/w x/e y/' README.md
    sed -i 's/a/b/' "docs/my notes.md"
    touch -c a b
    mkdir -pv a
    rm -i README.md
    rm -rf ./build dist/
    rm -rf .
    rm -r {project}/build
    cp README.md data.csv
    cp src/app.py src/app.py.bak && rm src/app.py
    echo a > a.txt && echo b >> a.txt
    echo a > a.txt; git status
    git status > .claude/a.txt
    grep old README.md > a.txt 2>&1
    jq . package.json > a.json
    echo a > "a b.txt"
    echo "a: $HOME" > a.txt
    true > a.txt
    LANG=C mkdir a
    mkdir a || true
    mkdir a | cat
    rm "*.md"
