"""Check a lab's answers, and grade a class's labs. See docs/workshops.md."""
