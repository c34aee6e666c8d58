# Every recorded call on which we are stricter, by kind. docs/claude-code-differences.md has the same kinds.
a Read rule reaches every command:
  - cat .env*
  - source .env
  - rm .env
  - echo A=1 >> .env
  - python3 src/app.py .env
  - cat data.csv
deny comes before ask, and every ask rule applies:
  - make docs
  - 'echo "debug: true" >> config.yaml'
  - '["Skill", {"skill": "ship"}]'
  - '["Agent", {"subagent_type": "reviewer", "description": "d", "prompt": "p"}]'
plan mode changes nothing:
  - npm test
  - make test
  - touch a.txt
  - mkdir out
  - echo a > out.txt
  - echo a > src/new.py
  - '["Write", {"file_path": "{project}/new.txt", "content": "x"}]'
  - '["Write", {"file_path": "{project}/src/new.py", "content": "x"}]'
  - '["Write", {"file_path": "{project}/PLAN.md", "content": "x"}]'
  - '["Edit", {"file_path": "{project}/src/app.py", "old_string": "old", "new_string": "new"}]'
xargs can be given any file:
  - find src -name '*.py' | xargs grep -l old
  - find src -name '*.py' | xargs wc -l
  - find src -name '*.py' | xargs head -5
  - find src -name '*.py' -print0 | xargs -0 grep -n old
  - find . -name '*.md' | xargs grep -n install
  - ls | xargs tail -n 1
  - ls | xargs -n 1 wc -l
  - ls | xargs -r grep old
the command can follow links, or read outside the workspace:
  - ls -L src
  - ls .*
  - diff -r src docs
  - diff -rq src docs
  - grep -Rn old src
  - grep -f README.md src/app.py
  - rg -L old
  - find -L . -name a
  - sha256sum -c README.md
  - du -sh ../sibling
  - tree ../sibling
  - fd a ../sibling
  - docker inspect web
  - docker inspect --format '{{.State}}' web
  - git ls-remote
a removal whose target only the shell knows:
  - rm -f "$FILE"
  - ls build | xargs rm -f
  - find . -name '*.pyc' | xargs rm -f
a here-document that runs a command:
  - "cat > notes.md <<EOF\n$(date)\nEOF"
harmless, but not in our lists:
  - X=1
  - X=1; make
  - command -p ls
  - date -r README.md
  - ls | xargs
  - ls | xargs echo
  - xargs -0 echo < README.md
  - sed 's/old/new/' src/app.py
  - jq --arg a b . package.json
  - git stash show -p
  - git log --pretty oneline --since yesterday
  - git status --short --branch --long -v --ignored --no-renames
  - git reflog show --date=iso -n 3 main
  - git remote show -n origin
