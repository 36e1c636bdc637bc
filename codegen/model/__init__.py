"""The records that every stage shares: dtypes, ops and diagnostics."""
