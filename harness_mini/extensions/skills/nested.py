"""Find the skills in a subdirectory's `.claude`, once a tool has used a file there."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness_mini.builtin_tools.paths import add_trailing_separator
from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.skills import Skill, load_skills
lazy from harness_mini.builtin_tools.gitignore import is_ignored, load_gitignore


@dataclass
class NestedSkills:
    """Loads each directory once. `restrict` applies the settings to a skill's rules and hooks."""

    project: Folder
    restrict: Callable[[Skill], Skill]
    by_directory: dict[Path, list[Skill]] = field(default_factory=dict)
    start_time: float = field(default_factory=time.time)

    def find(self, file: Path, skills: list[Skill], diagnostics: list[Diagnostic]) -> list[Skill]:
        """Return the skills of the directories above `file`, and append new ones to `skills`."""
        directories = self.project.list_subdirectories(file)
        for directory in directories:
            if directory not in self.by_directory:
                self.by_directory[directory] = self.load(directory, skills, diagnostics)
                skills += self.by_directory[directory]
        return [skill for directory in directories for skill in self.by_directory[directory]]

    def load(
        self, directory: Path, known_skills: list[Skill], diagnostics: list[Diagnostic]
    ) -> list[Skill]:
        """A name that is already in use gets the directory as a prefix, as in `apps/web:deploy`."""
        if not (directory / ".claude").is_dir() or is_gitignored(directory, self.project.path):
            return []
        origins = {directory / ".claude": self.project.get_origin(self.project.path)}
        candidates, problems = load_skills(self.project, origins)
        diagnostics += problems
        names, skills = {name for skill in known_skills for name in (skill.name, skill.alias)}, []
        for skill in (self.restrict(s) for s in candidates if s.file.name == "SKILL.md"):
            # A sandboxed command can write here, and a skill's hooks run outside the sandbox.
            if skill.file.stat().st_ctime > self.start_time:
                message = "Not loaded: it changed after this conversation started."
                diagnostics.append(Diagnostic(skill.file, 1, "untrusted", message))
            elif skill.name in names:
                prefix = self.project.format_path(directory)
                skills.append(replace(skill, name=f"{prefix}:{skill.name}"))
            else:
                skills.append(skill)
        return skills


def is_gitignored(directory: Path, workspace: Path) -> bool:
    """True for a directory such as node_modules/package, whose skills are not the project's."""
    parents = [parent for parent in directory.parents if parent.is_relative_to(workspace)]
    gitignores = [gitignore for parent in parents for gitignore in load_gitignore(parent)]
    return is_ignored(add_trailing_separator(directory), gitignores)
