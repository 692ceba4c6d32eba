"""How one installation is set up: its data folder, and what the environment says."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

from platformdirs import user_data_path


class SettingError(ValueError):
    """A setting that cannot be used; the message is one line for whoever starts the program."""


@dataclass(frozen=True, slots=True)
class Settings:
    DEFAULT_HOST: ClassVar[str] = "127.0.0.1"
    DEFAULT_PORT: ClassVar[int] = 8000

    data_dir: Path
    database_url: str | None = None  # None: SQLite in the data folder
    limiter_url: str | None = None  # None: rate limits are counted in this process
    public_url: str | None = None  # the address that users see, behind a proxy
    trusted_proxies: int = 0
    secret_key: str | None = None  # None: generated once and kept in the database
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT

    @staticmethod
    def default_data_dir() -> Path:
        return user_data_path("makimodoshi", appauthor=False)

    @classmethod
    def from_environment(cls, data_dir: Path | None = None) -> "Settings":
        folder = data_dir or _variable("DATA") or cls.default_data_dir()
        return cls(
            data_dir=Path(folder).expanduser().absolute(),
            database_url=_variable("DATABASE_URL"),
            limiter_url=_variable("LIMITER_URL"),
            public_url=_public_url(),
            trusted_proxies=_trusted_proxies(),
            secret_key=_variable("SECRET_KEY"),
        )


def _variable(name: str) -> str | None:
    return os.environ.get(f"MAKIMODOSHI_{name}", "").strip() or None


def _public_url() -> str | None:
    url = _variable("PUBLIC_URL")
    if url is None:
        return None
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path.strip("/") or parts.query:
        raise SettingError(f"MAKIMODOSHI_PUBLIC_URL must look like https://replay.example.org, not {url}")
    return url.rstrip("/")


def _trusted_proxies() -> int:
    count = _variable("TRUSTED_PROXIES") or "0"
    if not count.isdecimal():
        raise SettingError(f"MAKIMODOSHI_TRUSTED_PROXIES must be the number of proxies, not {count}")
    return int(count)
