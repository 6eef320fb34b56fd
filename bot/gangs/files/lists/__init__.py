"""Rosters that players make themselves: typed lines, CSV files and workbooks."""
