"""Everything that the report says about one algorithm in one profile."""

from dataclasses import asdict, dataclass
from importlib.metadata import version
from typing import Any

from quantum_hashes.circuits.counts import Counts, counts_of
from quantum_hashes.circuits.subject import Subject
from quantum_hashes.circuits.tracer import Message, trace_hash, trace_oracle, trace_permutation
from quantum_hashes.costs.attack import Attack, cost_attack
from quantum_hashes.costs.blocks import Cost, measure
from quantum_hashes.costs.context import GenericAttacks, generic_attacks
from quantum_hashes.costs.models import Model
from quantum_hashes.costs.physical import Hardware
from quantum_hashes.costs.planner import Planner
from quantum_hashes.costs.plans import nested_message
from quantum_hashes.costs.published import PUBLISHED, PaperCost, PublishedCircuit, paper_cost_of

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Question:
    """What is asked about every subject of a report."""

    attack: str
    model: Model
    log2_max_depth: int | None
    message_bits: int | None
    target: bytes | None
    has_digest_bits: bool
    hardware: Hardware


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """The attacks on one algorithm in one profile. The fields are the keys of the JSON report."""

    name: str
    title: str
    profile: str
    rounds: int | None
    message_bits: int
    digest_bits: int
    key_bits: int | None
    hash: Counts
    oracle: Counts
    attack: Attack
    """The attack that was asked for, or the plain one where nesting gains nothing."""
    grover: Attack
    nested: Attack | None
    no_nested_reason: str | None
    one_round: Cost | None
    paper_cost: PaperCost | None
    """Our hash by the arithmetic of Lee et al., where published circuits compute the same."""
    published: list[PublishedCircuit]
    generic_attacks: GenericAttacks | None

    def to_dict(self) -> dict[str, Any]:
        """Return the estimate as its object of the JSON report."""
        versions = {package: version(package) for package in ("quantum-hashes", "qdk")}
        counts = {"hash": self.hash.to_dict(), "oracle": self.oracle.to_dict()}
        return {"format_version": FORMAT_VERSION, "versions": versions} | asdict(self) | counts

    def _repr_html_(self) -> str:
        from quantum_hashes.reports.report import Report

        return Report([self], details=True).render("html")


def estimate_subject(subject: Subject, question: Question) -> Estimate:
    algorithm, model = subject.algorithm, question.model
    bits = subject.costed_message_bits(question.message_bits)
    # Tracing a user's hash checks it, so this comes before any cost.
    forward = counts_of(trace_hash(subject, bits))

    def planner(message: Message) -> Planner:
        chooses_bits = bool(algorithm.key_bits) and not question.has_digest_bits
        return Planner(subject, message, subject.target_bits(question.target), model, chooses_bits)

    plain = planner(Message(bits))
    grover = cost_attack(subject, plain.plain, question.log2_max_depth, question.hardware)
    longer = Message(bits) if question.message_bits is not None else nested_message(subject, bits)
    nested, reason = _nested(
        subject, question, plain if longer.bits == bits else planner(longer), grover
    )

    attack = nested if nested and question.attack == "nested" else grover
    is_standard = (
        not subject.project and not subject.rounds and attack.message_bits == subject.digest_bits
    )
    published = [
        circuit
        for circuit in PUBLISHED
        if is_standard and algorithm.name in circuit.algorithms and circuit.digest_bits == bits
    ]
    if attack.message_bits != bits:
        forward = counts_of(trace_hash(subject, attack.message_bits))
    target = subject.target_bits(question.target)[: attack.compared_bits]
    return Estimate(
        name=algorithm.name,
        title=algorithm.title,
        profile=subject.profile,
        rounds=subject.rounds,
        message_bits=attack.message_bits,
        digest_bits=subject.digest_bits,
        key_bits=algorithm.key_bits or None,
        hash=forward,
        oracle=counts_of(trace_oracle(subject, attack.message_bits, target)),
        attack=attack,
        grover=grover,
        nested=nested,
        no_nested_reason=reason,
        one_round=None if subject.project else measure(trace_permutation(subject, 1), model).cost(),
        paper_cost=paper_cost_of(forward, subject.digest_bits) if published else None,
        published=published,
        generic_attacks=generic_attacks(algorithm, subject.digest_bits),
    )


def _nested(
    subject: Subject, question: Question, planner: Planner, grover: Attack
) -> tuple[Attack | None, str | None]:
    """Return the nested attack, or else why it gains nothing."""
    if not planner.inner_searches.skips_calls:
        return None, "the whole hash is one call"
    limit = question.log2_max_depth
    max_depth = None if limit is None else 2**limit
    plan = planner.nested(max_depth)
    if (
        not plan.split
        or plan.gates_times_depth(max_depth) >= grover.total.gates * grover.total.depth
    ):
        return None, "no split costs less than the plain search"
    return cost_attack(subject, planner.nested, limit, question.hardware), None
