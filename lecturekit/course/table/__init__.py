"""Columns of numbers from CSV and xlsx files, as people save them."""

from lecturekit.course.table.columns import Column, read_column, read_columns

__all__ = ["Column", "read_column", "read_columns"]
