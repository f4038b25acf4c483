"""A small engine that misbehaves on demand. Run as: scripted.py PROTOCOL [HABIT [MOVE [LOG]]]"""

import os
import shlex
import subprocess
import sys
import threading
from itertools import count, product

NAME = "<b>Tin & Man"


def command(*arguments):
    words = [sys.executable, __file__, *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def flood(stream, text):
    while True:
        stream.write(text)
        stream.flush()


def hang():
    threading.Event().wait()


def misbehave(habit):
    print("last words", file=sys.stderr, flush=True)
    {
        "hangs": hang,
        "dies": lambda: os._exit(7),
        "floods": lambda: flood(sys.stdout, "MESSAGE hello\n" * 100),
        "floods_errors": lambda: flood(sys.stderr, "hello\n" * 100),
        "never_ends": lambda: flood(sys.stdout, "7" * 100),
        "forgets_newline": lambda: print("7,7", end="", flush=True) or hang(),
        "cheats": lambda: print("99,99" if "gomocup" in sys.argv else "99 99", flush=True),
        "refuses": lambda: print("ERROR no", flush=True),
    }[habit]()


def codingame(hear, answer, habit):
    while hear():
        offered = [hear() for _ in range(int(hear()))]
        answer("2 2" if habit == "stubborn" else f"{min(offered)} good luck")


def gomocup(hear, answer, habit):
    def say(*lines):
        print(*lines, sep=end, end=end, flush=True)

    end, taken = "\r" if habit == "old_mac" else "\r\n", []
    cells = (f"{x},{y}" for y, x in product(range(15), repeat=2))
    while (line := hear()) not in ("END", ""):
        word, _, rest = line.partition(" ")
        if word == "START":
            say("MESSAGE hello", "OK" if rest == "15" else "ERROR only 15")
        elif word == "ABOUT" and habit != "nameless":
            say(f'name="{NAME}", version="1"')
        elif word in ("BOARD", "YXBOARD"):
            taken = [stone.rpartition(",")[0] for stone in iter(hear, "DONE")]
        elif word == "TURN":
            taken.append(rest)
        if word == "YXNBEST" and habit.startswith("ranks"):
            for rank, (score, chance) in enumerate([("+M7", 1), ("30", 0.75), ("x", "x")]):
                facts = f"EVAL {score}", f"WINRATE {chance}", f"BESTLINE {rank},14 9,14 9,14"
                say(*(f"INFO {it}" for it in (f"PV {rank}", *facts, "PV DONE")))
            answer("0,14", end)
        elif word in ("BEGIN", "TURN", "BOARD", "YXNBEST"):
            taken.append(next(it for it in cells if it not in taken))
            if habit == "suggests":
                say(f"SUGGEST {taken[-1]}")
                assert hear() == f"PLAY {taken[-1]}"
            answer(taken[-1], end)
            while habit == "drops" and hear().startswith("INFO"):  # as a threaded Rapfi may
                pass


def main(protocol, habit="", at_move="0", log=os.devnull):
    def hear():
        line = sys.stdin.readline().strip()
        print(line, file=heard, flush=True)
        return line

    def answer(text, end="\n"):
        if next(moves) == int(at_move):
            print("thinking", file=heard, flush=True)
            misbehave(habit.removeprefix("ranks_"))
        else:
            print(text, end=end, flush=True)

    moves = count(1)
    with open(log, "a") as heard:  # noqa: PTH123
        print(f"pid {os.getpid()}", file=heard, flush=True)
        globals()[protocol](hear, answer, habit)


def pids_in(log):
    lines = log.read_text().splitlines() if log.exists() else []
    return [int(it[4:]) for it in lines if it.startswith("pid ")]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


if __name__ == "__main__":
    main(*sys.argv[1:])
