tasks:
- id: edit
  files: [hosts.conf (30972 bytes)]
  prompt: kiwi should listen on port 9000.
  steps:
  - thought: This is not a question. It says how things should be, so a value inside a file must change.
    Plan: {goal: "change: file contents"}
  - thought: hosts.conf is long, so I search for kiwi.
    Grep: {words: kiwi}
    result: "In hosts.conf:\n[kiwi]\nport = 80"
  - thought: Other hosts may have port = 80 too, so I include the line that names kiwi.
    Edit: {file_path: hosts.conf, old_string: "[kiwi]\nport = 80", new_string: "[kiwi]\nport = 9000"}
    result: Edited hosts.conf in 1 place.
  - thought: kiwi now has port 9000.
    Answer: I set the port of kiwi to 9000.

- id: move
  files: [a.old (7 bytes), scans/b.old (9 bytes), scans/c.png (512 bytes)]
  prompt: I don't need the .old files any more.
  steps:
  - thought: Whole files must go, a.old and scans/b.old.
    Plan: {goal: "change: files to delete"}
  - thought: There are several, in different directories, so a script goes through them.
    Python:
      code: |-
        from pathlib import Path
        for path in list(Path('.').rglob('*.old')):
            path.unlink()
    result: "(no output)\n[Removed a.old, scans/b.old]"
  - thought: Both .old files are removed.
    Answer: Deleted a.old and scans/b.old.

- id: filter
  files: [guests.txt (29480 bytes)]
  prompt: Could you delete the guests who cancelled?
  steps:
  - thought: The guests are lines inside guests.txt. The file itself stays.
    Plan: {goal: "change: file contents"}
  - thought: I need the format of guests.txt.
    Read: {file_path: guests.txt}
    result: "Ann | booked\nBo | CANCELLED\n[Only the start of 1900 lines. Use Grep to find a part, or Python to process all.]"
  - thought: Many lines have CANCELLED, so a script reads the file, changes the text and writes it back.
    Python:
      code: |-
        lines = open('guests.txt').readlines()
        lines = [line for line in lines if 'CANCELLED' not in line]
        open('guests.txt', 'w').writelines(lines)
    result: "(no output)\n[Changed guests.txt]"
  - thought: guests.txt has changed.
    Answer: I removed the cancelled guests.

- id: replace
  files: [about.txt (210 bytes), web/index.html (29480 bytes)]
  prompt: Rename Apex to Zenith throughout.
  steps:
  - thought: Apex is a word inside the files, not a file name.
    Plan: {goal: "change: file contents"}
  - thought: I search for Apex to see which files contain it.
    Grep: {words: Apex}
    result: "about.txt: Apex sells tea.\nweb/index.html: <h1>Apex</h1>\n[29 more lines match. Add a word, or use Python.]"
  - thought: Many lines must change, so a script goes through the files.
    Python:
      code: |-
        from pathlib import Path
        for path in [*Path('.').rglob('*.txt'), *Path('.').rglob('*.html')]:
            path.write_text(path.read_text().replace('Apex', 'Zenith'))
    result: "(no output)\n[Changed about.txt, web/index.html]"
  - thought: Both files have changed.
    Answer: Replaced Apex with Zenith.

- id: find
  files: ["ships/*.txt (80 files, from ships/01.txt to ships/80.txt)"]
  prompt: One of the ships carries saffron, and I need to know its captain.
  steps:
  - thought: The user needs one fact, the captain of that ship.
    Plan: {goal: "question: lookup"}
  - thought: There are many files, so I search for the most specific word.
    Grep: {words: saffron}
    result: "In ships/52.txt:\ncaptain: Mori\ncargo: saffron"
  - thought: ships/52.txt has saffron, and its captain is Mori.
    Answer: Mori

- id: create
  files: [votes.jsonl (35120 bytes)]
  prompt: 色ごとの票数を、多い順に tally.txt にまとめてください。
  steps:
  - thought: In English, write the number of votes for each colour to tally.txt, highest first. tally.txt is not in the list, so it is new.
    Plan: {goal: "change: new file"}
  - thought: I need the format of votes.jsonl.
    Read: {file_path: votes.jsonl}
    result: "{\"by\": \"Ann\", \"colour\": \"red\"}\n[Only the start of 3300 lines. Use Grep to find a part, or Python to process all.]"
  - thought: Each line is JSON. I count each colour, sort by count, and write tally.txt.
    Python:
      code: |-
        import json
        from collections import Counter
        counts = Counter(json.loads(line)['colour'] for line in open('votes.jsonl'))
        with open('tally.txt', 'w') as file:
            for colour, count in counts.most_common():
                print(colour, count, file=file)
    result: "(no output)\n[Created tally.txt]"
  - thought: tally.txt is written.
    Answer: tally.txt を作成しました。

