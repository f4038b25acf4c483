"""What was wrong with a move, found by comparing it with the best one and with the reply."""

from functools import reduce

from tictactoe_qt.ai.threats import attack_by, fork_by, is_chain, threats_by, wins
from tictactoe_qt.game.note import Fault
from tictactoe_qt.game.verdict import Reason, Tactic, Verdict
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Position

LONGEST_EXPLAINED = 8  # plies; how a longer win ends says little about the move that allowed it
LONGEST_FORK = 5  # plies; a double threat that takes longer to win only starts a chain

Finding = tuple[Fault | None, tuple[Line, ...]]  # with the lines that it is about


def find_fault(
    position: Position, played: Verdict, best: Verdict, reply: Verdict | None, mistake: bool
) -> Finding:
    after = _after(position, played.move)
    if best.reason is Reason.WINS and played.reason is not Reason.WINS:
        return Fault.MISSED_WIN, best.highlights
    blocked = best.reason is Reason.BLOCKS and not wins(_after(position, best.move))
    if blocked and played.chance == 0 and wins(after):
        return Fault.MISSED_BLOCK, best.highlights
    if not mistake:
        return None, played.highlights
    if not reply:
        return (Fault.MADE_LINE if after.lines() else Fault.DREW), tuple(after.lines())
    if played.chance == 0:
        if reply.reason is Reason.FORKS and Tactic.STOPS_OPEN_THREE in best.tactics:
            return Fault.LEFT_OPEN_THREE, best.tactics[Tactic.STOPS_OPEN_THREE]
        return _how_it_loses(after, reply)
    if best.chance == 1 and _is_chain(position, best):
        return Fault.MISSED_CHAIN, _threats(position, best)
    if best.chance == 1:
        if _forks(position, best):
            return Fault.MISSED_FORK, best.highlights
        return Fault.MISSED_FORCED_WIN, ()
    return _lost_attack(position, played, best, reply) or _why_it_looks_worse(played, best, reply)


def _how_it_loses(after: Position, reply: Verdict) -> Finding:
    if reply.reason is Reason.WINS:
        return Fault.ALLOWED_WIN, reply.highlights
    if _is_chain(after, reply):
        return Fault.ALLOWED_CHAIN, _threats(after, reply)
    if _forks(after, reply):
        return Fault.ALLOWED_FORK, reply.highlights
    if lines := fork_by(after, after.cell_named(reply.move)):  # it blocks, too
        return Fault.ALLOWED_FORK, lines
    if len(reply.line) > LONGEST_EXPLAINED:
        return Fault.ALLOWED_FORCED_WIN, ()
    end = _after(after, *reply.line)
    lines = tuple(end.lines())
    if end.result() == end.turn:
        return Fault.MUST_MAKE_LINE, lines
    if _after(after, *reply.line[:-2]).vanishing() == end.cell_named(reply.line[-1]):
        return Fault.MARK_VANISHES, lines
    return Fault.ALLOWED_FORCED_WIN, lines


def _lost_attack(
    position: Position, played: Verdict, best: Verdict, reply: Verdict
) -> Finding | None:
    """On a wide board, an estimate is mostly about who gets to make threats."""
    after = _after(position, played.move)
    made, missed = (_threats(position, it) for it in (played, best))
    if all(Tactic.STOPS_OPEN_THREE in it.tactics for it in (played, best)):
        return Fault.WORSE_BLOCK, best.tactics[Tactic.STOPS_OPEN_THREE]
    if made and not missed and reply.tactics.keys() & {Tactic.BLOCKS_FOUR, Tactic.STOPS_OPEN_THREE}:
        return Fault.WASTED_ATTACK, made
    if allowed := _threats(after, reply):
        return Fault.ALLOWED_OPEN_THREE, allowed
    if missed and attack_by(position, best.move) != attack_by(position, played.move):
        return Fault.MISSED_ATTACK, missed
    if room := _threats(after, best):
        return Fault.LEFT_ROOM, room
    return None


def _threats(position: Position, verdict: Verdict) -> tuple[Line, ...]:
    return tuple(threat.cells for threat in threats_by(position, verdict.move))


def _why_it_looks_worse(played: Verdict, best: Verdict, reply: Verdict) -> Finding:
    # A tactic explains the difference only if just one of the two moves has it.
    did = played.tactics.keys() - best.tactics.keys()
    missed = best.tactics.keys() - played.tactics.keys()
    for fault, tactic, among, verdict in (
        (Fault.FREED_CHOICE, Tactic.FREES_CHOICE, did, played),
        (Fault.GAVE_BOARD, Tactic.WINS_BOARD, reply.tactics, reply),
        (Fault.ALLOWED_THREAT, Tactic.THREATENS_GAME, reply.tactics, reply),
        (Fault.MISSED_BOARD, Tactic.WINS_BOARD, missed, best),
        (Fault.MISSED_SAVE, Tactic.SAVES_BOARD, missed, best),
        (Fault.ALLOWED_SAVE, Tactic.SAVES_BOARD, reply.tactics, reply),
        (Fault.ALLOWED_BOARD_THREAT, Tactic.THREATENS_BOARD, reply.tactics, reply),
    ):
        if tactic in among:
            return fault, verdict.tactics[tactic]
    return Fault.LOOKS_WORSE, ()


def _is_chain(position: Position, win: Verdict) -> bool:
    is_fork = _forks(position, win) and len(win.line) <= LONGEST_FORK
    return not is_fork and is_chain(position, win.line)


def _forks(position: Position, verdict: Verdict) -> bool:
    attack = attack_by(position, verdict.move)
    return verdict.reason is Reason.FORKS or bool(attack and attack.is_double)


def _after(position: Position, *moves: str) -> Position:
    return reduce(Position.play, map(position.cell_named, moves), position)
