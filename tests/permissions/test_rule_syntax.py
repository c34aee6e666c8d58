import pytest

from harness_mini.permissions import Permissions, Rule, validate_tool_name

MISTYPED_PATH_RULES = [
    "Read(.env), Read(*.key)",
    "Bash(rm *) Read(.env)",
    'Read("*.env")',
    "Read('.env')",
    "Read( .env )",
    "Read(.env, *.key)",
    "Read(.env *.key)",
    "Read(*.{env,key})",
    "Read(.env))",
    "Read($PWD/.env)",
    r"Read(^\.env$)",
    "Raed(.env)",
    "read(.env)",
]
MISTYPED_COMMAND_RULES = [
    "Bsh(ls *)",
    "bash(ls:*)",
    'Bash("ls *")',
    "Bash(ls: *)",
    "Bash(rm *, ls *)",
    "Bash(rm *),Bash(ls *)",
]


@pytest.mark.parametrize("text", MISTYPED_PATH_RULES + MISTYPED_COMMAND_RULES)
def test_a_mistyped_rule_raises_in_the_constructor(text):
    with pytest.raises(ValueError, match="is not a rule"):
        Permissions(deny=[text])


@pytest.mark.parametrize("text", MISTYPED_PATH_RULES)
def test_a_mistyped_path_rule_from_a_file_fails_closed(text, get_verdict):
    settings = {"rules": [Rule.parse(text, "deny", "settings.json")], "mode": "bypassPermissions"}
    assert get_verdict(".env", "Read", **settings) == get_verdict("cat .env", **settings) == "ask"


@pytest.mark.parametrize("text", MISTYPED_COMMAND_RULES)
def test_a_mistyped_command_rule_from_a_file_affects_only_commands(text, get_verdict):
    rules = [Rule.parse(text, "deny", "settings.json")]
    assert get_verdict("ls -l", rules=rules) == "ask"
    assert get_verdict("README.md", "Read", rules=rules) == "allow"


@pytest.mark.parametrize(
    "text",
    [
        "Read(app/(auth)/**)",
        "Read(My Documents/**)",
        r"Read(a\,b.txt)",
        'Bash(python -c "print(1); print(2)")',
        "Bash(echo $(date) $(pwd))",
        "Bash(curl * | sh)",
        "bash(command:rm *)",
        "send_email(to:*@example.com)",
    ],
)
def test_unusual_but_valid_rules_are_accepted(text):
    assert not Rule.parse(text, "deny").malformed


@pytest.mark.parametrize(
    ("name", "advice"),
    [("rm", r"Bash\(rm \*\)"), ("bash", "'Bash'"), ("send_emial", "'send_email'"), ("Bsh*", "Bsh")],
)
def test_an_unknown_tool_name_raises_with_a_suggestion(name, advice):
    for rule in (Rule.parse(name, "deny"), Rule.parse(name, "ask", "settings.json")):
        with pytest.raises(ValueError, match=advice):
            Permissions(rules=[rule]).validate_tool_names(["Bash", "send_email"])


@pytest.mark.parametrize("name", ["rm", "WebSearch", "mcp__notes__get", "mcp*", "Web*", "*"])
def test_custom_claude_code_and_mcp_tool_names_are_valid(name):
    assert validate_tool_name(name, ["rm"]) is None


def test_only_a_settings_file_may_name_a_newer_claude_code_tool():
    Permissions(rules=[Rule.parse("Hologram", "deny", "settings.json")]).validate_tool_names([])
    with pytest.raises(ValueError, match="Hologram"):
        Permissions(deny=["Hologram"]).validate_tool_names([])
