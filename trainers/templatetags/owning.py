from typing import Any

from django import template
from django.template import Context
from django.template.defaulttags import CsrfTokenNode
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from trainers.amenities import amenities_of
from trainers.models import Trainer
from trainers.worlds import UPBRINGINGS

register = template.Library()


@register.filter
def money(amount: int, trainer: Trainer) -> str:
    """Empty in a world without money."""
    return UPBRINGINGS[trainer.world].money(amount)


@register.simple_tag(takes_context=True)
def once(context: Context, then: str = "") -> SafeString:
    """The hidden fields of a form that must not act twice. It comes back here, or to `then`."""
    return format_html(
        '{}<input type="hidden" name="revision" value="{}">'
        '<input type="hidden" name="next" value="{}">',
        CsrfTokenNode().render(context),
        context["trainer"].revision,
        then or context["request"].get_full_path(),
    )


@register.inclusion_tag("trainers/places.html", takes_context=True)
def places(context: Context) -> dict[str, Any]:
    has = amenities_of(context["trainer"].world)
    links = [
        ("Deck", "trainers:deck", True),
        ("Box", "trainers:box", has.box),
        ("Bag", "trainers:bag", has.bag),
        ("Shop", "trainers:shop", has.shop),
        ("Caught", "trainers:pokedex", True),
    ]
    return {
        "links": [(label, reverse(route)) for label, route, exists in links if exists],
        "here": context["request"].path,
    }
