"""Install the course into .venv, if that has not been done, and start it. See USAGE."""

# Python 2.7 must parse this file to reach the version check: no f-strings and no `[*items]`.
import sys

if sys.version_info < (3, 15):
    sys.exit(
        "The course needs Python 3.15, not {}.{}: install it from https://www.python.org/downloads/"
        " or with `uv python install 3.15`, then run `python3.15 start.py`"
        " (on Windows, `py -3.15 start.py`).".format(*sys.version_info)
    )

import hashlib
import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WHEELS = ROOT / "wheels"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PINNED_WHEELS_ONLY = ["--quiet", "--constraint", "constraints.txt", "--only-binary", ":all:"]

LOCALES = ROOT / "harness_mini" / "i18n" / "locales"


def N_(message):
    """Mark `message` for extraction into the catalogs."""
    return message


def _(message):
    """Translate a one-line `message` without Babel, which is not installed yet."""
    path = LOCALES / os.environ.get("HARNESS_MINI_LANG", "en") / "install.po"
    quoted = json.dumps(message, ensure_ascii=False)
    entry = r'\n#\. .*\nmsgid {}\nmsgstr (".+")\n'.format(re.escape(quoted))
    match = path.exists() and re.search(entry, path.read_text())
    return json.loads(match[1]) if match else message


USAGE = [
    ("[OPTIONS]", N_("open the course in JupyterLab (--backend local, --port 9000, ...)")),
    ("--lang ja", N_("the same in Japanese (日本語版); --lang also goes before a command")),
    ("test [OPTIONS]", N_("run every test, notebooks included; options go to pytest")),
    ("COMMAND ...", N_("run a harness-mini command: demo, doctor, run, lab DIR, ...")),
    ("setup", N_("only install")),
    ("wheels", N_("download everything into wheels/, to install with no network")),
]

# A pattern in the output of venv, pip or uv, and its cause. The first match is reported: pip ends
# with "No matching distribution" after a connection error too, so that pattern comes late.
FAILURE_CAUSES = [
    (
        r"No space left on device|Disk quota exceeded|not enough space on the disk",
        N_("the disk is full. Free about 2 GB for .venv and the installer's cache."),
    ),
    (
        r"Permission denied|Read-only file system|Access is denied",
        N_("a file above is not writable. Close programs that use .venv, or move the checkout."),
    ),
    (
        r"ensurepip is not available|No module named '?(ensurepip|venv)",
        N_(
            "this Python has no ensurepip. On Debian or Ubuntu: `sudo apt install python3.15-venv`."
        ),
    ),
    (
        r"certificate verify failed|CERTIFICATE_VERIFY_FAILED|invalid peer certificate",
        N_(
            "the package index's TLS certificate is not trusted. Set SSL_CERT_FILE and PIP_CERT "
            "to your proxy's CA bundle."
        ),
    ),
    (
        r"\b40[137] (Client Error|Unauthorized|Forbidden|Proxy)|HTTP error 40[137]",
        N_("the package index or the proxy refused access. Check its credentials."),
    ),
    (
        r"connection broken|connection error|Failed to (fetch|download)|timed out|Max retries|"
        r"\b5\d\d Server Error",
        N_("the package index cannot be reached. Check the network and HTTPS_PROXY."),
    ),
    (
        r"No matching distribution|No solution found|ResolutionImpossible",
        N_(
            "{source} has no wheel of the package named above for Python {python} on {platform}, "
            "at the version in constraints.txt. {remedy}"
        ),
    ),
]


def describe_failure(output, uses_wheel_directory):
    """Return the cause of an installer's failure, and its fix, from the installer's `output`."""
    unwrapped_output = " ".join(output.split())
    causes = [cause for pattern, cause in FAILURE_CAUSES if re.search(pattern, unwrapped_output)]
    if not causes:
        return _("see the installer's output above.")
    source, remedy = _("the package index"), _("See docs/install.md.")
    if uses_wheel_directory:
        source, remedy = "wheels/", _("Delete wheels/, or refill it with `python start.py wheels`.")
    python = sysconfig.get_python_version() + sysconfig.get_config_var("abi_thread")
    platform = sysconfig.get_platform()
    return _(causes[0]).format(source=source, remedy=remedy, python=python, platform=platform)


def run_command(command):
    """Return the exit code and the combined output of `command`."""
    result = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True)
    return result.returncode, (result.stdout + result.stderr).decode(errors="replace")


def run_installer(command):
    exit_code, output = run_command(command)
    if exit_code == 0:
        return
    if "(from versions: none)" in output:  # pip reports an HTTP error only in its debug output.
        debug_output = run_command(command + ["-vvv", "--retries=0"])[1]
        output += "\n".join(re.findall(r"Could not fetch URL .*", debug_output))
    cause = describe_failure(output, "--no-index" in command)
    sys.exit("{}\n\n{} {}".format(output.strip(), _("Setup failed:"), cause))


