"""Talks in lines to a stranger's program, which can neither block this one nor fill its memory."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import TimeoutExpired
from threading import Thread
from time import monotonic
from typing import IO

from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.bots.failure import Cause, EngineError, plain
from tictactoe_qt.bots.launch import launch

LONGEST_LINE = 65_536  # bytes
MOST_LINES, MOST_BYTES = 50_000, 8 * 2**20  # on each output, between two commands
LINES_KEPT, WIDEST_KEPT = 40, 200
POLL_SECONDS = 0.02


class Process:
    def __init__(self, command: str, folder: str) -> None:
        try:
            self._process, self._kill_group = launch(command, folder)
        except (OSError, ValueError) as error:
            raise EngineError(Cause.UNSTARTED, getattr(error, "strerror", error)) from None
        self.last_lines: deque[str] = deque(maxlen=LINES_KEPT)
        self._heard: SimpleQueue[str | Cause] = SimpleQueue()
        self._to_say: SimpleQueue[str | None] = SimpleQueue()
        self._endings: SimpleQueue[float] = SimpleQueue()
        self._commands = 0
        self._unended = b""  # what it has written of its next line
        process = self._process
        _start(self._listen, process.stdout, True)
        self._errors = _start(self._listen, process.stderr, False)
        _start(self._speak, process.stdin)
        _start(self._await_the_end)

    def say(self, *lines: str, end: str = "\n") -> None:
        self._commands += 1
        self.last_lines.extend(f"> {line}" for line in lines)
        self._to_say.put("".join(line + end for line in lines))

    def hear(self, deadline: float, checkpoint: Checkpoint) -> str:
        """Its next line that is not blank. Raises EngineError."""
        while monotonic() < deadline:
            checkpoint()
            with suppress(Empty):
                heard = self._heard.get(timeout=POLL_SECONDS)
                if isinstance(heard, Cause):
                    self._heard.put(heard)  # it holds from now on
                    raise self._error(heard)
                return heard
        raise EngineError(Cause.ENDLESS_LINE if self._unended.strip() else Cause.HUNG)

    def end(self, grace: float = 0) -> None:
        """It is killed after so many seconds. Any thread may ask, and none has to wait."""
        self._to_say.put(None)
        self._endings.put(grace)

    def _error(self, cause: Cause) -> EngineError:
        if cause is not Cause.DIED:
            return EngineError(cause)
        self.end(grace=1)  # it may have only closed its output
        self._errors.join(timeout=1)  # for its last words
        return EngineError(cause, self._process.wait())

    def _listen(self, stream: IO[bytes], are_answers: bool) -> None:
        with stream:
            cause = self._read_lines(stream, are_answers)
            if are_answers or cause is not Cause.DIED:
                self._heard.put(cause)
        if cause is not Cause.DIED:
            self.end()

    def _read_lines(self, stream: IO[bytes], are_answers: bool) -> Cause:
        rest, commands, count, size = b"", 0, 0, 0
        while chunk := stream.read(LONGEST_LINE):
            if commands != self._commands:
                commands, count, size = self._commands, 0, 0
            *lines, rest = re.split(rb"[\r\n]", rest + chunk)  # Gomocup allows either
            count, size = count + len(lines), size + len(chunk)
            self._take(lines, are_answers)
            self._unended = rest if are_answers else self._unended
            if len(rest) > LONGEST_LINE:
                return Cause.ENDLESS_LINE
            if count > MOST_LINES or size > MOST_BYTES:
                return Cause.FLOODED
        self._take([rest], are_answers=False)
        return Cause.DIED

    def _take(self, lines: list[bytes], are_answers: bool) -> None:
        texts = [it.decode(errors="replace") for it in lines if it.strip()]
        self.last_lines.extend(plain(it, WIDEST_KEPT) for it in texts[-LINES_KEPT:])
        for text in texts if are_answers else ():
            self._heard.put(text.strip())

    def _speak(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:  # that it has gone shows on its output
            for text in iter(self._to_say.get, None):
                stream.write(text.encode())

    def _await_the_end(self) -> None:
        with suppress(TimeoutExpired):
            self._process.wait(self._endings.get())
        self._kill_group()
        self._process.kill()  # in case it has left its group
        self._process.wait()


def _start(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
