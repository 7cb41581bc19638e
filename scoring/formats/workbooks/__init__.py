"""Reads the cells of xlsx, xls and ods workbooks as text.

Each kind has its own reader, because a mark of 67% is stored as 0.67 and only its format tells.
python-calamine reads all three, but without formats.
"""
