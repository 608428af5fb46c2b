from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from common.database.outages import outage_of


class UnstorableInputMiddleware(MiddlewareMixin):
    """A NUL, or a number too large, is the request's fault: PostgreSQL won't even look for one."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DataError):
            return None
        reason = (
            "Nothing was done: that request holds a character or a number that can’t be stored."
        )
        return HttpResponse(reason, "text/plain; charset=utf-8", status=400)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (outage := outage_of(error)):
            return None
        # Without the request, whose account would have to be read.
        page = render_to_string("503.html", {"outage": outage})
        response = HttpResponse(page, status=503, headers={"Retry-After": "5"})
        log_response("No answer to %s", request.path, response=response, exception=error)
        return response
