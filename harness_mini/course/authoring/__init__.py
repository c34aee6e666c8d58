"""Build and test the notebooks. See docs/authoring.md."""
