"""Pictures and the stylesheet of type colours, which both follow the data."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from pokedex.models import Picture, Type
from pokedex.pictures.colours import text_colour_on
from pokedex.pictures.creatures import creature_svg
from pokedex.pictures.links import POSES
from pokedex.pictures.sprites import sprite_path
from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD, WORLDS

# A browser shows its copy at once and checks it behind the page, so a change shows a visit later.
briefly_cached = cache_control(public=True, max_age=60, stale_while_revalidate=24 * 60 * 60)


@require_safe
@conditional_page
@briefly_cached
def picture(request: HttpRequest, world: str, pose: str, slug: str) -> HttpResponse:
    if world not in WORLDS or pose not in POSES:
        raise Http404
    if upload := Picture.objects.filter(species__world=world, species__slug=slug).first():
        return HttpResponse(upload.png, content_type="image/png")
    try:
        return HttpResponse(sprite_path(slug, pose).read_bytes(), content_type="image/gif")
    except OSError:
        drawn = creature_svg(current_dex(world), slug, back="back" in pose, shiny="shiny" in pose)
        return HttpResponse(drawn, content_type="image/svg+xml")


@require_safe
@conditional_page
@briefly_cached
def type_colours(request: HttpRequest) -> HttpResponse:
    # Where two worlds have a type of one name, the default world's colour stands.
    types = sorted(Type.objects.all(), key=lambda type_: type_.world == DEFAULT_WORLD)
    colours = {type_.slug: type_.colour for type_ in types}
    rules = (
        f".type-{slug} {{ --type: {colour}; --on-type: {text_colour_on(colour)}; }}\n"
        for slug, colour in colours.items()
        if re.fullmatch("#[0-9a-f]{6}", colour)
    )
    return HttpResponse("".join(rules), content_type="text/css")
