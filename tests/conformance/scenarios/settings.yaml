env by precedence:
  settings: {env: {A: project, B: project}}
  files: {.claude/settings.local.json: {env: {A: local}}}
  home: {.claude/settings.json: {env: {A: user, B: user, C: user}}}
  approve: true
  responses: [{Bash: {command: 'echo "«$A $B $C»"'}}]
hooks of all layers, each once:
  hooks: {Stop: echo same >> same.txt}
  home: {.claude/settings.json: {hooks: {Stop: [{hooks: [{type: command, command: echo same >> same.txt}, {type: command, command: touch user}]}]}}}
disableAllHooks:
  settings: {disableAllHooks: true}
  hooks: {Stop: touch fired}
the user's deny outranks the project's allow:
  settings: {permissions: {allow: [Bash(touch *)]}}
  home: {.claude/settings.json: {permissions: {deny: [Bash(touch *)]}}}
  responses: [{Bash: {command: touch made.txt}}]
defaultMode:
  settings: {permissions: {defaultMode: acceptEdits}}
  responses: [{Write: {file_path: new.txt, content: new}}]
disableSkillShellExecution:
  settings: {disableSkillShellExecution: true}
  files: {.claude/commands/ship.md: "Ship.\n\n«body» !`cat a.txt`", a.txt: «a»}
  prompt: /ship
