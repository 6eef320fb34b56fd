"""The campaign's books: what a gang's history holds, and where it is shown."""
