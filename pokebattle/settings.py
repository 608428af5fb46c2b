from pathlib import Path

import django_stubs_ext
import environ

from pokebattle import folders

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = folders.data_folder()
DATA_DIR.mkdir(parents=True, exist_ok=True)
FIXTURES_DIR = folders.FIXTURES
SPRITES_DIR: Path = DATA_DIR / "sprites"
MEDIA_ROOT = DATA_DIR / "uploads"

SECRET_KEY = "to be generated"
DEBUG = env.bool("POKEBATTLE_DEBUG", default=False)
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "pokebattle",
    "battles",
    "pokedex",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "pokebattle.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DATABASES = {
    "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "pokebattle.sqlite3"}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.STATIC]
SERVESTATIC_USE_FINDERS = True
USE_TZ = True
