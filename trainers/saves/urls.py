from django.urls import path

from trainers.saves import views

app_name = "saves"
urlpatterns = [
    path("", views.show, name="index"),
    path("download/", views.download, name="download"),
    path("upload/", views.upload, name="upload"),
    path("cancel/", views.cancel, name="cancel"),
    path("<int:kept_id>/", views.preview, name="preview"),
    path("<int:kept_id>/load/", views.confirm, name="confirm"),
    path("<int:kept_id>/recover/", views.recover, name="recover"),
]
