from django.urls import path

from battles.calculator import views

app_name = "calculator"
urlpatterns = [path("calculator/", views.index, name="index")]
