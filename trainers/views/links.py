from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def link_to_share(request: HttpRequest, path: str) -> str:
    """A whole address that works on other devices too, where `localhost` would not."""
    link = request.build_absolute_uri(path)
    return f"{settings.LAN_ORIGIN}{path}" if settings.LAN_ORIGIN and _is_local(link) else link


def invitation_context(request: HttpRequest, path: str) -> dict[str, Any]:
    """The link, and what `partials/local_link.html` needs to warn of one that cannot travel."""
    link = link_to_share(request, path)
    return {"link": link, "link_is_local": _is_local(link)}


def _is_local(link: str) -> bool:
    return split_domain_port(urlsplit(link).netloc)[0] in settings.LOCAL_HOSTS
