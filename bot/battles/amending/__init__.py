"""An arbitrator's changes to a closed battle. They go in the ledger, and never in its log."""
