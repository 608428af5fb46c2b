"""Where a species' picture is served."""

from functools import lru_cache

from django.urls import reverse

POSES = ("front", "back", "front-shiny", "back-shiny")


@lru_cache(maxsize=4096)
def picture_url(world: str, slug: str, *, back: bool = False, shiny: bool = False) -> str:
    """The address of the host's upload, else of the imported sprite, else of a drawn creature."""
    pose = ("back" if back else "front") + ("-shiny" if shiny else "")
    return reverse("pokedex:picture", args=[world, pose, slug])
