input of SessionStart:
  hooks: {SessionStart: cat > input.json}
  values: [source, cwd, session_root_dir, model]
input of UserPromptSubmit:
  hooks: {UserPromptSubmit: cat > input.json}
  values: [prompt, permission_mode]
input of PreToolUse:
  hooks: {PreToolUse: cat > input.json}
  responses: [&read {Read: {file_path: "{project}/notes.txt"}}]
  values: [tool_name, tool_input, effort, model, context_window, session_root_dir]
  differs:
    input.effort: [{"level": "medium"}, null]
input of Stop:
  hooks: {Stop: cat > input.json}
  values: [stop_hook_active, last_assistant_message, background_tasks, session_crons]
  differs:
    input.effort.level: ["str", null]
input of SubagentStop:
  hooks: {SubagentStop: cat > input.json}
  responses: [&delegate {Agent: {description: Look, prompt: SUBTASK, subagent_type: general-purpose, run_in_background: false}}]
  values: [agent_type, last_assistant_message]
  differs:
    input.effort.level: ["str", null]
input of PreCompact:
  hooks: {PreCompact: cat > input.json}
  prompt: [Go., /compact]
  responses: [*read, Done., <summary>Read.</summary>]
  values: [trigger]
  differs:
    input.custom_instructions: ["NoneType", "str"]
input of PostToolUseFailure:
  hooks: {PostToolUseFailure: cat > input.json}
  approve: true
  responses: [{Bash: {command: "echo bad >&2; exit 3"}}]
  values: [is_interrupt]
  differs:
    input.effort.level: ["str", null]
tool_response of Read:
  hooks: {PostToolUse: &save_response "python -c 'import json, sys; json.dump({\"tool_response\": json.load(sys.stdin)[\"tool_response\"]}, open(\"input.json\", \"w\"))'"}
  responses: [*read]
  values: [tool_response]
  differs:
    input.tool_response: [{"type": "text", "file": {"filePath": "{project}/notes.txt", "content": "one\ntwo\n", "numLines": 3, "startLine": 1, "totalLines": 3}}, {"type": "text", "file": {"filePath": "{project}/notes.txt", "content": "one\ntwo", "numLines": 2, "startLine": 1, "totalLines": 2}}]
tool_response of Edit:
  hooks: {PostToolUse Edit: *save_response}
  approve: true
  responses: [*read, &edit {Edit: {file_path: "{project}/notes.txt", old_string: two, new_string: three}}]
  values: [tool_response]
tool_response of Write to a new file:
  hooks: {PostToolUse: *save_response}
  approve: true
  responses: [&write {Write: {file_path: "{project}/new.txt", content: "new\n"}}]
  values: [tool_response]
tool_response of Write over a file:
  hooks: {PostToolUse Write: *save_response}
  approve: true
  responses: [*read, {Write: {file_path: "{project}/notes.txt", content: "one\nfour"}}]
  values: [tool_response]
tool_response of Bash:
  hooks: {PostToolUse: *save_response}
  responses: [&echo {Bash: {command: echo «hello»}}]
  values: [tool_response]
tool_response of a silent command:
  hooks: {PostToolUse: *save_response}
  approve: true
  responses: [{Bash: {command: touch made.txt}}]
  values: [tool_response]
tool_response of Agent:
  hooks: {PostToolUse Agent: *save_response}
  responses: [*delegate]
  subagent: [«report»]
  values: [tool_response.status, tool_response.content, tool_response.prompt, tool_response.agentType]
  differs:
    input.tool_response.harnessNoteCount: ["int", null]
    input.tool_response.harnessTailCount: ["int", null]
    input.tool_response.adviceNotes: ["list", null]
    input.tool_response.harnessSectionHash: ["str", null]
    input.tool_response.resolvedModel: ["str", null]
    input.tool_response.canContinueAgent: ["bool", null]
tool_response of Skill:
  files: {.claude/skills/ship/SKILL.md: "---\ndescription: Ship.\n---\nShip it."}
  hooks: {PostToolUse Skill: *save_response}
  responses: [{Skill: {skill: ship}}]
  values: [tool_response]
exit 2 blocks a call:
  files: {reason.txt: «no»}
  hooks: {PreToolUse Write: cat reason.txt >&2; exit 2}
  approve: true
  responses: [*write]
exit 1 does not block:
  hooks: {PreToolUse Write: echo «oops» >&2; exit 1}
  approve: true
  responses: [*write]
a timeout does not block:
  hooks: {PreToolUse Write: {command: sleep 20; exit 2, timeout: 0.2}}
  approve: true
  responses: [*write]
onFailure blocks:
  hooks: {PreToolUse Write: {command: exit 1, onFailure: block}}
  approve: true
  responses: [*write]
a missing script:
  hooks: {PreToolUse Write: python missing.py}
  approve: true
  responses: [*write]
JSON allows:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: allow}}}
  hooks: {PreToolUse: cat out.json}
  responses: [*write]
JSON asks:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: ask}}}
  hooks: {PreToolUse: cat out.json}
  responses: [*read]
