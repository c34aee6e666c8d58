version: 1
tasks:
- id: total
  prompt: What is the total of the amount column in sales.csv?
  split: dev
  files:
    sales.csv: |
      day,amount
      1,120
      2,315
  answer: 435
- id: capital
  prompt: Which city is the capital of Japan?
  split: unseen
  answer: Tokyo
