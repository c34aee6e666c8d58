"""Copy, open, diagnose and export the course: `init`, `lab`, `doctor` and `export`."""
