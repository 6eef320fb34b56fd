"""Each has `measure(folder)`, which returns a table, a `TITLE`, and a docstring for a caption."""
