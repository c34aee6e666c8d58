Read a range:
  files: {a.txt: "«1»\n«2»\n«3»\n«4»\n"}
  responses: [{Read: {file_path: a.txt, offset: 2, limit: 2}}]
Read a missing file and a directory:
  responses: [{Read: {file_path: missing.txt}}, {Read: {file_path: src}}]
Edit creates a file:
  approve: true
  responses: [{Edit: {file_path: new/a.txt, old_string: "", new_string: "new\n"}}]
Edit with an empty old_string on existing files:
  files: {empty.txt: ""}
  approve: true
  responses: [{Edit: {file_path: notes.txt, old_string: "", new_string: new}}, {Edit: {file_path: empty.txt, old_string: "", new_string: new}}]
  differs:
    calls: [["Edit error", "Edit ask ok"], ["Edit ask error", "Edit ask ok"]]
Edit with several matches:
  files: {a.txt: "x x\n"}
  settings: &accept_edits {permissions: {defaultMode: acceptEdits}}
  responses: [{Read: {file_path: a.txt}}, {Edit: {file_path: a.txt, old_string: x, new_string: z}}, {Edit: {file_path: a.txt, old_string: x, new_string: w, replace_all: true}}]
Edit keeps CRLF:
  files: {a.txt: "one\r\ntwo\r\n"}
  settings: *accept_edits
  responses: [{Edit: {file_path: a.txt, old_string: "one\ntwo", new_string: "one\nthree\nfour"}}]
Write before Read:
  settings: *accept_edits
  responses: [&overwrite {Write: {file_path: notes.txt, content: new}}]
  differs:
    calls: [["Write ok"], ["Write error"]]
    file notes.txt: ["new", null]
Write after the file changed:
  approve: true
  responses: [{Read: {file_path: notes.txt}}, {Bash: {command: "python -c \"open('notes.txt', 'a').write('three')\""}}, *overwrite]
  differs:
    calls: [["Read ok", "Bash ask ok", "Write error"], ["Read ok", "Bash ask ok", "Write ask error"]]
a failing command:
  approve: true
  responses: [{Bash: {command: "echo «out»; echo «err» >&2; exit 3"}}]
exit 1 from grep and diff:
  approve: true
  responses: [{Bash: {command: grep absent notes.txt}}, {Bash: {command: diff notes.txt src/app.py}}, {Bash: {command: cat notes.txt | grep absent}}, {Bash: {command: grep x absent.txt}}]
  differs:
    calls: [["Bash ok", "Bash ok", "Bash ok", "Bash error"], ["Bash error", "Bash error", "Bash error", "Bash error"]]
cd persists:
  approve: true
  responses: [{Bash: {command: cd src}}, {Bash: {command: touch made.txt}}]
  differs:
    file src/made.txt: ["", null]
    file made.txt: [null, ""]
a command times out:
  approve: true
  responses: [{Bash: {command: "python -c 'import time; time.sleep(1)'", timeout: 200}}]
  differs:
    calls: [["Bash ask ok"], ["Bash ask error"]]
Bash with run_in_background false:
  responses: [{Bash: {command: echo «hello», run_in_background: false}}]
Bash in the background:
  responses: [{Bash: {command: echo hello, run_in_background: true}}]
  differs:
    calls: [["Bash ok"], ["Bash error"]]
    requests: [["", "", ""], ["", ""]]
an unknown input:
  responses: [{Read: {file_path: notes.txt, colour: red}}, {Bash: {command: ls, colour: red}}]
Grep and Glob:
  responses: [{Grep: {pattern: one}}, {Glob: {pattern: "*.txt"}}]
  differs:
    calls: [["Grep error", "Glob error"], ["Grep ok", "Glob ok"]]
