"""Migrate a learner's copy of release 0.1.0 to this release.

release     what 0.1.0 contained: its labs' cells and exercises, and the rename table
syntax      the names that a cell defines and reads, and edits by AST position
renames     rewrite imports and renamed names
cells       group a lab's cells by exercise
answers     carry the learner's cells into the new lab
copies      archive and replace the notebooks of a copy
"""
