from anima_engine.base.ticks import NEVER
from anima_engine.protocol.commands import Halt, Resync, Say, Step, Stride
from anima_engine.protocol.events import Halted, StepRefused, StepTaken
from anima_runtime.agents.stride_pacer import StridePacer
from support import plan_of

NORTH, EAST = 0, 2
STRIDE = Stride((NORTH, NORTH, EAST), False)


def walked(lag_ms, wanted=None, refuses=None):
    """When each command was sent, and when the stride was over."""
    pacer, movement, wanted = StridePacer(), plan_of().game.movement, {0: [STRIDE], **(wanted or {})}
    sent, answers, wake_ms = [], {}, NEVER
    for now_ms in range(0, 10_000, 10):
        if now_ms >= wake_ms or now_ms in answers or now_ms in wanted:
            if pacer.note(now_ms, answers.get(now_ms, [])) == [Halted()]:
                return sent, now_ms
            for command in pacer.paced(now_ms, wanted.get(now_ms, []), NORTH, movement):
                if isinstance(command, Step):
                    answer = StepRefused(0, 0, 0, NORTH) if len(sent) == refuses else StepTaken(command.direction)
                    answers[now_ms + lag_ms] = [answer]
                sent.append((now_ms, command))
            wake_ms = pacer.wake_ms(now_ms)
    return sent, None


def test_a_stride_takes_as_long_as_the_simulator_allows_for_it():
    movement = plan_of().game.movement
    walk, turn, north, east = movement.walk_ms, movement.turn_ms, Step(NORTH, False), Step(EAST, False)
    sent, over_ms = walked(50)
    assert sent == [(0, north), (walk, north), (2 * walk, east), (2 * walk + turn, east)]
    assert over_ms == movement.stride_ms(NORTH, *STRIDE)


def test_no_step_is_sent_before_the_last_is_answered():
    sent, over_ms = walked(900)
    assert ([ms for ms, _ in sent], over_ms) == ([0, 900, 1_800, 2_700], 3_600)


def test_a_refusal_ends_it():
    sent, over_ms = walked(50, refuses=1)
    assert (len(sent), over_ms) == (2, 800)


def test_a_halt_ends_it_with_the_step_under_way_and_speech_does_not():
    assert walked(50, {100: [Halt()]}) == ([(0, Step(NORTH, False))], 400)
    assert walked(50, {100: [Say("Hail")]})[1] == walked(50)[1]


def test_asking_where_it_is_drops_the_rest():
    assert walked(50, {100: [Resync()]}) == ([(0, Step(NORTH, False)), (100, Resync())], None)
