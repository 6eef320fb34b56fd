"""After a battle: income, the Doc, trade, a new Leader, and captives."""
