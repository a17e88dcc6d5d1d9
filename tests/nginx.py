"""nginx on loopback, with the block from docs/server.md and a self-signed certificate."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.postgresql import program
from tests.servers import PATIENCE_SECONDS, ROOT

# Logs as a distribution's nginx.conf does, so that the block has to turn that off.
_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    access_log access.log;
    {temporary}
    {block}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def nginx(folder, port, app_port):
    """Serves https://127.0.0.1:port/skat/, and keeps its files in the folder."""
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{app_port}",
        "/etc/letsencrypt/live/example.org": str(folder),
    }.items():
        assert theirs in block
        block = block.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(_AROUND.format(temporary=temporary, block=block))
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=example.org "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, capture_output=True, check=True)
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            # It writes this file once it listens.
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
