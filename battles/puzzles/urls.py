from django.urls import path

from battles.puzzles import views

app_name = "puzzles"
urlpatterns = [
    path("", views.index, name="index"),
    path("start/", views.start, name="start"),
    path("<slug:puzzle_id>/", views.explanation, name="explanation"),
]
