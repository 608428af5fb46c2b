from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView

from battles.showdown import logins
from pokebattle.web import account_deletion, bots, first_admin, views, welcome

handler500 = views.server_error
urlpatterns = [
    path("", views.home, name="home"),
    path("play/", welcome.play_as_guest, name="play_as_guest"),
    path("favicon.ico", RedirectView.as_view(url=static("logo.svg"))),
    path("healthz", views.health),
    path("setup/<slug:token>/", first_admin.create, name="first_admin"),
    path("account/delete/", account_deletion.delete_account, name="delete_account"),
    path("account/bots/", bots.create, name="create_bot"),
    path("account/bots/<int:bot_id>/", bots.change, name="change_bot"),
    path("action.php", logins.action),
    path("admin/", admin.site.urls),
    path("", include("pokedex.urls")),
    path("", include("trainers.account_urls")),
    path("", include("trainers.urls")),
    path("", include("battles.teambuilder.urls")),
    path("", include("battles.calculator.urls")),
    path("saves/", include("trainers.saves.urls")),
    path("", include("battles.urls")),
    path("adventure/", include("battles.adventure.urls")),
    path("", include("battles.lobby.urls")),
    path("", include("battles.tournaments.urls")),
    path("", include("battles.review.urls")),
    path("runs/", include("battles.runs.urls")),
    path("puzzles/", include("battles.puzzles.urls")),
]
