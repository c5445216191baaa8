"""The plain and the nested search, as traced blocks and how often each runs."""

from dataclasses import dataclass

from quantum_hashes import limits
from quantum_hashes.bits import byte_count
from quantum_hashes.circuits.subject import Subject
from quantum_hashes.circuits.tracer import Message, stage_sizes, trace_inner_search, trace_iteration
from quantum_hashes.costs.amplification import (
    Schedule,
    grover_iterations,
    nested_gain,
    nested_rounds,
    under_depth_limit,
)
from quantum_hashes.costs.blocks import Block, measure, superposition
from quantum_hashes.costs.models import Model

# The inner search's sizes that are tried. Past 32 bits the last round can be trimmed less.
_SPLITS = (32, 24, 16, 8)


@dataclass(frozen=True)
class Split:
    """The inner search: the bits that it varies and compares, and its iterations."""

    inner_bits: int
    filter_bits: int
    inner_iterations: int


@dataclass(frozen=True)
class Plan:
    """A search runs `setup`, and then `iteration` many times."""

    message: Message
    compared_bits: int
    space_bits: int
    """log2 of the candidates among which one is sought."""
    setup: Block
    iteration: Block
    split: Split | None = None

    @property
    def gain(self) -> float:
        split = self.split
        return (
            nested_gain(split.inner_bits, split.filter_bits, split.inner_iterations) if split else 1
        )

    def schedule(self, max_depth: int | None) -> Schedule:
        bits = self.space_bits
        serial = nested_rounds(bits, self.gain) if self.split else grover_iterations(bits)
        available = None if max_depth is None else max_depth - self.setup.depth
        return under_depth_limit(bits, serial, self.iteration.depth, available, self.gain)

    def fits(self, max_depth: int | None) -> bool:
        return max_depth is None or self.setup.depth + self.iteration.depth <= max_depth

    def machine(self, iterations: int) -> Block:
        """Return all that one machine runs."""
        return self.setup.then(self.iteration, iterations)

    def gates_times_depth(self, max_depth: int | None) -> int:
        schedule = self.schedule(max_depth)
        machine = self.machine(schedule.iterations)
        return schedule.machines * machine.gate_count() * machine.depth


def plain_plan(subject: Subject, message: Message, target: list[bool], model: Model) -> Plan:
    iteration = measure(trace_iteration(subject, message, target), model)
    # A key search must find the key itself, however few bits it compares.
    space_bits = subject.algorithm.key_bits or min(message.free, len(target))
    return Plan(message, len(target), space_bits, superposition(message.free, model), iteration)


def nested_plan(plain: Plan, absorbing: Block, inner_iteration: Block, split: Split) -> Plan:
    """An outer round is a plain iteration with an inner search on each side of its diffusion."""
    inner_search = absorbing.then(inner_iteration, split.inner_iterations)
    return Plan(
        plain.message,
        plain.compared_bits,
        plain.space_bits,
        plain.setup.then(inner_search),
        plain.iteration.then(inner_search, 2),
        split,
    )


def nested_message(subject: Subject, default_bits: int) -> Message:
    """Return the shortest message with `default_bits` free bits, 32 of them in its last block."""
    longest = min(byte_count(default_bits) + 256, limits.COSTED_MESSAGE_BYTES)
    if subject.project:
        longest = min(longest, limits.PROJECT_MESSAGE_BYTES)
    if not subject.algorithm.key_bits:
        for bits in range(default_bits, 8 * longest + 1, 8):
            message = Message(bits, bits - default_bits)
            first_output = next(stage for stage in stage_sizes(subject, message, 1) if stage[1])
            if first_output[0] >= min(32, default_bits):
                return message
    return Message(default_bits)


class InnerSearches:
    """Traces the inner searches of one message, and picks the cheapest."""

    def __init__(
        self, subject: Subject, message: Message, target: list[bool], model: Model
    ) -> None:
        self._inner_searches: list[tuple[int, int, Block, Block]] = []
        stages = stage_sizes(subject, message, 1)
        first_output = next(i for i, (_, outputs) in enumerate(stages) if outputs)
        reading = [i for i, (inputs, _) in enumerate(stages[: first_output + 1]) if inputs]
        self.skips_calls = bool(reading) and (
            reading[-1] > 0 or len(stage_sizes(subject, message, len(target))) > first_output + 1
        )
        """Whether an inner iteration makes fewer calls than the whole hash."""
        absorbing = None
        for filter_bits in _SPLITS if self.skips_calls else ():
            if filter_bits < len(target) and len(self._inner_searches) < 2:
                inner_bits = min(filter_bits, stages[reading[-1]][0])
                before, inner, after = trace_inner_search(
                    subject, message, target[:filter_bits], inner_bits
                )
                # The filter's length changes the last call alone.
                absorbing = absorbing or measure(before, model).then(measure(after, model))
                self._inner_searches.append(
                    (inner_bits, filter_bits, absorbing, measure(inner, model))
                )

    def cheapest(self, plain: Plan, max_depth: int | None) -> Plan | None:
        """Return the nested form of `plain` with the lowest gates × depth, if any fits."""
        plans = [
            nested_plan(plain, absorbing, inner, Split(inner_bits, filter_bits, iterations))
            for inner_bits, filter_bits, absorbing, inner in self._inner_searches
            for iterations in _iteration_counts(inner_bits)
        ]
        fitting = [plan for plan in plans if plan.fits(max_depth)]
        return min(fitting, key=lambda plan: plan.gates_times_depth(max_depth), default=None)


def _iteration_counts(inner_bits: int) -> list[int]:
    """Return counts in steps of √2. They stay short of the peak, so that the amplitude hardly
    depends on the unknown number of values that pass the filter."""
    return sorted({round(2 ** (step / 2)) for step in range(max(0, inner_bits - 3))})
