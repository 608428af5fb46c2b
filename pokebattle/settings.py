"""Django's settings. A host changes them through the environment: see docs/hosting.md."""

from typing import Any

import django_stubs_ext
from csp.constants import NONE, SELF
from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured

from pokebattle.hosting import environment, folders
from pokebattle.hosting.keys import kept_secret

django_stubs_ext.monkeypatch()

DATA_DIR = folders.data_folder()
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = kept_secret(DATA_DIR / "secret-key")
except OSError as error:
    raise ImproperlyConfigured(
        f"The data folder {DATA_DIR} can’t be used: {error.strerror}. "
        "POKEBATTLE_DATA chooses another."
    ) from None
FIXTURES_DIR = folders.FIXTURES
SPRITES_DIR = DATA_DIR / "sprites"
FETCH_SPRITES = environment.switch("POKEBATTLE_FETCH_SPRITES", default=True)

DEBUG = environment.switch("POKEBATTLE_DEBUG", default=False)
LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_HOSTS = environment.hosts("POKEBATTLE_HOSTS")
ALLOWED_HOSTS = [*LOCAL_HOSTS, *PUBLIC_HOSTS]
PROXIES = environment.networks("POKEBATTLE_PROXIES")
LAN_ORIGIN = ""  # Set by `serve --lan`.
OPEN_BOTS = False  # Set by `serve --open-bots`.

HTTPS = environment.switch("POKEBATTLE_HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if HTTPS else 0
# These two ask for HSTS on every subdomain and in browsers' built-in lists: not a game's decision.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP browsers ignore this header, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

# docs/hosting.md says what each counts, and over how long.
DEFAULT_LIMITS = {
    "guesses": 10,
    "address_guesses": 300,
    "sign_ups": 120,
    "challenges": 20,
    "messages": 100,
    "bot_messages": 2500,
    "bot_battles": 50,
    "consoles": 50,
    "account_consoles": 4,
    "account_sockets": 40,
    "address_sockets": 1000,
}
LIMITS = environment.limits("POKEBATTLE_LIMITS", DEFAULT_LIMITS)
REQUEST_SECONDS = environment.number("POKEBATTLE_REQUEST_SECONDS", default=30)
MAX_UPLOAD_BYTES = environment.number("POKEBATTLE_UPLOAD_MB", default=32) * 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 2**20
# A species' page in the admin has several fields for each move that it learns.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

INSTALLED_APPS = [
    "pokebattle",
    "battles",
    "battles.adventure",
    "battles.lobby",
    "battles.puzzles",
    "battles.review",
    "battles.runs",
    "battles.showdown",
    "battles.tournaments",
    "trainers",
    "trainers.teams",
    "pokedex",
    "pokebattle.web.admin_site.HostsAdminConfig",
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
    "trainers.views.repeats.RepeatedFormMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "pokebattle.web.middleware.UnstorableInputMiddleware",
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
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [folders.TEMPLATES / "battles" / "parts"],
        "OPTIONS": {"environment": "pokebattle.web.jinja.environment"},
    },
]

SQLITE: dict[str, Any] = {
    "ENGINE": "common.database.sqlite",
    "NAME": DATA_DIR / "pokebattle.sqlite3",
    "OPTIONS": {
        # A deferred transaction that later writes fails at once when another holds the lock.
        "transaction_mode": "IMMEDIATE",
        # A writer gives up after two of these with no commit by anyone.
        "timeout": 15,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
DATABASES = {"default": SQLITE}
if _postgres := environment.postgres("DATABASE_URL"):
    DATABASES["default"] = {**_postgres, "ENGINE": "common.database.postgresql"}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis("REDIS_URL")
# With several processes, `battles.runtime.relay` joins their layers through Redis.
CHANNEL_LAYERS = {"default": {"BACKEND": "battles.runtime.layers.LocalLayer"}}

AUTH_USER_MODEL = "trainers.Account"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "common.database.sessions"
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
STORAGES = {
    **global_settings.STORAGES,
    "staticfiles": {"BACKEND": "pokebattle.web.storage.StaticStorage"},
}
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = environment.time_zone("POKEBATTLE_TIME_ZONE")
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "filters": {"outages": {"()": "common.database.outages.OutageLogFilter"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # A refused request is its sender's business, and must not fill the host's log.
        "django.security": {"level": "CRITICAL"},
        # Its warnings repeat errors that it has already raised; its pool's do not.
        "psycopg": {"level": "ERROR"},
        "psycopg.pool": {"level": "WARNING"},
    },
}
