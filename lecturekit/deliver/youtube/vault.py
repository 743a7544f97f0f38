"""Secrets, in the user's own configuration folder: the token, and unfinished uploads' addresses."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from platformdirs import user_config_path
from pydantic import BaseModel, ValidationError

from lecturekit.files import replacing

TOKEN = "token"
SecretT = TypeVar("SecretT", bound=BaseModel)


class Token(BaseModel):
    refresh_token: str
    client_id: str
    client_secret: str
    token_uri: str


class Session(BaseModel):
    """Whoever holds the address can finish the upload."""

    address: str | None  # None until YouTube gives one, and so no byte has been sent
    file: str  # a hash of the very bytes being sent
    size: int


@dataclass(frozen=True)
class Vault:
    folder: Path = field(
        default_factory=lambda: user_config_path("likelihood-lectures", appauthor=False) / "youtube"
    )

    def prepare(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.folder.chmod(0o700)

    def read(self, name: str, kind: type[SecretT]) -> SecretT | None:
        try:
            return kind.model_validate_json(self._file(name).read_bytes())
        except (FileNotFoundError, ValidationError):  # whose message would quote the secret
            return None

    def write(self, name: str, secret: BaseModel) -> None:
        self.prepare()
        with replacing(self._file(name)) as scratch:
            scratch.touch(mode=0o600)
            scratch.write_text(secret.model_dump_json(), "utf-8")

    def forget(self, name: str) -> None:
        self._file(name).unlink(missing_ok=True)

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.json"