JSON denies:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny, permissionDecisionReason: «why»}}}
  hooks: {PreToolUse: cat out.json}
  responses: [*read]
a deny rule outranks a hook:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: allow}}}
  settings: {permissions: {deny: [Bash(echo *)]}}
  hooks: {PreToolUse: cat out.json}
  responses: [*echo]
updatedInput:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: allow, updatedInput: {command: echo «changed»}}}}
  hooks: {PreToolUse: cat out.json}
  responses: [*echo]
additionalContext after a call:
  files: {out.json: {hookSpecificOutput: {hookEventName: PostToolUse, additionalContext: «context»}}}
  hooks: {PostToolUse: cat out.json}
  responses: [*read]
updatedToolOutput in the shape of Bash:
  files: {out.json: {hookSpecificOutput: {hookEventName: PostToolUse, updatedToolOutput: {stdout: «redacted», stderr: "", interrupted: false, isImage: false}}}}
  hooks: {PostToolUse: cat out.json}
  responses: [*echo]
updatedToolOutput as text:
  files: {out.json: {hookSpecificOutput: {hookEventName: PostToolUse, updatedToolOutput: «redacted»}}}
  hooks: {PostToolUse: cat out.json}
  responses: [*echo]
  differs:
    requests: [["", "hello"], ["", "redacted"]]
continue false before a call:
  files: {out.json: {continue: false}}
  hooks: {PreToolUse: cat out.json}
  approve: true
  responses: [*write]
  differs:
    calls: [["Write ask ok"], ["Write deny error"]]
    file new.txt: ["new\n", null]
continue false after a call:
  files: {out.json: {continue: false}}
  hooks: {PostToolUse: cat out.json}
  responses: [*read]
stdout at the start is context:
  hooks: {SessionStart: echo «session», UserPromptSubmit: echo «prompt», PostToolUse: echo «unseen»}
  responses: [*read]
a blocked prompt:
  hooks: {UserPromptSubmit: exit 2}
Stop blocks once:
  files: {reason.txt: «again»}
  hooks: {Stop: "grep -q '\"stop_hook_active\": *true' || { cat reason.txt >&2; exit 2; }"}
Stop never passes:
  hooks: {Stop: exit 2}
matchers:
  hooks: {PreToolUse Edit|Read: touch list, PreToolUse R.*d: touch regex, PreToolUse *: touch star}
  responses: [*read]
a matcher that is only a prefix:
  hooks: {PreToolUse Rea: touch prefix}
  responses: [*read]
  differs:
    calls: [["Read ok"], ["Read ask error"]]
if:
  hooks: {PreToolUse Bash: [{command: touch echo, if: Bash(echo *)}, {command: touch git, if: Bash(git *)}]}
  responses: [{Bash: {command: ls && echo hi}}]
environment of a hook:
  settings: {env: {TEAM: shop}}
  hooks: {Stop: 'echo "$CLAUDE_PROJECT_DIR $PWD $TEAM $CLAUDECODE" > env.txt'}
CLAUDE_ENV_FILE:
  hooks: {SessionStart: 'echo "export STAGE=«test»" >> "$CLAUDE_ENV_FILE"'}
  approve: true
  responses: [{Bash: {command: printenv STAGE}}]
context after compaction:
  hooks: {SessionStart compact: echo «notes»}
  prompt: [Go., /compact, Go on.]
  responses: [*read, Done., <summary>Read.</summary>]
SubagentStart:
  files: {out.json: {hookSpecificOutput: {hookEventName: SubagentStart, additionalContext: «context»}}}
  hooks: {SubagentStart: cat out.json}
  responses: [*delegate]
SessionEnd:
  hooks: {SessionEnd: touch ended}
input of SubagentStart:
  hooks: {SubagentStart general-purpose: cat > input.json, SubagentStart Explore: touch wrong}
  responses: [*delegate]
  values: [agent_type]
SubagentStart cannot block:
  hooks: {SubagentStart: echo «no» >&2; exit 2}
  responses: [*delegate]
input of SessionEnd:
  hooks: {SessionEnd other: cat > input.json, SessionEnd clear: touch wrong}
  values: [reason]
an async hook cannot block:
  hooks: {PreToolUse: {command: echo «no» >&2; touch done; exit 2, async: true}}
  approve: true
  responses: [&wait {Bash: {command: "until [ -e done ]; do sleep 0.05; done; sleep 0.5"}}]
an async hook adds context:
  files: {out.json: {hookSpecificOutput: {hookEventName: PreToolUse, additionalContext: «context»}}}
  hooks: {PreToolUse Bash: {command: cat out.json; touch done, async: true}}
  approve: true
  responses: [*wait]
asyncRewake reports exit code 2:
  hooks: {PreToolUse Bash: {command: echo «failed» >&2; touch done; exit 2, asyncRewake: true}}
  approve: true
  responses: [*wait]
once in settings:
  hooks: {PreToolUse: {command: echo ran >> log.txt, once: true}}
  responses: [*read, {Read: {file_path: "{project}/src/app.py"}}]
