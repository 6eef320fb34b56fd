"""Each has `measure(folder)`, which returns a table, and a docstring that is its caption."""
