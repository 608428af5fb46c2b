from typing import Any

from django import template
from django.template import Context
from django.template.defaulttags import CsrfTokenNode
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from pokedex.worlds import WORLDS
from trainers.models import Account, Trainer
from trainers.views.moments import moment_of
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.facilities import facilities_of

register = template.Library()
register.filter("moment", moment_of)


@register.filter
def money(amount: int, trainer: Trainer) -> str:
    """Empty in a world without money."""
    return OWNERSHIP_RULES[trainer.world].money(amount)


@register.simple_tag(takes_context=True)
def world_field(context: Context, world: str = "") -> SafeString:
    """Keeps a form from acting in another world. The default is that of the page's trainer."""
    world = world or context["trainer"].world
    return format_html('<input type="hidden" name="world" value="{}">', world)


@register.simple_tag(takes_context=True)
def once(context: Context, then: str = "") -> SafeString:
    """The hidden fields of a form that a stale page must not send. It comes back, or to `then`."""
    return format_html(
        '{}{}<input type="hidden" name="revision" value="{}">'
        '<input type="hidden" name="next" value="{}">',
        CsrfTokenNode().render(context),
        world_field(context),
        context["trainer"].revision,
        then or context["request"].get_full_path(),
    )


@register.inclusion_tag("trainers/places.html", takes_context=True)
def places(context: Context) -> dict[str, Any]:
    has = facilities_of(context["trainer"].world)
    links = [
        ("Deck", "trainers:deck", True),
        ("Box", "trainers:box", has.box),
        ("Bag", "trainers:bag", has.bag),
        ("Shop", "trainers:shop", has.shop),
        ("Caught", "trainers:pokedex", has.catches),
        ("Saves", "saves:index", True),
    ]
    return {
        "links": [(label, reverse(route)) for label, route, exists in links if exists],
        "here": context["request"].path,
    }


@register.inclusion_tag("trainers/worlds.html")
def other_worlds(account: Account) -> dict[str, Any]:
    played = set(account.trainers.values_list("world", flat=True))
    return {
        "worlds": [(each, key in played) for key, each in WORLDS.items() if key != account.world]
    }
