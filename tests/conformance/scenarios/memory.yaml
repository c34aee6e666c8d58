every layer:
  files: {CLAUDE.md: «project», .claude/CLAUDE.md: «hidden», CLAUDE.local.md: «local», .claude/rules/a/b.md: «rule»}
  home: {.claude/CLAUDE.md: «user», .claude/rules/a.md: «user rule»}
import depth:
  files: {CLAUDE.md: "@1.md", 1.md: "«1» @2.md", 2.md: "«2» @3.md", 3.md: "«3» @4.md", 4.md: "«4» @5.md", 5.md: «5»}
imports in code, and comments:
  files: {CLAUDE.md: "`@a.md`\n\n<!-- «comment» -->\n- «rule»", a.md: «a»}
AGENTS.md alone:
  files: {AGENTS.md: «agents»}
AGENTS.md beside CLAUDE.md:
  files: {AGENTS.md: «agents», CLAUDE.md: «claude»}
claudeMdExcludes:
  files: {CLAUDE.md: «project», .claude/rules/old.md: «old»}
  settings: {claudeMdExcludes: ["**/old.md"]}
nested files after Read:
  files: &nested {src/CLAUDE.md: «nested», .claude/rules/python.md: "---\npaths: ['**/*.py']\n---\n«rule»"}
  responses: [{Read: {file_path: notes.txt}}, {Read: {file_path: src/app.py}}, {Read: {file_path: src/app.py, limit: 1}}]
nested files after cat:
  files: *nested
  responses: [{Bash: {command: cat src/app.py}}]
nested files after ls, grep and sed:
  files: *nested
  responses: [{Bash: {command: ls src}}, {Bash: {command: wc -l src/app.py}}, {Bash: {command: grep x src/app.py}}, {Bash: {command: sed -n 1p src/app.py}}]
nested files after head in a pipeline:
  files: *nested
  responses: [{Bash: {command: cd src && head -1 app.py | sort}}]
  differs:
    requests: [["", ""], ["", "nested | rule"]]
nested files after Write:
  files: *nested
  approve: true
  responses: [{Write: {file_path: src/new.py, content: new}}]
