"""Every setting that an operator can change is an environment variable: see docs/running.md."""

import gc
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from gradeloop import CATALOGUE_FOLDER, TEMPLATE_FOLDERS
from operations import home, variables
from operations.monitoring import addresses, logs
from scoring.llm import server as llm_server

# Starting and migrating make objects by the million. At Python's threshold of 700, much of that
# time goes into searching them for garbage.
gc.set_threshold(20_000)
django_stubs_ext.monkeypatch()  # lets annotations such as `ModelAdmin[Course]` run

env = environ.Env()
addresses.validate(env.ENVIRON)
llm_server.configured()  # a bad variable stops the start, and not the first job
HOME = home.folder()

DEMO = variables.switch("GRADELOOP_DEMO", False)  # set by `gradeloop demo` alone
SITE_URL = variables.text("GRADELOOP_URL", "http://127.0.0.1:8000").rstrip("/")
SECRET_KEY = env.str("GRADELOOP_SECRET_KEY", "") or home.secret_key()
ALLOWED_HOSTS = [urlsplit(SITE_URL).hostname, "localhost", "127.0.0.1"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
HTTPS = SITE_URL.startswith("https:")
# Gradeloop itself speaks only plain HTTP.
PROXIES = variables.whole_number("GRADELOOP_PROXIES", int(HTTPS))
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = variables.whole_number("GRADELOOP_HSTS_SECONDS", 365 * 86400) if HTTPS else 0
SESSION_COOKIE_AGE = 12 * 3600
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],  # a prompt's pictures are inside its page
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

EMBEDDED = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "gradeloop.sqlite3"}
DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url() if env.str("DATABASE_URL", "") else EMBEDDED
}
if DATABASES["default"]["ENGINE"] == EMBEDDED["ENGINE"]:
    # Without IMMEDIATE, two transactions that read and then write fail at once instead of waiting.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
    }
else:
    # A server that has vanished is noticed within a minute or two, not after hours.
    patience = {"connect_timeout": 5, "tcp_user_timeout": 30_000, "keepalives_idle": 30}
    DATABASES["default"]["OPTIONS"] = patience | DATABASES["default"].get("OPTIONS", {})
# Connections are kept, and tested before each request or task, since the server may have restarted.
DATABASES["default"] = {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True} | DATABASES["default"]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MEDIA_ROOT = HOME / "models"  # Django's storage; no route serves it
FILE_UPLOAD_PERMISSIONS = 0o640  # of model files, whose folder may be a mount outside the home

BROKER_URL = addresses.with_certificate_check(
    env.str("BROKER_URL", "") or addresses.embedded_broker(HOME / "broker.sqlite3")
)
ON_REDIS = BROKER_URL.startswith(("redis://", "rediss://", "redis+socket://"))
if ON_REDIS:
    # What is cached can be fetched or counted again, so a cache that is down is only empty.
    CACHES = {
        "default": {
            "BACKEND": "django_redis.cache.RedisCache",
            "LOCATION": addresses.for_the_cache(BROKER_URL),
            "OPTIONS": {
                "IGNORE_EXCEPTIONS": True,
                "SERIALIZER": "django_redis.serializers.json.JSONSerializer",  # never a pickle
                "SOCKET_CONNECT_TIMEOUT": 1,
                "SOCKET_TIMEOUT": 1,
            },
        }
    }
JOB_LEASE_SECONDS = variables.seconds("GRADELOOP_JOB_LEASE_SECONDS", 20, least=1)
LIVE_JOB_SECONDS = variables.seconds("GRADELOOP_LIVE_JOB_SECONDS", 300)  # 0 is no limit
WORKERS_GIVE_WAY = variables.switch("GRADELOOP_WORKERS_GIVE_WAY", True)
RECONCILE_SECONDS = variables.seconds("GRADELOOP_RECONCILE_SECONDS", 3600)
REFIT_DELAY_SECONDS = variables.seconds("GRADELOOP_REFIT_DELAY_SECONDS", 10)
AUDIT_DELAY_SECONDS = variables.seconds("GRADELOOP_AUDIT_DELAY_SECONDS", 900)
AUDIT_GRADINGS = variables.whole_number("GRADELOOP_AUDIT_GRADINGS", 0)  # 0 leaves the usual limit
HINT_TRAINING_DELAY_SECONDS = variables.seconds("GRADELOOP_HINT_TRAINING_DELAY_SECONDS", 120)

EMAIL_HOST, EMAIL_TIMEOUT = "", 10
if env.str("EMAIL_URL", ""):
    vars().update(env.email_url())
DEFAULT_FROM_EMAIL = variables.text(
    "GRADELOOP_EMAIL_FROM", f"gradeloop@{urlsplit(SITE_URL).hostname}"
)

INSTALLED_APPS = [
    "gradeloop",
    "workers",
    "operations",
    "review",
    "review.apps.AdminSiteConfig",  # in place of "django.contrib.admin"
    "api",
    "privacy",
    "axes",
    "drf_spectacular",
    "lms",
    "robustness",
    "feedback",
    "assessment",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "gradeloop.proxy.middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "gradeloop.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": TEMPLATE_FOLDERS,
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
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so that no `collectstatic` step is needed
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000  # a question page with every list at its limit

AUTH_USER_MODEL = "assessment.Person"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
ACCOUNT_BACKEND = "django.contrib.auth.backends.ModelBackend"  # for those who need no password
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", ACCOUNT_BACKEND]
# By the pair: locking a name would let any student shut an administrator out, and a whole campus
# can share one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT, AXES_COOLOFF_TIME = 5, timedelta(minutes=15)
AXES_RESET_ON_SUCCESS, AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = True, False
AXES_LOCKOUT_TEMPLATE = "review/locked.html"
AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True  # only failures are stored
LOGIN_REDIRECT_URL = "admin:index"
LOGOUT_REDIRECT_URL = "front"

SUBMISSIONS_PER_MINUTE = variables.whole_number("GRADELOOP_SUBMISSIONS_PER_MINUTE", 12)
API_REQUESTS_PER_MINUTE = variables.whole_number("GRADELOOP_API_REQUESTS_PER_MINUTE", 600)
REST_FRAMEWORK = {"DEFAULT_SCHEMA_CLASS": "api.schema.OperationSchema"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Gradeloop API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",  # the dialect in which pydantic describes a rubric
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [],  # choices stay beside their fields
}

LANGUAGE_CODE = "en"
# Of the student's pages. Mexico shares Spain's catalogue, but writes a decimal point.
LANGUAGES = [
    ("en", "English"),
    ("es", "Spanish"),
    ("es-mx", "Mexican Spanish"),
    ("pt", "Portuguese"),
    ("de", "German"),
]
LOCALE_PATHS = [CATALOGUE_FOLDER]
FORMAT_MODULE_PATH = "gradeloop.formats"
TIME_ZONE = variables.time_zone("GRADELOOP_TIME_ZONE", "UTC")

METRICS_TOKEN = env.str("GRADELOOP_METRICS_TOKEN", "")
LOGGING = logs.CONFIG
