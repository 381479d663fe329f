"""The thinking process, and what happens when it is slow, overtaken or killed."""

import multiprocessing
import os
import signal
import sys
from time import monotonic, sleep

import pytest

from cardtable.ai.coach.advice import advise
from cardtable.host import thinking_process
from cardtable.host import worker as worker_module
from cardtable.host.worker import Worker
from tests.ai.helpers import choice, played, tactics_of
from tests.games.helpers import table

PATIENCE = 60


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def match():
    """`normal` and `expert` disagree here, so a move tells who made it."""
    return table("please", hand0="4C KC", up1="9D", pile="3S")


def wait(worker, condition):
    deadline = monotonic() + PATIENCE
    while not condition():
        assert monotonic() < deadline
        worker.poll()
        sleep(0.005)


def process_of(worker):
    return next((child for child in multiprocessing.active_children() if child.pid == worker.pid), None)


def test_the_process_answers_as_the_library_does(worker, match):
    move, advice = worker.move(match.view(0), "expert", 1), worker.hint(match.view(0))
    assert not move.done
    wait(worker, lambda: move.done and advice.done)
    assert move.result == choice(match, "expert", 1)
    assert advice.result == advise(tactics_of(match), match.view(0))


def test_plain_bots_need_no_process(worker, match):
    assert worker.move(match.view(0), "normal", 1).result == "play 4C"
    assert worker.pid is None


def test_a_killed_process_is_replaced_and_the_request_answered(worker, match):
    first = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: first.done)
    victim = process_of(worker)
    victim.kill()
    second = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: second.done)
    assert second.result == "play KC"
    assert worker.pid != victim.pid


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP.")
def test_a_stopped_process_is_replaced_after_the_time_limit(worker, match, monkeypatch):
    clock = [monotonic()]
    monkeypatch.setattr(worker_module, "monotonic", lambda: clock[0])
    first = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: first.done)
    victim = process_of(worker)
    os.kill(victim.pid, signal.SIGSTOP)
    second = worker.move(match.view(0), "expert", 1)

    def poll_after(seconds):
        clock[0] += seconds
        worker.poll()

    poll_after(3600)  # the lid was shut
    assert worker.pid == victim.pid
    for _ in range(round(worker_module.LONGEST_SILENCE)):
        poll_after(1)
    wait(worker, lambda: second.done and not victim.is_alive())
    assert second.result == "play KC"

    successor = worker.pid
    os.kill(successor, signal.SIGSTOP)
    worker.move(match.view(0), "expert", 1)
    for _ in range(round(worker_module.LONGEST_SILENCE) + 1):
        poll_after(1)
    assert worker.pid == successor, "the machine may be slow, so the next process gets longer"


def test_play_goes_on_when_the_process_keeps_dying(worker, match, monkeypatch):
    # A process whose whole work is `id(connection)` ends without an answer.
    monkeypatch.setattr(thinking_process, "_serve", id)
    view = match.view(0)
    jobs = move, advice, review = (
        worker.move(view, "expert", 1),
        worker.hint(view),
        worker.review(match, 0),
    )
    wait(worker, lambda: all(job.done for job in jobs))
    assert move.result == choice(match, "normal", 1)
    assert advice.result.move == "play KC"
    assert review.result.odds == (None,)


def test_a_stale_answer_is_dropped(worker, match):
    stale = worker.move(match.view(0), "expert", 1)
    assert worker._link.connection.poll(PATIENCE)
    stale.cancel()
    match.play("play KC")
    fresh = worker.move(match.view(1), "expert", 1)
    wait(worker, lambda: fresh.done)
    assert (fresh.result, stale.result, stale.done) == ("pickup", None, False)


def test_a_move_overtakes_a_review_and_a_cancelled_review_stops(worker, match):
    review = worker.review(played("shed", deal=1, seats=4), 0)
    wait(worker, lambda: review.result)
    move = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: move.done)
    assert not review.done

    review.cancel()
    kept = review.result, review.progress
    worker.poll()
    later = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: later.done)
    assert not worker._link.connection.poll(0.3)
    assert (review.result, review.progress, review.done) == (*kept, False)


def test_closing_ends_the_process(worker, match):
    job = worker.move(match.view(0), "expert", 1)
    wait(worker, lambda: worker.pid)
    pid = worker.pid
    worker.close()
    wait(worker, lambda: pid not in [child.pid for child in multiprocessing.active_children()])
    assert job.cancelled


def test_a_bad_request_is_refused_at_once(worker, match):
    with pytest.raises(ValueError, match="Unknown level"):
        worker.move(match.view(0), "genius", 1)
    with pytest.raises(ValueError, match="seat 0's turn"):
        worker.hint(match.view(1))
    with pytest.raises(ValueError, match="no seat 2"):
        worker.review(match, 2)
