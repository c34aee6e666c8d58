# Written after the fixes, and not run on either harness beforehand.
a formatter after Edit:
  settings: {permissions: {defaultMode: acceptEdits}}
  files: {format.py: "import json, sys, pathlib\npath = pathlib.Path(json.load(sys.stdin)['tool_input']['file_path'])\npath.write_text(path.read_text().upper())\n"}
  hooks: {PostToolUse Edit|Write: python format.py}
  responses: [&read {Read: {file_path: "{project}/notes.txt"}}, {Edit: {file_path: "{project}/notes.txt", old_string: one, new_string: zero}}, {Edit: {file_path: "{project}/notes.txt", old_string: TWO, new_string: three}}]
a linter objects after Write:
  settings: {permissions: {defaultMode: acceptEdits}}
  files: {reason.txt: «lint»}
  hooks: {PostToolUse Write: cat reason.txt >&2; exit 2}
  responses: [&write {Write: {file_path: "{project}/new.txt", content: new}}]
one hook allows and another denies:
  files:
    allow.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: allow}}
    deny.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny, permissionDecisionReason: «why»}}
  hooks: {PreToolUse Write: [cat allow.json, cat deny.json]}
  responses: [*write]
the older approve decision:
  files: {out.json: {decision: approve, reason: «fine»}}
  hooks: {PreToolUse: cat out.json}
  responses: [*write]
context before a call:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, additionalContext: «context»}, systemMessage: «user only»}}
  hooks: {PreToolUse: cat out.json}
  responses: [*read]
Stop blocks with JSON:
  files: {out.json: {decision: block, reason: «tests»}}
  hooks: {Stop: "test -f seen || { touch seen; cat out.json; }"}
  differs:
    requests: [["", "tests | tests"], ["", "tests"]]
a Stop hook reads the transcript:
  prompt: Fix ticket-42.
  files: {check.py: "import json, sys\nlines = open(json.load(sys.stdin)['transcript_path']).read().splitlines()\nrows = [row for row in map(json.loads, lines) if row['type'] == 'user']\nprint('ticket-42' in json.dumps(rows[0]['message']))\n"}
  hooks: {Stop: sleep 0.3; python check.py > found.txt}
  responses: [*read]
a hook with args:
  hooks: {Stop: {command: touch, args: ["${CLAUDE_PROJECT_DIR}/a b.txt"]}}
a project's hook in a subagent:
  files: {log.py: "import json, sys\ninput = json.load(sys.stdin)\nprint(input['tool_name'], input.get('agent_type'))\n"}
  hooks: {PreToolUse: python log.py >> log.txt}
  responses: [{Agent: {description: Look, prompt: SUBTASK, subagent_type: general-purpose, run_in_background: false}}]
  subagent: [*read]
SubagentStop by type:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools:\n  - Read\n  - Bash\nmodel: inherit\ncolor: blue\n---\nLook."}
  hooks: {SubagentStop scout: touch scout, SubagentStop Plan: touch plan, Stop: echo stop >> log.txt}
  responses: [&delegate {Agent: {description: Look, prompt: SUBTASK, subagent_type: scout, run_in_background: false}}]
a read-only agent by its own hook:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Bash\nhooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{type: command, command: 'grep -q DROP && exit 2 || exit 0'}]\n---\nLook."}
  responses: [*delegate, {Bash: {command: echo DROP}}]
  subagent: [{Bash: {command: echo SELECT}}, {Bash: {command: echo DROP}}]
the call's model outranks the file's:
  files: {.claude/agents/team/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Read\nmodel: opus\n---\nLook."}
  responses: [{Agent: {description: Look, prompt: SUBTASK, subagent_type: scout, model: haiku, run_in_background: false}}]
a subagent loads a skill:
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Read, Skill\n---\nLook."
    .claude/skills/style/SKILL.md: "---\ndescription: Style.\n---\n«body»"
  responses: [*delegate]
  subagent: [{Skill: {skill: style}}]
a skill's supporting file in the home directory:
  home: {.claude/skills/style/SKILL.md: "---\ndescription: Style.\n---\n«body» !`cat ${CLAUDE_SKILL_DIR}/guide.md`", .claude/skills/style/guide.md: «guide»}
  prompt: /style
a fenced inline command with arguments:
  files: {.claude/commands/show.md: "---\nallowed-tools: Bash(cat:*), Bash(echo:*)\nargument-hint: [file]\n---\nShow.\n\n```!\necho «$0»\ncat $0\n```", a.txt: «a»}
  prompt: /show a.txt
a skill's disallowed-tools:
  files: {.claude/skills/look/SKILL.md: "---\ndescription: Look.\ndisallowed-tools: Write\n---\nLook."}
  prompt: /look
  approve: true
  responses: [*write]
a skill in a subdirectory:
  files: {src/.claude/skills/style/SKILL.md: "---\ndescription: «description»\n---\n«body»"}
  responses: [{Read: {file_path: "{project}/src/app.py"}}, {Skill: {skill: style}}]
a skill and memory survive compaction:
  files: {CLAUDE.md: «memory», .claude/skills/style/SKILL.md: "---\ndescription: Style.\n---\n«body»"}
  prompt: [Go., /compact, Go on.]
  responses: [{Skill: {skill: style}}, Done., <summary>Loaded.</summary>]
  differs:
    requests: [["memory", "body | memory", "body | memory", "body | memory"], ["memory", "body | memory", "body", "body | memory"]]
imports from the home directory and a subdirectory:
  files: {CLAUDE.md: "See @docs/style.md for style.", docs/style.md: "«style» @more.md", docs/more.md: «more»}
  home: {.claude/CLAUDE.md: "@~/mine.md", mine.md: «mine»}
a rule with braces:
  files: {.claude/rules/web.md: "---\npaths:\n  - \"src/**/*.{ts,py}\"\n---\n«web»", .claude/rules/docs.md: "---\npaths: docs/**\n---\n«docs»"}
  responses: [{Bash: {command: tail -n 1 src/app.py}}, {Read: {file_path: "{project}/docs/index.md"}}]
a mention in parentheses and on two prompts:
  files: {a.txt: «a», b.txt: «b»}
  prompt: ["Check this (see @a.txt).", "Now @./b.txt?"]
a patch with two hunks:
  settings: {permissions: {defaultMode: acceptEdits}}
  files: {a.txt: "1\n2\n3\n4\nx\n6\n7\n8\n9\n10\n11\n12\n13\nx\n15\n16\n17\n18\n19\n", patch.py: "import json, sys\nprint(json.dumps(json.load(sys.stdin)['tool_response']['structuredPatch']))\n"}
  hooks: {PostToolUse Edit: python patch.py > patch.txt}
  responses: [{Edit: {file_path: "{project}/a.txt", old_string: x, new_string: "y\nz", replace_all: true}}]
an output style:
  settings: {outputStyle: terse}
  files: {.claude/output-styles/terse.md: "---\nname: terse\ndescription: Terse.\n---\n«style»"}
  differs:
    requests: [["style"], [""]]
an async hook:
  hooks: {PostToolUse: {command: touch logged, async: true}}
  approve: true
  responses: [*read, {Bash: {command: "python -c 'import time; time.sleep(0.3)'"}}]
