"""What is stored, as plain values. Display code reads these, and never the database."""
