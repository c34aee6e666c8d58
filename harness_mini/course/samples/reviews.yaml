# Sixteen small functions. Each is reviewed as it stands, and with the replacement `bug` applied.
# `examples` maps a call to its expected value. A model wrote and labelled all of it before any run.
shipping:
  spec: Orders of 50 or more ship free. Smaller ones pay 5.
  code: |
    def fee(total):
        return 0 if total >= 50 else 5
  bug: [">=", ">"]
  examples: {"fee(49)": 5, "fee(50)": 0, "fee(51)": 0}
discount:
  spec: Return the price after taking the percentage off.
  code: |
    def sale(price, percent):
        return price - price * percent / 100
  bug: ["price - price", "price"]
  examples: {"sale(200, 10)": 180, "sale(80, 25)": 60, "sale(200, 0)": 200}
search:
  spec: Say whether the name contains the word, ignoring case.
  code: |
    def matches(word, name):
        return word.lower() in name.lower()
  bug: ["word.lower()", "word"]
  examples: {"matches('INK', 'ink')": true, "matches('ink', 'Red Ink')": true, "matches('pen', 'Ink')": false}
boxes:
  spec: Return how many boxes of 6 are needed to hold all the items.
  code: |
    def boxes(items):
        return (items + 5) // 6
  bug: ["(items + 5)", "items"]
  examples: {"boxes(0)": 0, "boxes(6)": 1, "boxes(7)": 2, "boxes(13)": 3}
cheapest:
  spec: Return the three lowest prices.
  code: |
    def cheapest(prices):
        return sorted(prices)[:3]
  bug: ["[:3]", "[-3:]"]
  examples: {"cheapest([4, 1, 3, 2])": [1, 2, 3], "cheapest([9, 8, 7, 6, 5])": [5, 6, 7]}
refund:
  spec: Allow a refund only if the order is paid and has not shipped.
  code: |
    def refundable(paid, shipped):
        return paid and not shipped
  bug: [" and ", " or "]
  examples: {"refundable(True, False)": true, "refundable(True, True)": false, "refundable(False, False)": false}
average:
  spec: Return the mean rating, or 0 if there are no ratings.
  code: |
    def mean(stars):
        return sum(stars) / len(stars) if stars else 0
  bug: ["else 0", "else 1"]
  examples: {"mean([4, 5])": 4.5, "mean([])": 0}
stock:
  spec: Return the stock left after a sale, never below 0.
  code: |
    def left(stock, sold):
        return max(stock - sold, 0)
  bug: ["max", "min"]
  examples: {"left(5, 2)": 3, "left(2, 5)": 0}
nights:
  spec: Count the days from first to last, including both.
  code: |
    def days(first, last):
        return last - first + 1
  bug: [" + 1", ""]
  examples: {"days(3, 5)": 3, "days(4, 4)": 1}
page:
  spec: Return one page of 2 items. The first page is number 1.
  code: |
    def page(items, n):
        return items[(n - 1) * 2 :][:2]
  bug: ["(n - 1)", "n"]
  examples: {"page([1, 2, 3], 1)": [1, 2], "page([1, 2, 3], 2)": [3]}
extension:
  spec: Return the text after the last dot of a file name.
  code: |
    def extension(name):
        return name.split(".")[-1]
  bug: ["[-1]", "[1]"]
  examples: {"extension('a.txt')": txt, "extension('a.tar.gz')": gz, "extension('a.b.c.d')": d}
available:
  spec: Say whether every item has a count above 0.
  code: |
    def available(counts):
        return all(n > 0 for n in counts)
  bug: ["all(", "any("]
  examples: {"available([1, 2])": true, "available([1, 0])": false, "available([0])": false}
customers:
  spec: Count the different customers in a list of names.
  code: |
    def customers(names):
        return len(set(names))
  bug: ["set(", "list("]
  examples: {"customers(['a', 'a'])": 1, "customers(['a', 'b', 'a'])": 2}
settings:
  spec: Merge two dicts. The user's values replace the defaults.
  code: |
    def merge(defaults, user):
        return defaults | user
  bug: ["defaults | user", "user | defaults"]
  examples: {"merge({'a': 1}, {'a': 2})": {a: 2}, "merge({'a': 1}, {'b': 2})": {a: 1, b: 2}}
series:
  spec: Add up the numbers from 1 to n, including n.
  code: |
    def total(n):
        return sum(range(1, n + 1))
  bug: ["n + 1", "n"]
  examples: {"total(3)": 6, "total(1)": 1, "total(10)": 55}
minutes:
  spec: Split a number of minutes into a list of whole hours and minutes.
  code: |
    def split(minutes):
        return [minutes // 60, minutes % 60]
  bug: ["//", "/"]
  examples: {"split(90)": [1, 30], "split(59)": [0, 59], "split(120)": [2, 0]}
