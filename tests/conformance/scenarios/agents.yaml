body, tools and model:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: «description»\ntools: Read, Grep\nmodel: haiku\n---\n«system»"}
  responses: [&delegate {Agent: {description: Look, prompt: SUBTASK «task», subagent_type: scout, run_in_background: false}}]
  subagent: [«report»]
all tools by default:
  files: {.claude/agents/scout.md: &plain "---\nname: scout\ndescription: Looks.\n---\nLook."}
  responses: [*delegate]
disallowedTools:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ndisallowedTools: Edit, Write, Agent\n---\nLook."}
  approve: true
  responses: [*delegate]
  subagent: [&write {Write: {file_path: new.txt, content: new}}]
Grep and Glob in an agent file:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Read, Grep, Glob\n---\nLook.", «name».txt: «found»}
  responses: [*delegate]
  subagent: [{Grep: {pattern: found, output_mode: content}}, {Glob: {pattern: "*.txt"}}]
maxTurns:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Read\nmaxTurns: 1\n---\nLook."}
  responses: [*delegate]
  subagent: [&read {Read: {file_path: notes.txt}}, *read]
  differs:
    calls: [["Agent ok", "Read ok"], ["Agent error", "Read ok"]]
preloaded skills:
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\ntools: Read\nskills: [style]\n---\nLook."
    .claude/skills/style/SKILL.md: "---\ndescription: Style.\n---\n«body in ${CLAUDE_SKILL_DIR}»"
  responses: [*delegate]
CLAUDE.md reaches a subagent:
  files: {.claude/agents/scout.md: *plain, CLAUDE.md: «memory»}
  prompt: Go. «parent»
  responses: [*delegate]
Explore:
  files: {CLAUDE.md: «memory»}
  responses: [{Agent: {description: Look, prompt: SUBTASK, subagent_type: Explore, run_in_background: false}}]
  differs:
    subagent requests: [[""], ["memory"]]
an agent file's Stop hook:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\nhooks:\n  Stop:\n    - hooks: [{type: command, command: 'test -f seen || { touch seen; cat reason.txt >&2; exit 2; }'}]\n---\nLook.", reason.txt: «again»}
  responses: [*delegate]
permissionMode acceptEdits:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\npermissionMode: acceptEdits\n---\nLook."}
  responses: [*delegate]
  subagent: [*write]
  differs:
    calls: [["Agent ok", "Write ok"], ["Agent ok", "Write ask error"]]
    file new.txt: ["new", null]
the project's agent outranks the user's:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\n---\n«project»"}
  home: {.claude/agents/scout.md: "---\nname: scout\ndescription: Looks.\n---\n«user»"}
  responses: [*delegate]
a description that is not valid YAML:
  files: {.claude/agents/scout.md: "---\nname: scout\ndescription: Use it: it looks. Example: user: hi\n---\n«system»"}
  responses: [*delegate]
an unknown type:
  responses: [*delegate]
