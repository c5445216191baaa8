"""Physical qubits and run time, from the QDK's resource estimator."""

from dataclasses import dataclass
from fractions import Fraction

from qdk.estimator import EstimatorError, LogicalCounts

from quantum_hashes.arguments import choose
from quantum_hashes.circuits.gates import Kind
from quantum_hashes.costs.blocks import Block
from quantum_hashes.errors import InputError

# The estimator's search for T factories ends within seconds down to an error of 10^-n for each
# T state, and takes minutes or never ends a little below. Measured on QDK 1.33.1.
_REACH = {
    ("qubit_gate_ns_e4", "surface_code"): 87,
    ("qubit_gate_ns_e3", "surface_code"): 60,
    ("qubit_gate_us_e3", "surface_code"): 135,
    ("qubit_gate_us_e4", "surface_code"): 141,
    ("qubit_maj_ns_e4", "surface_code"): 43,
    ("qubit_maj_ns_e4", "floquet_code"): 43,
    ("qubit_maj_ns_e6", "floquet_code"): 100,
    ("qubit_maj_ns_e6", "surface_code"): 100,
}
_MAX_CODE_DISTANCE = 501


@dataclass(frozen=True)
class Hardware:
    qubit_model: str
    qec: str
    error_budget: float
    """For the whole search, on all its machines."""


@dataclass(frozen=True)
class PhysicalCost(Hardware):
    """One machine of a search."""

    code_distance: int
    physical_qubits: int
    t_factories: int
    iteration_runtime_ns: int
    runtime_ns: int


class OutOfReachError(Exception):
    """The estimator cannot cost this search on this hardware."""


def checked_hardware(qubit_model: str, qec: str, error_budget: float) -> Hardware:
    qubit_model = choose("qubit model", qubit_model, (model for model, _ in _REACH))
    qec = choose("code", qec, (code for _, code in _REACH))
    if (qubit_model, qec) not in _REACH:
        raise InputError(f"{qec} needs Majorana qubits (qubit_maj_…), got {qubit_model}.")
    if not 0 < error_budget < 1:
        raise InputError(f"The error budget must lie between 0 and 1, got {error_budget}.")
    return Hardware(qubit_model, qec, error_budget)


def physical_cost(
    iteration: Block, iterations: int, machines: int, hardware: Hardware
) -> PhysicalCost:
    """Estimate one iteration with its share of the budget, and multiply its run time here.

    The QDK's own repetitions and run times wrap at 2^64, so neither may hold a whole search.
    """
    histogram = iteration.histogram()
    toffolis = histogram[Kind.CCX] + histogram[Kind.AND]
    budget = Fraction(hardware.error_budget) / (iterations * machines)
    # Half of the budget goes to the T states, of which a Toffoli takes four.
    reach = _REACH[hardware.qubit_model, hardware.qec]
    if budget / (8 * max(1, toffolis)) < Fraction(1, 10**reach):
        raise OutOfReachError(
            f"its T states need an error below 1e-{reach}, for which the resource estimator "
            f"does not finish on {hardware.qubit_model}"
        )
    counts = {
        "numQubits": iteration.qubits,
        "cczCount": toffolis,
        "measurementCount": histogram[Kind.AND_DG],
    }
    parameters = {
        "errorBudget": float(budget),
        "qubitParams": {"name": hardware.qubit_model},
        "qecScheme": {"name": hardware.qec, "maxCodeDistance": _MAX_CODE_DISTANCE},
    }
    try:
        result = LogicalCounts(counts).estimate(parameters)
    except EstimatorError as error:
        raise OutOfReachError(f"the resource estimator says: {error.message}") from error
    physical, qubit = result["physicalCounts"], result["logicalQubit"]
    runtime = physical["breakdown"]["logicalDepth"] * qubit["logicalCycleTime"]
    return PhysicalCost(
        **vars(hardware),
        code_distance=qubit["codeDistance"],
        physical_qubits=physical["physicalQubits"],
        t_factories=physical["breakdown"]["numTfactories"],
        iteration_runtime_ns=runtime,
        runtime_ns=runtime * iterations,
    )