def create_venv():
    if VENV.is_symlink():  # --clear would empty the link's target, which is not this checkout's.
        VENV.unlink()
    # If .venv is active, sys.executable is among the files that --clear deletes.
    run_installer([sys._base_executable, "-m", "venv", "--clear", str(VENV)])


def install_packages(use_wheel_directory):
    """Install everything, test tools too, so that no later command needs the network.

    .venv/installed is written last. It identifies the interpreter's ABI and the checkout, then the
    requirements: if the first part differs .venv is rebuilt, and if only the second, updated.
    """
    requirements = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    environment_id = "{} {}\n".format(sysconfig.get_config_var("EXT_SUFFIX"), ROOT)
    expected_stamp = environment_id + hashlib.sha256(b"".join(requirements)).hexdigest()
    stamp_path = VENV / "installed"
    is_complete = Path(PYTHON).exists() and stamp_path.exists()
    stamp = stamp_path.read_text(errors="replace") if is_complete else ""
    if stamp == expected_stamp:
        return
    sys.stderr.write(_("Installing into .venv. This happens once and takes about a minute.") + "\n")
    if not stamp.startswith(environment_id):
        create_venv()
    options = PINNED_WHEELS_ONLY + ["--no-index", "--find-links", "wheels"] * use_wheel_directory
    run_installer([PYTHON, "-m", "pip", "install", "uv"] + options)
    project = ["--editable", ".[test,dev]", "--build-constraint", "constraints.txt"]
    run_installer([PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON] + project + options)
    stamp_path.write_text(expected_stamp)


def download_wheels():
    """Replace the wheels in wheels/ only after a complete download: install_packages trusts it."""
    download_directory = VENV / "wheels"
    shutil.rmtree(download_directory, ignore_errors=True)
    command = [PYTHON, "-m", "pip", "download", "--dest", str(download_directory)]
    run_installer(command + PINNED_WHEELS_ONLY + [".[test,dev,installer]"])
    WHEELS.mkdir(exist_ok=True)
    for old_wheel in list(WHEELS.glob("*.whl")):
        old_wheel.unlink()
    for wheel in list(download_directory.iterdir()):
        wheel.move_into(WHEELS)
    print(_("wheels/ is ready. Copy it into a checkout, and start.py will install from it."))


def exec_module(name, arguments):
    command = [PYTHON, "-m", name] + arguments
    if os.name == "nt":  # There, execv returns to the prompt while the program still runs.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def apply_language(arguments):
    """Set HARNESS_MINI_LANG from --lang or from my-course/. Return the other `arguments`."""
    remaining, language = list(arguments), None
    for index, argument in enumerate(arguments):
        if argument == "--lang" or argument.startswith("--lang="):
            del remaining[index]
            has_value = argument == "--lang" and index < len(remaining)
            language = remaining.pop(index) if has_value else argument[len("--lang=") :]
            break
    path = ROOT / "my-course" / ".course-language"
    names_a_copy = remaining[:1] in (["init"], ["lab"])  # That copy has a language of its own.
    if language is None and path.is_file() and not names_a_copy:
        language = os.environ.get("HARNESS_MINI_LANG") or path.read_text("utf-8-sig").strip()
    if language is not None:
        supported = ["en"] + sorted(locale.name for locale in LOCALES.glob("*/"))
        if language not in supported:
            message = "Unknown language {!r}. Give --lang one of: {}."
            sys.exit(message.format(language, ", ".join(supported)))
        os.environ["HARNESS_MINI_LANG"] = language
    return remaining


def main(arguments):
    arguments = apply_language(arguments)
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(_("Install the course into .venv, if that has not been done, and start it.") + "\n")
        for example, description in USAGE:
            print("python start.py " + example.ljust(17) + _(description))
        return
    if "\ufffd" in os.fsencode(ROOT).decode(errors="replace"):
        sys.exit(_("The checkout's path is not valid UTF-8, which .venv needs. Move the checkout."))
    os.environ.setdefault("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    os.environ.setdefault("UV_SYSTEM_CERTS", "1")  # Trust a corporate proxy's CA, as pip does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every kernel compiles pandas again.
    install_packages(use_wheel_directory=WHEELS.is_dir() and command != "wheels")
    if command == "wheels":
        download_wheels()
    elif command == "test":
        os.chdir(ROOT)
        worker_count = min(os.process_cpu_count() + 1, 8)  # Many tests wait for a subprocess.
        exec_module("pytest", ["--numprocesses", str(worker_count)] + arguments[1:])
    elif command == "" or command.startswith("-"):
        exec_module("harness_mini.cli", ["lab", str(ROOT / "my-course")] + arguments)
    elif command != "setup":
        exec_module("harness_mini.cli", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(
            "{}\n\n{} {}".format(error, _("Setup failed:"), describe_failure(str(error), False))
        )
