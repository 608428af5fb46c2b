from django.urls import path

from battles.review import views

app_name = "review"
urlpatterns = [path("battle/<slug:battle_id>/review/", views.review, name="review")]
