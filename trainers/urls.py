from django.urls import path

from trainers.views import deck, starter

app_name = "trainers"
urlpatterns = [
    path("starter/", starter.pick_starter, name="starter"),
    path("deck/", deck.show, name="deck"),
    path("deck/heal/", deck.heal, name="heal"),
    path("deck/<int:pokemon_id>/move/", deck.reorder, name="reorder"),
]
