only the description is sent at first:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: «description»\n---\n«body»"}
  responses: [&load {Skill: {skill: ship}}]
arguments:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\n---\n«all $ARGUMENTS» «first $0» «second $ARGUMENTS[1]» «missing $5»"}
  prompt: /ship "a b" c
named arguments:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\narguments: [target, tag]\n---\n«to $target as $tag.»"}
  responses: [{Skill: {skill: ship, args: prod}}]
arguments without a placeholder:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\n---\nShip it."}
  responses: [{Skill: {skill: ship, args: «now»}}]
directory variables:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\n---\n«${CLAUDE_SKILL_DIR}» «${CLAUDE_PROJECT_DIR}»"}
  prompt: /ship
an inline command:
  files: {.claude/commands/ship.md: "«head !`head -1 notes.txt` »"}
  prompt: /ship
an inline command without a rule:
  files: {.claude/commands/ship.md: "«body» !`touch made.txt`"}
  prompt: /ship
an inline command with allowed-tools:
  files: {.claude/commands/ship.md: "---\nallowed-tools: Bash(python *)\n---\n«sum !`python -c 'print(1 + 1)'` »"}
  prompt: /ship
an inline grep that finds nothing:
  files: {.claude/commands/ship.md: "Ship.\n\n«body» !`grep TODO notes.txt`"}
  prompt: /ship
allowed-tools lasts for one prompt:
  files: {.claude/commands/ship.md: "---\nallowed-tools: Bash(python *)\n---\nShip it."}
  prompt: [/ship, Again.]
  responses: [&python {Bash: {command: python -c pass}}, Done., *python]
disable-model-invocation:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: «description»\ndisable-model-invocation: true\n---\n«body»"}
  responses: [*load]
user-invocable false:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\nuser-invocable: false\n---\n«body»"}
  prompt: /ship
a command in a subdirectory:
  files: {.claude/commands/git/push.md: "Push.\n\n«body»"}
  prompt: /git:push
the user's skill outranks the project's:
  files: {.claude/skills/ship/SKILL.md: "Ship.\n\n«project»"}
  home: {.claude/skills/ship/SKILL.md: "Ship.\n\n«user»"}
  prompt: /ship
a forked skill:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\ncontext: fork\nbackground: false\n---\nSUBTASK «body»"}
  responses: [*load]
  subagent: [«report»]
a skill's hook:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\nhooks:\n  PreToolUse:\n    - hooks: [{type: command, command: exit 2}]\n---\nShip it."}
  prompt: /ship
  responses: [&read {Read: {file_path: notes.txt}}]
a hook that runs once:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\nhooks:\n  PreToolUse:\n    - hooks: [{type: command, command: echo ran >> log.txt, once: true}]\n---\nShip it."}
  prompt: /ship
  responses: [*read, {Read: {file_path: src/app.py}}]
a file mention in a prompt:
  files: {a.txt: «a», b.txt: «b», c d.txt: «c», e.txt: «e»}
  prompt: 'Compare @a.txt, with @missing.txt, me@b.txt and @"c d.txt" and `@e.txt`.'
a file mention with lines:
  files: {a.txt: "«1»\n«2»\n«3»\n«4»\n"}
  prompt: "See @a.txt#L2-3"
a directory mention:
  files: {data/«name».txt: «content»}
  prompt: See @data/
a file mention in a command:
  files: {a.txt: «a», b.txt: «b», .claude/commands/ship.md: "Use @a.txt and @$ARGUMENTS"}
  prompt: /ship b.txt
a file mention in a skill that the model loads:
  files: {a.txt: «project», .claude/skills/ship/a.txt: «skill», .claude/skills/ship/SKILL.md: "Ship.\n\nUse @a.txt"}
  responses: [*load]
a mention of a denied file:
  files: {.env: «secret»}
  settings: {permissions: {deny: [Read(./.env)]}}
  prompt: See @.env
a mention does not fire hooks:
  files: {a.txt: «a»}
  hooks: {PreToolUse Read: touch fired; exit 2}
  prompt: See @a.txt
  differs:
    requests: [["a"], [""]]
    file fired: [null, ""]
a mention counts as a Read:
  files: {src/CLAUDE.md: «nested»}
  prompt: Rewrite @src/app.py
  approve: true
  responses: [{Write: {file_path: src/app.py, content: "y = 2\n"}}]
a hook with once that blocks:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\nhooks:\n  PreToolUse:\n    - hooks: [{type: command, command: echo ran >> log.txt; exit 2, once: true}]\n---\nShip it."}
  prompt: /ship
  responses: [*read, {Read: {file_path: src/app.py}}]
a nested skill with a name that is in use:
  files:
    .claude/skills/style/SKILL.md: "---\ndescription: «root»\n---\n«root body»"
    src/.claude/skills/style/SKILL.md: "---\ndescription: «nested»\n---\n«nested body»"
  responses: [&read_source {Read: {file_path: "{project}/src/app.py"}}, {Skill: {skill: "src:style"}}]
a nested skill before any file is read:
  files: {src/.claude/skills/style/SKILL.md: &nested "---\ndescription: «nested»\n---\n«body»"}
  responses: [*read, {Skill: {skill: style}}]
a nested skill typed after a read:
  files: {src/.claude/skills/style/SKILL.md: *nested}
  prompt: [Go., /style]
  responses: [*read_source]
a nested command:
  files: {src/.claude/commands/style.md: *nested}
  responses: [*read_source]
a nested skill with allowed-tools:
  files: {src/.claude/skills/style/SKILL.md: "---\ndescription: Style.\nallowed-tools: Bash\n---\n«body»"}
  responses: [*read_source, {Skill: {skill: style}}]
