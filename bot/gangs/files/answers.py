"""What the worker process says of a file: one line of JSON, of a bounded length."""

from typing import IO

from pydantic import BaseModel, TypeAdapter

from bot.gangs.files.limits import MAX_ANSWER_BYTES, too_big
from bot.gangs.files.reading import Reading
from rules.refusal import Refusal


class _Refused(BaseModel):
    sentence: str
    details: dict[str, object]


_ANSWER = TypeAdapter[_Refused | Reading](_Refused | Reading)


def send(pipe: IO[bytes], answer: Reading | Refusal) -> None:
    line = _encode(answer)
    pipe.write(line if len(line) <= MAX_ANSWER_BYTES else _encode(too_big()))
    pipe.flush()


def _encode(answer: Reading | Refusal) -> bytes:
    if isinstance(answer, Refusal):
        return _ANSWER.dump_json(_Refused(sentence=answer.sentence, details=answer.details)) + b"\n"
    return _ANSWER.dump_json(answer, exclude_defaults=True) + b"\n"


def receive(pipe: IO[bytes]) -> Reading:
    """Raises the refusal if that is the answer, and EOFError if there is none."""
    line = pipe.readline(MAX_ANSWER_BYTES)
    if not line.endswith(b"\n"):
        raise EOFError
    answer = _ANSWER.validate_json(line)
    if isinstance(answer, _Refused):
        raise Refusal(answer.sentence, **answer.details)
    return answer
