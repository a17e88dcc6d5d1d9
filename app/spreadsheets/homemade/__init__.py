"""Reads the tables that people keep themselves. `sheet.py` leads through the steps."""
