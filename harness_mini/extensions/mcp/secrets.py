"""Find the credentials that an MCP server is given, so that its output can be redacted."""

import re
from collections.abc import Mapping

from harness_mini.extensions.mcp_config import VARIABLE, ServerConfig, expand_variables

SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTHORIZATION|COOKIE|_PAT$", re.I)
URL_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
MIN_LENGTH = 8  # redacting a short value such as "true" would corrupt ordinary results


def find_secrets(server: ServerConfig, variables: Mapping[str, str]) -> list[str]:
    """Return the credentials in a server's configuration, longest first."""
    templates = server.get_templates()
    referenced = {match[1]: match[0] for text in templates for match in VARIABLE.finditer(text)}
    secrets = {
        expand_variables(text, variables).removeprefix("Bearer ")
        for name, text in (referenced | server.env | server.headers).items()
        if SECRET_NAME.search(name)
    }
    for text in templates:
        secrets.update(URL_PASSWORD.findall(expand_variables(text, variables)))
    redactable = (secret for secret in secrets if len(secret) >= MIN_LENGTH and "${" not in secret)
    return sorted(redactable, key=len, reverse=True)
