"""The cost of one whole attack."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from quantum_hashes.circuits.subject import Subject
from quantum_hashes.costs.amplification import false_key_probability, success_probability
from quantum_hashes.costs.blocks import PARTS, Cost
from quantum_hashes.costs.physical import Hardware, OutOfReachError, PhysicalCost, physical_cost
from quantum_hashes.costs.plans import Plan, Split

# NIST's three values of log2 MAXDEPTH, and the steps between them.
_CURVE = range(40, 97, 8)


@dataclass(frozen=True, kw_only=True)
class Attack:
    """One attack under one model: an upper bound on the cost, and no security level.

    Gates are those of all the machines. Qubits and depth are those of one.
    """

    name: str
    model: str
    qubits: int
    log2_gates: float
    log2_depth: float
    log2_gates_times_depth: float
    log2_machines: float
    log2_depth_times_width: float
    """This and the next two products count the qubits of all the machines."""
    log2_t_depth_times_width: float | None
    log2_toffoli_depth_times_width: float | None
    log2_max_depth: int | None
    machines: int
    iterations: int
    """On each machine; in the nested search, the outer rounds."""
    message_bits: int
    free_bits: int
    compared_bits: int
    split: Split | None
    success_probability: float
    """For a random digest; in a key search, for the real ciphertext."""
    planted_success_probability: float
    """For the digest of one of the messages searched."""
    false_key_probability: float | None
    iteration: Cost
    total: Cost
    gates_by_part: dict[str, int]
    log2_gates_by_max_depth: dict[int, float]
    physical: PhysicalCost | None
    no_physical_reason: str | None


def cost_attack(
    subject: Subject,
    plan_under: Callable[[int | None], Plan],
    log2_max_depth: int | None,
    hardware: Hardware,
) -> Attack:
    """Cost the plan that `plan_under` gives for a depth limit."""
    max_depth = None if log2_max_depth is None else 2**log2_max_depth
    plan = plan_under(max_depth)
    schedule = plan.schedule(max_depth)
    machine = plan.machine(schedule.iterations)
    total, width = machine.cost(schedule.machines), schedule.machines * machine.qubits

    physical, reason = None, None
    try:
        # The nested search's first inner search is less than one more round.
        runs = schedule.iterations + bool(plan.split)
        physical = physical_cost(plan.iteration, runs, schedule.machines, hardware)
    except OutOfReachError as error:
        reason = str(error)

    algorithm = subject.algorithm
    sponge_bits = algorithm.state_bits if algorithm.squeeze_bits else None
    search = (schedule, plan.gain, plan.message.free, plan.compared_bits, sponge_bits)
    planted = success_probability(*search, planted=True)
    is_key_search = bool(algorithm.key_bits)
    false_key = false_key_probability(algorithm.key_bits, plan.compared_bits, schedule.machines)
    parts = {part: schedule.machines * machine.gate_count(part) for part in PARTS}
    if subject.project:
        parts = {"hash": parts.pop("permutations") + parts.pop("mode"), **parts}
    return Attack(
        name="nested" if plan.split else "grover",
        model=machine.model.name,
        qubits=machine.qubits,
        log2_gates=math.log2(total.gates),
        log2_depth=math.log2(total.depth),
        log2_gates_times_depth=math.log2(total.gates * total.depth),
        log2_machines=math.log2(schedule.machines),
        log2_depth_times_width=math.log2(total.depth * width),
        log2_t_depth_times_width=_log2_product(total.t_depth, width),
        log2_toffoli_depth_times_width=_log2_product(total.toffoli_depth, width),
        log2_max_depth=log2_max_depth,
        machines=schedule.machines,
        iterations=schedule.iterations,
        message_bits=plan.message.bits,
        free_bits=plan.message.free,
        compared_bits=plan.compared_bits,
        split=plan.split,
        success_probability=planted
        if is_key_search
        else success_probability(*search, planted=False),
        planted_success_probability=planted,
        false_key_probability=false_key if is_key_search else None,
        iteration=plan.iteration.cost(),
        total=total,
        gates_by_part=parts,
        log2_gates_by_max_depth={
            limit: _log2_gates(plan_under(2**limit), 2**limit) for limit in _CURVE
        },
        physical=physical,
        no_physical_reason=reason,
    )


def _log2_product(depth: int | None, width: int) -> float | None:
    return math.log2(depth * width) if depth else None


def _log2_gates(plan: Plan, max_depth: int) -> float:
    schedule = plan.schedule(max_depth)
    return math.log2(schedule.machines * plan.machine(schedule.iterations).gate_count())
