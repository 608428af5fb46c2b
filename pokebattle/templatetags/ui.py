"""The design system's smallest pieces."""

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache

from django import template
from django.template import Context
from django.template.loader import get_template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=16_384)
def piece(name: str, it: Hashable) -> SafeString:
    """A template that shows only the frozen value `it`, and so is rendered once for each value."""
    return SafeString(get_template(name).render({"it": it}))


@register.simple_tag
def pieces(name: str, values: Iterable[Hashable]) -> SafeString:
    return SafeString("".join([piece(name, value) for value in values]))


@register.simple_tag
@cache
def sheet_heading(heading: str, sheet: str) -> SafeString:
    context = {"heading": heading, "sheet": sheet}
    return SafeString(get_template("partials/sheet_heading.html").render(context))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag(takes_context=True)
def tab(context: Context, route: str, label: str, icon_name: str, *also: str) -> SafeString:
    """A link of the main navigation, current on its own pages and under the paths `also`."""
    url, request = reverse(route), context.get("request")
    path = request.path if request else ""
    current = path == url or (url != "/" and path.startswith((url, *also)))
    mark = SafeString(' aria-current="page"' if current else "")
    return format_html('<a href="{}"{}>{}{}</a>', url, mark, icon(icon_name), label)


@register.simple_tag
@lru_cache(maxsize=1024)
def health_bar(value: int, maximum: int = 100) -> SafeString:
    tone = "high" if 2 * value > maximum else "mid" if 5 * value > maximum else "low"
    return format_html(
        '<progress class="bar {}" max="{}" value="{}" aria-label="HP"></progress>',
        tone,
        maximum,
        value,
    )


@register.simple_tag
@cache
def type_chip(slug: str) -> SafeString:
    return format_html('<span class="type type-{}">{}</span>', slug, slug.capitalize())
