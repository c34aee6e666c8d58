"""The audit's checks. Each yields diagnostics for one kind of configuration."""
