from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from battles.adventure.region.region_map import RegionMap
from battles.adventure.trainer_card.achievements import achievements_of
from battles.adventure.trainer_card.career import career_of
from trainers.models import Trainer


def show_card(request: HttpRequest, trainer_id: int) -> HttpResponse:
    """Public, as the profile is."""
    region = RegionMap(get_object_or_404(Trainer, pk=trainer_id))
    career = career_of(region)
    achievements = achievements_of(region, career)
    ahead = [each for each in achievements if not each.earned]
    beaten = [boss.opponent.scenery for boss in region.bosses if boss.beaten]
    context = {
        "subject": region.trainer,
        "region": region,
        "career": career,
        "scenery": f"art/backdrops/{beaten[-1] if beaten else 'grass'}.svg",
        "total": len(achievements),
        "earned": [each for each in achievements if each.earned],
        "ahead": sorted(ahead, key=lambda each: -each.share),
    }
    return render(request, "adventure/trainer_card.html", context)
