"""The records that the other packages share: dtypes, ops and diagnostics."""
