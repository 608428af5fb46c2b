"""The design system's smallest pieces."""

from functools import cache, lru_cache

from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from battles.web.parts import render_part
from pokedex.dex.records import Opponent

register = template.Library()


@register.simple_tag(takes_context=True)
def part(context: Context, name: str, *, oob: bool = False) -> SafeString:
    """One of the battle screen's parts, for the `screen` in hand."""
    token = context.get("csrf_token")
    return SafeString(render_part(name, context["screen"], oob=oob, csrf_token=token))


@register.simple_tag
@cache
def sheet_heading(heading: str, sheet: str) -> SafeString:
    return format_html(
        '<div class="sheet-heading"><h2>{}</h2><button class="button small quiet" '
        'popovertarget="{}" popovertargetaction="hide" aria-label="Close">{}</button></div>',
        heading,
        sheet,
        icon("close"),
    )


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


@register.simple_tag
@cache
def face(portrait: str, size: str = "") -> SafeString:
    """A person's portrait, to stand beside their name. The sizes are `small` and `large`."""
    if not portrait:
        return SafeString()
    address = static(f"art/people/{portrait}.svg")
    return format_html('<img class="face {}" src="{}" alt="">', size, address)


@register.simple_tag
def gym_badge(leader: Opponent, size: str = "", *, earned: bool = True) -> SafeString:
    """A leader's badge. One that has no picture is a medal with its initial."""
    classes = size if earned else f"{size} unearned"
    label = leader.badge if earned else f"{leader.badge}, not earned"
    if leader.badge_picture:
        address = static(f"art/badges/{leader.badge_picture}.svg")
        return format_html('<img class="gym-badge {}" src="{}" alt="{}">', classes, address, label)
    return format_html(
        '<span class="gym-badge medal {}" role="img" aria-label="{}">{}</span>',
        classes,
        label,
        leader.badge[:1],
    )
