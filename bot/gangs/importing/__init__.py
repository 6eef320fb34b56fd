"""From a file that has been read to a saved gang, by way of a preview."""
