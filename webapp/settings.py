"""How one installation is set up: its data folder, and what the environment says."""

import os
import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import ClassVar

from platformdirs import user_data_path

_PLACE = r"([\w.-]+|\[[0-9a-f:.]+\])(:(?P<port>[0-9]{1,5}))?"
_ORIGIN = re.compile(rf"https?://{_PLACE}/*", re.IGNORECASE)
_REDIS = re.compile(rf"rediss?://([^\s/?#\[\]]*@)?{_PLACE}(/[0-9]*)?(\?\S*)?|redis\+unix://\S+")
_SHORTEST_KEY = 32


class SettingError(ValueError):
    """A setting that cannot be used; the message is one line for whoever starts the program."""


@dataclass(frozen=True, slots=True)
class Settings:
    DEFAULT_HOST: ClassVar[str] = "127.0.0.1"
    DEFAULT_PORT: ClassVar[int] = 8000
    DEFAULT_STORAGE_MB: ClassVar[int] = 2000

    data_dir: Path
    database_url: str | None = None  # None: SQLite in the data folder
    limiter_url: str | None = None  # None: wrong guesses are counted in the database
    public_url: str | None = None  # the address that users see, behind a proxy
    trusted_proxies: int = 0
    secret_key: str | None = None  # None: generated once and kept in the database
    club: str | None = None  # who runs this trainer
    contact: str | None = None
    imprint: str | None = None
    storage_mb: int = DEFAULT_STORAGE_MB  # in a larger database, strangers store nothing more
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT

    @property
    def site_name(self) -> str:
        return self.club or "Makimodoshi"

    @staticmethod
    def default_data_dir() -> Path:
        return user_data_path("makimodoshi", appauthor=False)

    @classmethod
    def from_environment(cls, data_dir: Path | None = None) -> "Settings":
        folder = data_dir or _variable("DATA") or cls.default_data_dir()
        return cls(
            data_dir=Path(folder).expanduser().absolute(),
            database_url=_variable("DATABASE_URL"),
            limiter_url=_limiter_url(),
            public_url=_public_url(),
            trusted_proxies=_trusted_proxies(),
            secret_key=_secret_key(),
            club=_variable("CLUB"),
            contact=_variable("CONTACT"),
            imprint=_variable("IMPRINT"),
            storage_mb=_storage_mb(),
        )


def _variable(name: str) -> str | None:
    return os.environ.get(f"MAKIMODOSHI_{name}", "").strip() or None


def _fits(pattern: re.Pattern[str], url: str) -> bool:
    found = pattern.fullmatch(url)
    return found is not None and int(found["port"] or 0) <= 65535


def _public_url() -> str | None:
    url = _variable("PUBLIC_URL")
    if url is None:
        return None
    if not _fits(_ORIGIN, url):
        raise SettingError(f"MAKIMODOSHI_PUBLIC_URL must look like https://replay.example.org, not {url!r}.")
    return url.rstrip("/").lower()


def _limiter_url() -> str | None:
    url = _variable("LIMITER_URL")
    if url is None:
        return None
    # The message never quotes the URL, which may hold a password.
    if not _fits(_REDIS, url):
        raise SettingError("MAKIMODOSHI_LIMITER_URL must look like redis://:password@host:6379/0.")
    if find_spec("redis") is None:
        raise SettingError("Redis needs its driver: install makimodoshi[redis].")
    return url


def _trusted_proxies() -> int:
    count = _variable("TRUSTED_PROXIES") or "0"
    if not re.fullmatch("[0-9]{1,2}", count):
        raise SettingError(f"MAKIMODOSHI_TRUSTED_PROXIES must be the number of proxies, not {count!r}.")
    return int(count)


def _storage_mb() -> int:
    size = _variable("STORAGE_MB") or str(Settings.DEFAULT_STORAGE_MB)
    if not re.fullmatch("[0-9]{1,9}", size):
        raise SettingError(f"MAKIMODOSHI_STORAGE_MB must be a number of megabytes, not {size!r}.")
    return int(size)


def _secret_key() -> str | None:
    key = _variable("SECRET_KEY")
    if key is not None and len(key) < _SHORTEST_KEY:
        raise SettingError(
            f"MAKIMODOSHI_SECRET_KEY must have at least {_SHORTEST_KEY} characters. "
            "Leave it out to have one generated."
        )
    return key
