from django.contrib.auth import views as auth_views
from django.urls import path

from trainers.accounts.forms import LogInForm
from trainers.views import accounts

log_in = auth_views.LoginView.as_view(template_name="trainers/log_in.html", form_class=LogInForm)

app_name = "accounts"
urlpatterns = [
    path("signup/", accounts.sign_up, name="signup"),
    path("login/", log_in, name="login"),
    path("logout/", accounts.log_out, name="logout"),
    path("account/", accounts.account, name="account"),
    path("account/hints/", accounts.switch_hints, name="hints"),
    path("account/password/", accounts.change_password, name="password"),
    path("reset/<slug:uidb64>/<slug:token>/", accounts.ResetPasswordView.as_view(), name="reset"),
]
