"""What a long real run needs beyond the core. Each part plugs in as a Model or a Middleware."""
