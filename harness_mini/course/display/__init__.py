"""Notebook outputs: traces, message views, tables, charts, figures and widgets."""
