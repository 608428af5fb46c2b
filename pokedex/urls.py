from django.urls import path

from pokedex.views import assets, pages

app_name = "pokedex"
urlpatterns = [
    path("pokedex/", pages.index, name="index"),
    path("pokedex/types.css", assets.type_colours, name="type_colours"),
    path("pictures/<slug:world>/<slug:pose>/<slug:slug>", assets.picture, name="picture"),
]
