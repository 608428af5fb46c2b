from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from pokedex.worlds import WORLDS
from trainers.models import Account


@require_POST
@login_required(redirect_field_name=None)
def change_world(request: HttpRequest) -> HttpResponse:
    account, world = cast(Account, request.user), request.POST.get("world", "")
    if world in WORLDS:
        account.world = world
        account.save(update_fields=["world"])
    else:
        messages.error(request, "There is no such world.")
    return redirect("home")
