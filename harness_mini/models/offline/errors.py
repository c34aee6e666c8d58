"""Error responses of the offline API."""

from typing import Any

_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}


class APIError(Exception):
    def __init__(self, message: str = "", status: int = 400, code: str | None = None) -> None:
        self.status, self.code = status, code
        self.type = _ERROR_TYPES.get(
            status, "invalid_request_error" if status < 500 else "api_error"
        )
        super().__init__(message or self.type.replace("_", " "))

    def to_dict(self) -> dict[str, Any]:
        details = {"details": {"error_code": self.code}} if self.code else {}
        return {"type": "error", "error": {"type": self.type, "message": str(self), **details}}


def require(condition: object, path: str, message: str) -> None:
    """Raise a 400 error for the field at `path` unless `condition` is true."""
    if not condition:
        raise APIError(f"{path}: {message}")
