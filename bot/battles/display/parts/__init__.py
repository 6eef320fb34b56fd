"""The default wording of each part of a scenario. A document's own text is escaped here."""
