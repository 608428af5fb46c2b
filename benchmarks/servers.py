"""A benchmark's own server: on the loopback address, and stopped at the end."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

from django.conf import settings

ROOT = Path(__file__).parents[1]


class Server:
    def __init__(
        self, name: str, *options: str, root: Path = ROOT, data: Path | None = None
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.log, self._root, self._data = settings.DATA_DIR / f"{name}.log", root, data
        self._command = [sys.executable, "manage.py", "serve", "--port", str(self.port), *options]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> "Server":
        self.launch()
        try:
            self.wait_until_ready()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def launch(self) -> None:
        with self.log.open("a") as log:
            env = {**os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE": ""}
            env["POKEBATTLE_DATA"] = str(self._data or settings.DATA_DIR)
            # Compiling the source at every start would be most of the time that it takes.
            env.pop("PYTHONDONTWRITEBYTECODE", None)
            self._process = subprocess.Popen(
                self._command, cwd=self._root, env=env, stdout=log, stderr=log
            )

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and self._process.poll() is None:
            with suppress(OSError), urlopen(f"{self.url}/healthz", timeout=60):
                return
            time.sleep(0.05)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def logged_errors(self) -> int:
        return self.log.read_text().count(" ERROR ")

    @property
    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    @property
    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
