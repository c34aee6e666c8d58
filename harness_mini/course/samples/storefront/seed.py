"""Add a test customer with a cart, unless one has that name: python seed.py mika Notebook=4"""

import json
import sqlite3
import sys
from contextlib import closing

from shop.catalog import PRICES

TABLE = "customers (name TEXT PRIMARY KEY, password TEXT, cart TEXT)"

name, items = sys.argv[1:2], [item.partition("=") for item in sys.argv[2:]]
if not items or not all(product in PRICES and n.isdecimal() for product, _, n in items):
    sys.exit(f"Usage: python seed.py NAME PRODUCT=QUANTITY ... Products: {', '.join(PRICES)}.")
cart = json.dumps({product: int(n) for product, _, n in items})

with closing(sqlite3.connect("shop.db")) as database, database:
    database.execute(f"CREATE TABLE IF NOT EXISTS {TABLE}")
    insert = "INSERT OR IGNORE INTO customers VALUES (?, 'lantern', ?)"
    added = database.execute(insert, [*name, cart]).rowcount
    row = database.execute("SELECT * FROM customers WHERE name = ?", name).fetchone()
print("Added" if added else "Already there", "- {}, password {}, cart {}".format(*row))
