"""A certificate for a stand-in that speaks TLS. It is made with openssl."""

import ssl
import subprocess


def self_signed(folder):
    """A certificate for loopback that nothing trusts, and a server's context that presents it."""
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem "
        "-subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return folder / "certificate.pem", context
