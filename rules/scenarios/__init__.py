"""A scenario as a document: its format, how it is read, and the rulebook's twelve. Data only."""
