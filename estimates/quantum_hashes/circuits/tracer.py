"""The circuits of a subject, each from a trace of the Q#."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np

from quantum_hashes.circuits.catalogue import algorithms
from quantum_hashes.circuits.gates import Circuit, Step
from quantum_hashes.circuits.joining import Piece, StandIns, as_piece, join
from quantum_hashes.circuits.project_checks import check_gates, check_releases
from quantum_hashes.circuits.subject import Subject
from quantum_hashes.circuits.trace_reader import read_trace
from quantum_hashes.circuits.workspace import Workspace, library_workspace
from quantum_hashes.errors import InputError


@dataclass(frozen=True)
class Message:
    """A message of `bits` bits, of which the first `fixed` are known to be 0."""

    bits: int
    fixed: int = 0

    @property
    def free(self) -> int:
        return self.bits - self.fixed


def trace_hash(subject: Subject, message_bits: int, *, to_simulate: bool = False) -> Circuit:
    """Return the forward hash. One `to_simulate` is traced faster, with its wires renumbered."""
    source = _source(subject, has_work=not to_simulate)
    circuit = source.trace("TraceHash", message_bits, subject.digest_bits)
    if project := subject.project:
        work = source.workspace.call("WorkSize", source.hash, message_bits, subject.digest_bits)
        check_gates(circuit, first_scratch=message_bits + subject.digest_bits + work)
        check_releases(project, message_bits, subject.digest_bits)
    return circuit


def trace_oracle(subject: Subject, message_bits: int, target: list[bool]) -> Circuit:
    if subject.project:
        trace_hash(subject, message_bits)
    circuit = _source(subject).trace("TraceOracle", message_bits, target)
    if subject.project:
        check_gates(circuit, first_scratch=message_bits + 1)
    return circuit


def trace_iteration(subject: Subject, message: Message, target: list[bool]) -> Circuit:
    """Return one Grover iteration: the phase oracle and the diffusion."""
    source = _source(subject).restricted(message)
    return source.trace("TraceIteration", message.free, target, has_phases=True)


def trace_inner_search(
    subject: Subject, message: Message, prefix: list[bool], inner_bits: int
) -> tuple[Circuit, Circuit, Circuit]:
    """Return the nested search's absorbing, one inner iteration, and the absorbing's undoing."""
    source = _source(subject).restricted(message)
    whole = source.trace("TraceInnerSearch", message.free, prefix, inner_bits, has_phases=True)
    start, stop = whole.cuts
    before, inner, after = whole.steps[:start], whole.steps[start:stop], whole.steps[stop:]
    return whole.with_steps(before), whole.with_steps(inner), whole.with_steps(after)


def trace_permutation(subject: Subject, rounds: int | None = None) -> Circuit:
    """Return the whole permutation, by default with the most rounds that any call has."""
    if subject.project:
        raise InputError("A hash of your own has no permutation apart; choose hash or oracle.")
    algorithm = subject.algorithm
    piece = _piece(subject, rounds or subject.rounds or algorithm.rounds, algorithm.state_bits)
    wires = np.arange(piece.width, dtype=np.int32)
    registers = {"input": wires[: piece.state_bits], "output": piece.ends[: piece.state_bits]}
    return Circuit(piece.width, [Step(piece.gates, "permutations", wires)], registers)


def stage_sizes(subject: Subject, message: Message, digest_bits: int) -> list[tuple[int, int]]:
    """Return how many free message bits each stage reads, and how many digest bits it leaves."""
    source = _source(subject).restricted(message)
    return list(source.workspace.call("StageSizes", source.hash, message.free, digest_bits))


def running_hash(subject: Subject) -> tuple[Workspace, Any]:
    """Return a workspace that can run the subject, and its `Hash` there."""
    if subject.project:
        return subject.project.running, subject.project.running_hash
    workspace = library_workspace(for_tracing=False)
    index = algorithms().index(subject.algorithm)
    return workspace, workspace.call("RealHash", index, subject.profile, subject.settings())


@dataclass(frozen=True)
class _Source:
    workspace: Workspace
    hash: Any
    stand_ins: StandIns | None = None

    def restricted(self, message: Message) -> "_Source":
        if not message.fixed:
            return self
        unknown = list(range(message.fixed, message.bits))
        narrower = self.workspace.call("Restricted", self.hash, [False] * message.bits, unknown)
        return _Source(self.workspace, narrower, self.stand_ins)

    def trace(self, entry_point: str, *arguments: object, has_phases: bool = False) -> Circuit:
        operation = self.workspace.entry_point(entry_point)
        trace = read_trace(operation, (self.hash, *arguments), has_phases=has_phases)
        return join(trace, self.stand_ins)


def _source(subject: Subject, *, has_work: bool = True) -> _Source:
    if subject.project:
        return _Source(*subject.project.tracing)
    workspace = library_workspace(for_tracing=True)
    scratch = _piece(subject, 1, subject.algorithm.state_bits).scratch
    index = algorithms().index(subject.algorithm)
    skeleton = workspace.call(
        "SkeletonHash", index, subject.profile, subject.settings(), scratch, has_work
    )
    return _Source(workspace, skeleton, StandIns(partial(_piece, subject), has_work))


def _piece(subject: Subject, rounds: int, kept: int) -> Piece:
    algorithm = subject.algorithm
    profile = subject.profile if subject.profile in algorithm.profiles else algorithm.profiles[0]
    return _traced_piece(algorithm.permutation, profile, rounds, kept)


@lru_cache(maxsize=24)
def _traced_piece(permutation: str, profile: str, rounds: int, kept: int) -> Piece:
    index, owner = next(
        entry for entry in enumerate(algorithms()) if entry[1].permutation == permutation
    )
    operation = library_workspace(for_tracing=True).entry_point("TracePermutation")
    return as_piece(read_trace(operation, (index, profile, rounds, kept)), owner.state_bits)
