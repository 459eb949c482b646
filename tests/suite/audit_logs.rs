//! Logs, read and audited from end to end.
