import shutil
import ssl
import subprocess
import sys

import pytest

from harness_mini import connect
from harness_mini.models.errors import CannotConnect
from tests.model_call.support import DONE, build_error, call_model, serve


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALL_PROXY", "socks5://user:secret@127.0.0.1:1"),
        ("https_proxy", "ftp://user:secret@127.0.0.1:1"),
        ("HTTPS_PROXY", "http://user:secret@127.0.0.1:port"),
        ("NO_PROXY", "fd00::/8"),
        ("NO_PROXY", "localhost,[::1]"),
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", __file__),
        ("ANTHROPIC_API_KEY", "“secret”"),
    ],
)
def test_an_unusable_environment_variable_is_named(monkeypatch, name, value):
    for no_proxy in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(no_proxy, raising=False)
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv(name, value)
    with pytest.raises(CannotConnect, match=name) as caught:
        connect("live", base_url="http://127.0.0.1:1")
    assert "secret" not in str(caught.value)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to create a certificate")
def test_an_untrusted_certificate_is_not_retried_and_its_fix_works(tmp_path, monkeypatch):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with serve(DONE, tls_context=context) as server:
        result, events = call_model(connect("live", base_url=server.url))
        assert "not trusted" in result.text and "SSL_CERT_FILE" in result.text and events == []
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        assert call_model(connect("live", base_url=server.url))[0]["stop_reason"] == "end_turn"


@pytest.mark.parametrize("backend", ["live", "local"])
@pytest.mark.parametrize("suffix", ["/v1", "/v1/", "/v1/messages"])
def test_a_base_url_may_include_the_api_path(backend, suffix):
    with serve(DONE) as server:
        call_model(connect(backend, base_url=server.url + suffix))
    assert server.paths == ["/v1/messages"]


@pytest.mark.parametrize(
    ("response", "advice"),
    [
        (build_error(400, "gemma:2b does not support tools"), "--model"),
        ((404, "text/plain", "404 page not found"), "--base-url"),
        ((200, "text/html", "<html>Sign in</html>"), "--base-url"),
        ((200, "application/json", '{"choices": []}'), "--base-url"),
        ((400, "text/plain", "no template for tools"), "no template for tools"),
        ((400, "application/json", '{"error": "no template"}'), "no template"),
        ((401, "text/plain", "Unauthorized"), "never sent"),
    ],
)
def test_a_permanent_error_is_explained_and_not_retried(response, advice):
    with serve(response) as server:
        result, _ = call_model(connect("local", base_url=server.url))
    assert (result.status, len(server.paths)) == ("error", 1) and advice in result.text
