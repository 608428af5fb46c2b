from typing import Any

from django import template
from django.template import Context

from battles.lobby.listings import inbox_of

register = template.Library()


@register.inclusion_tag("lobby/inbox.html", takes_context=True)
def inbox(context: Context) -> dict[str, Any]:
    return {"inbox": inbox_of(context["user"])}
