# Six tasks whose prompt names the file and the action, and which one or two calls solve.
# They test the bare loop itself: docs/results.md has the result.
version: 1
tasks:
- id: read-line
  kind: find
  prompt: Read note.txt and tell me the code word in it.
  files:
    note.txt: |
      The code word is walnut.
  answer: walnut

- id: read-setting
  kind: find
  prompt: Read app.ini and tell me the port. Reply with just the number.
  files:
    app.ini: |
      port = 7463
  answer: 7463

- id: write-file
  kind: create
  prompt: Write a file named hello.txt that contains the word hello.
  after:
    hello.txt: hello

- id: edit-word
  kind: edit
  prompt: Edit colour.txt to replace red with blue.
  files:
    colour.txt: |
      The door is red.
  after:
    colour.txt: The door is blue.

- id: run-script
  kind: run
  prompt: Run `python3 code.py` and tell me the number that it prints.
  files:
    code.py: |
      print(271 * 313)
  answer: 84823

- id: add-numbers
  kind: count
  prompt: Read numbers.txt and add up its numbers. Reply with just the total.
  files:
    numbers.txt: |
      12
      30
      45
  answer: 87