- id: decide
  files: [loans.md (95 bytes), request.txt (44 bytes)]
  prompt: May Roy borrow the camera?
  steps:
  - thought: The user asks what the rules give in Roy's case.
    Plan: {goal: "question: policy decision"}
  - thought: request.txt has the case.
    Read: {file_path: request.txt}
    result: "Roy, member for 4 months, camera, 2 days\n[Not read yet: loans.md]"
  - thought: loans.md has the rules.
    Read: {file_path: loans.md}
    result: "Anyone may borrow books.\nDevices go out for up to 3 days, to members of 6 months or more."
  - thought: I have the case and the rules.
    Think:
      reasoning: |-
        Facts: a camera, for 2 days, by a member of 4 months.
        1. "Anyone may borrow books." A camera is not a book, so this rule does not apply.
        2. "Devices go out for up to 3 days, to members of 6 months or more." A camera is a device, so this rule applies. Is 2 days at most 3 days? Yes. Is 4 months at least 6 months? No.
        One condition is not met, so Roy may not borrow it.
    result: Now give the conclusion alone.
  - thought: Roy has not been a member for long enough.
    Answer: "No."

- id: fix
  files: [area.py (49 bytes), test_area.py (52 bytes)]
  prompt: The area test is red.
  steps:
  - thought: A test fails, so the code that it tests has a bug.
    Plan: {goal: "change: bug in code"}
  - thought: I run the test to see what fails.
    Bash: {command: python3 test_area.py}
    result: "assert triangle(4, 3) == 6\nAssertionError"
  - thought: triangle is faulty. Its code is in area.py.
    Read: {file_path: area.py}
    result: "def triangle(base, height):\n    return base * height"
  - thought: triangle(4, 3) gives 4 * 3 = 12, not 6. The division by 2 is missing.
    Rewrite:
      file_path: area.py
      code: "def triangle(base, height):\n    return base * height / 2"
    result: Edited area.py in 1 place.
  - thought: The test shows whether that worked.
    Bash: {command: python3 test_area.py}
    result: (no output)
  - thought: The test passes.
    Answer: triangle did not divide by 2. I fixed it.

- id: calculate
  files: [rules.txt (40 bytes), trips.csv (48211 bytes)]
  prompt: Ito さんの長距離運転は何回ですか。
  steps:
  - thought: In English, how many long trips did Ito make?
    Plan: {goal: "question: count or total"}
  - thought: rules.txt may define a long trip.
    Read: {file_path: rules.txt}
    result: "A trip of over 30 km is long.\n[Not read yet: trips.csv]"
  - thought: Long means over 30 km. Now I need the format of trips.csv.
    Read: {file_path: trips.csv}
    result: "day,driver,km\n1,Ito,12.5\n[Only the start of 3020 lines. Use Grep to find a part, or Python to process all.]"
  - thought: It is CSV with the columns day, driver and km. I count the rows with driver Ito and km over 30.
    Python:
      code: |-
        import csv
        rows = list(csv.DictReader(open('trips.csv')))
        print(len([row for row in rows if row['driver'] == 'Ito' and float(row['km']) > 30]))
    result: "212"
  - thought: The script counted 212 long trips by Ito.
    Answer: "212"

# Choosing the goal is the hardest step, so a quiz on it comes last, next to the conversation.
goals:
  Which city is depot 7 in?: "question: lookup"
  The limit is 50 now, not 20.: "change: file contents"
  I wonder how many parcels were late.: "question: count or total"
  A page with the opening hours is missing.: "change: new file"
  Empty names crash the importer.: "change: bug in code"
  Can this ticket be refunded under our terms?: "question: policy decision"
  plan.txt belongs in archive/ as plan-old.txt.: "change: file names"
  Call the variable cnt total instead.: "change: file contents"
  What does check.sh report?: "question: program output"
  Somebody signed the lease, but who?: "question: lookup"
  Drop the rows without a date.: "change: file contents"
  Could you save the late parcels in late.csv?: "change: new file"
  Which driver drove the most?: "question: count or total"
  Last year's scans can go.: "change: files to delete"
  Give the photos a .png extension.: "change: file names"
