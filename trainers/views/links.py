from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def link_to_share(request: HttpRequest, path: str) -> str:
    """A whole address that works on other devices too, where `localhost` would not."""
    if settings.LAN_ORIGIN and split_domain_port(request.get_host())[0] in settings.LOCAL_HOSTS:
        return f"{settings.LAN_ORIGIN}{path}"
    return request.build_absolute_uri(path)
