"""What the host sets, in the environment or a `.env` file."""

from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.host_error import HostError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    database_path: Path = Path("referee.db")


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:  # Windows PowerShell's > writes UTF-16
        raise HostError("Cannot read .env: open it in an editor, and save it as UTF-8.") from None
