from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


class UnstorableInputMiddleware(MiddlewareMixin):
    """A NUL, or a number too large, is the request's fault: PostgreSQL won't even look for one."""

    # As the innermost, this has Django run those around it on one thread, without a hop for each.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DataError):
            return None
        reason = (
            "Nothing was done: that request holds a character or a number that can’t be stored."
        )
        return HttpResponse(reason, "text/plain; charset=utf-8", status=400)
