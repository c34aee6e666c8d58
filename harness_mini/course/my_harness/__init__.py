"""The learner's own copy of the core: saved from notebooks, generated as stubs, and checked."""
