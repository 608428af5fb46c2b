"""Django's settings. A host changes them through the environment: see docs/hosting.md."""

from typing import Any

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from pokebattle import folders
from pokebattle.keys import kept_secret

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = folders.data_folder()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
FIXTURES_DIR = folders.FIXTURES
SPRITES_DIR = DATA_DIR / "sprites"
MEDIA_ROOT = DATA_DIR / "uploads"
FETCH_SPRITES = env.bool("POKEBATTLE_FETCH_SPRITES", default=True)

SECRET_KEY = kept_secret(DATA_DIR / "secret-key")
DEBUG = env.bool("POKEBATTLE_DEBUG", default=False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("POKEBATTLE_HOSTS", default=[])]
HTTPS = env.bool("POKEBATTLE_HTTPS", default=False)

INSTALLED_APPS = [
    "pokebattle",
    "battles",
    "battles.lobby",
    "trainers",
    "pokedex",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "servestatic",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "pokebattle.urls"
ASGI_APPLICATION = "pokebattle.asgi.application"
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
                "trainers.views.access.trainer_context",
            ]
        },
    }
]

SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "pokebattle.sqlite3",
    # Reopening the file on every call would take half of the database thread's time.
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # A deferred transaction that later writes fails at once when another holds the lock.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    },
}
DATABASES = {"default": SQLITE}
if env.str("DATABASE_URL", default=""):
    DATABASES["default"] = env.db_url("DATABASE_URL")
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.str("REDIS_URL", default="")
CHANNEL_LAYERS = {
    "default": (
        # The core Redis layer times out when idle; the pub/sub one does not.
        {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
        if REDIS_URL
        else {"BACKEND": "battles.live.layers.LocalLayer"}
    )
}

AUTH_USER_MODEL = "trainers.Account"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# Cookies ignore the port, so the default names would clash with any other local Django site.
SESSION_COOKIE_NAME = "pokebattle_session"
CSRF_COOKIE_NAME = "pokebattle_csrf"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.STATIC]
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = env.str("POKEBATTLE_TIME_ZONE", default="UTC")
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
