from django.urls import path

from battles.review import views

app_name = "review"
urlpatterns = [
    path("battle/<slug:battle_id>/review/", views.review, name="review"),
    path("battle/<slug:battle_id>/retry/<int:number>/", views.retry_mistake, name="retry"),
    path("battle/<slug:battle_id>/from/", views.play_from_options, name="play_from"),
    path("battle/<slug:battle_id>/from/start/", views.start_from, name="start_from"),
]
