"""Someone with a cookie jar and no JavaScript. It is curl, so it can run in any namespace."""

import re
import subprocess
from html import unescape

from tests.support.players import PASSWORD


class Visitor:
    """Follows redirects, and keeps the last page's `url`, `status` and `text`."""

    def __init__(self, jar, inside=()):
        self._jar, self._inside = jar, inside

    def get(self, url, *options):
        command = ["curl", "-sSL", "--noproxy", "*", "-m", "60", "-b", self._jar, "-c", self._jar]
        command += ["-w", "\n%{http_code} %{url_effective}", *options, url]
        answer = subprocess.check_output([*self._inside, *command], text=True)
        self.text, _, last = answer.rpartition("\n")
        status, self.url = last.split()
        self.status = int(status)
        return self

    def post(self, url, **fields):
        """As a form of the last page would. A value that starts with @ is a file."""
        fields["csrfmiddlewaretoken"] = self.find('name="csrfmiddlewaretoken" value="(.+?)"')
        return self.get(url, *(f"-F{name}={value}" for name, value in fields.items()))

    def cookie(self, name):
        return re.search(rf"{name}\t(\S+)", self._jar.read_text())[1]

    def find(self, pattern):
        return unescape(re.search(pattern, self.text)[1])

    def sign_up(self, server_url, name):
        self.get(f"{server_url}/signup/").post(self.url, username=name, password=PASSWORD)
        return self.post(self.url, starter="mudkip")
