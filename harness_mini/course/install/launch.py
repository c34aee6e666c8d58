"""Start JupyterLab on a copy of the course."""

import json
import os
import sys
from pathlib import Path
from typing import Any

lazy from babel.core import get_global, parse_locale
lazy from jupyterlab.labapp import LabApp
lazy from traitlets.config import Config

from harness_mini.course.install.copying import write_file
from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language
lazy from harness_mini.course.authoring.outputs import normalize_outputs

JUPYTER_CONFIG_DIRECTORY = Path(__file__).with_name("jupyter")
KERNEL_STARTUP_FILE = JUPYTER_CONFIG_DIRECTORY / "kernel_startup.py"


def replace_widget_outputs(model: dict[str, Any], **_: object) -> None:
    """A pre-save hook. A saved widget outlives its kernel, and would load as "model not found"."""
    if model.get("type") == "notebook" and model.get("content"):
        for cell in model["content"]["cells"]:
            if cell.get("outputs"):
                cell["outputs"] = normalize_outputs(cell["outputs"])


def get_lab_options(directory: Path) -> dict[str, object]:
    """Return JupyterLab settings, which the learner's command-line options override."""
    workspaces_directory = directory / ".jupyter" / "workspaces"
    # Chapter 1 the first time. After that, JupyterLab reopens what the learner had open.
    first_chapter = (
        None
        if any(workspaces_directory.glob("*"))
        else min(directory.glob("chapters/*.ipynb"), default=None)
    )
    # With its output redirected, JupyterLab would start a login shell, which may reset our PATH.
    terminal = {"shell_command": [os.environ.get("SHELL") or "sh"]} if os.name == "posix" else {}
    return {
        "ServerApp.root_dir": directory,
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,
        "ServerApp.terminado_settings": terminal,
        "ContentsManager.pre_save_hook": replace_widget_outputs,
        "LabApp.custom_css": True,
        "ServerApp.tornado_settings": {"static_custom_path": [str(JUPYTER_CONFIG_DIRECTORY)]},
        "LabApp.default_url": f"/lab/tree/chapters/{first_chapter.name}"
        if first_chapter
        else "/lab",
        "LabApp.workspaces_dir": workspaces_directory,
        "LabApp.extension_manager": "readonly",  # The usual one goes online as it starts.
        "LanguageServerManager.autodetect": False,  # A slow search for editors' helpers.
        "MappingKernelManager.transport_encryption": "auto",
    }


def get_path_with_interpreter() -> str:
    """Return PATH with this interpreter's directory first. Many machines have no `python`."""
    directories = [str(Path(sys.executable).parent), *os.get_exec_path()]
    return os.pathsep.join(dict.fromkeys(directories))


def write_locale_config(directory: Path) -> Path:
    """Set the default language of JupyterLab's menus, and return the config directory."""
    locale = get_language()
    if locale != SOURCE_LANGUAGE:  # A language pack's name has a territory, as in ja_JP.
        locale = "{}_{}".format(*parse_locale(get_global("likely_subtags").get(locale, locale)))
    config_directory = directory / ".jupyter" / "config"
    overrides = json.dumps({"@jupyterlab/translation-extension:plugin": {"locale": locale}})
    write_file(config_directory / "labconfig/default_setting_overrides.json", overrides.encode())
    return config_directory


def get_lab_environment(locale_directory: Path) -> dict[str, str]:
    """Return variables that make `python` this interpreter in kernels, terminals and commands."""
    return {
        "PATH": get_path_with_interpreter(),
        "JUPYTER_PREFER_ENV_PATH": "1",
        "JUPYTER_CONFIG_PATH": f"{JUPYTER_CONFIG_DIRECTORY}{os.pathsep}{locale_directory}",
        "PYTHONSTARTUP": os.environ.get("PYTHONSTARTUP") or str(KERNEL_STARTUP_FILE),
        "PYTHONUTF8": "1",
    }


def open_lab(directory: Path, arguments: list[str]) -> None:
    """Serve `directory` until Ctrl-C."""
    # Before LabApp's lazy import, which reads the environment.
    os.environ.update(get_lab_environment(write_locale_config(directory)))
    config = Config()
    for name, value in get_lab_options(directory).items():
        section, setting = name.split(".")
        config[section][setting] = str(value) if isinstance(value, Path) else value
    server = LabApp.initialize_server(arguments, config=config)  # type: ignore[no-untyped-call]
    os.chdir(directory)  # Terminals inherit it. Relative paths in `arguments` are read by now.
    server.start()
