"""Serve the order page on this machine: python app.py [PORT]

A toy for testing against. It keeps passwords as plain text, so give it no real ones.
"""

import json
import secrets
import sqlite3
import sys
from contextlib import closing
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from shop.page import LOGIN, framed, order_page

PORT = int(sys.argv[1]) if sys.argv[1:] else 8000
sessions = {}
paid_customers = set()  # in memory only, so that every start can pay again


def query(sql, *values):
    with closing(sqlite3.connect("shop.db")) as database:
        return database.execute(sql, values).fetchone()


class Shop(BaseHTTPRequestHandler):
    def customer(self):
        cookie = SimpleCookie(self.headers["Cookie"]).get("session")
        return cookie and sessions.get(cookie.value)

    def do_GET(self):
        if self.path != "/order":
            return self.send_error(404)
        order = query("SELECT cart FROM customers WHERE name = ?", self.customer())
        has_paid = self.customer() in paid_customers
        page = framed(order_page(json.loads(order[0]), has_paid) if order else LOGIN)
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(page.encode())

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        login = form.get("name"), form.get("password")
        self.send_response(303)
        if self.path == "/pay":
            paid_customers.add(self.customer())
        elif query("SELECT 1 FROM customers WHERE name = ? AND password = ?", *login):
            token = secrets.token_hex()
            sessions[token] = form["name"]
            self.send_header("Set-Cookie", f"session={token}")
        self.send_header("Location", "/order")
        self.end_headers()


with ThreadingHTTPServer(("127.0.0.1", PORT), Shop) as server:
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
