from typing import Any

from django import template
from django.template import Context

from battles.lobby.listings import inbox_of

register = template.Library()


@register.inclusion_tag("lobby/inbox.html", takes_context=True)
def inbox(context: Context) -> dict[str, Any]:
    inbox, route = inbox_of(context["user"]), context["request"].resolver_match
    # A battle that starts while a page is loading must still be news to that page.
    here = [route.kwargs["battle_id"]] if route and "battle_id" in route.kwargs else []
    return {"inbox": inbox, "seen": "-".join(inbox.opened + here)}
