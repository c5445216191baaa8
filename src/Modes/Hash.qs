import Std.Arrays.Subarray;
import Std.Diagnostics.Fact;
import Std.Math.MinI;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Prefix;
import Gates.Registers.Xor;

/// # Summary
/// One permutation call of a hash.
///
/// # Remarks
/// `Apply` acts on the message followed by the circuit's work qubits, and `Input` and `Output`
/// index that register. The stage is the first to touch the message wires `Input`, and it leaves
/// the next digest bits on the wires `Output`.
struct Stage {
    Input : Int[],
    Apply : Qubit[] => Unit is Adj,
    Output : Int[],
}

/// # Summary
/// A hash for one message length: its stages, and how many work qubits they need at 0.
struct Circuit {
    Work : Int,
    Stages : Stage[],
}

/// # Summary
/// A hash function, or a cipher as a function of its key.
///
/// # Remarks
/// `Circuit(messageBits, digestBits)` holds only the stages that those digest bits need.
/// `digestBits` is at most `DigestBits`, unless the hash is `Extendable`.
struct Hash {
    DigestBits : Int,
    Extendable : Bool,
    Circuit : (Int, Int) -> Circuit,
}

/// The hash's circuit, checked and cut to exactly `digestBits` outputs.
function CircuitOf(hash : Hash, messageBits : Int, digestBits : Int) : Circuit {
    Fact(messageBits >= 0, $"The message must have at least 0 bits, got {messageBits}.");
    if hash.Extendable {
        Fact(digestBits >= 1, $"The digest must have at least 1 bit, got {digestBits}.");
    } else {
        CheckRange("The number of digest bits", digestBits, 1, hash.DigestBits);
    }
    let circuit = hash.Circuit(messageBits, digestBits);
    mutable stages = [];
    mutable missing = digestBits;
    for stage in circuit.Stages {
        if missing > 0 {
            stages += [new Stage { ...stage, Output = Prefix(missing, stage.Output) }];
            missing -= Length(stage.Output);
        }
    }
    Fact(missing <= 0, $"The stages must output {digestBits} bits, got {digestBits - missing}.");
    new Circuit { Work = circuit.Work, Stages = stages }
}

/// How many qubits of the digest's last block serve as work qubits first.
function LentQubits(circuit : Circuit) : Int {
    MinI(circuit.Work, Length(circuit.Stages[Length(circuit.Stages) - 1].Output))
}

/// # Summary
/// The size of the `work` register of `ComputeDigest`.
function WorkQubits(hash : Hash, messageBits : Int, digestBits : Int) : Int {
    let circuit = CircuitOf(hash, messageBits, digestBits);
    circuit.Work - LentQubits(circuit)
}

/// # Summary
/// Writes the first `Length(digest)` bits of the hash of `message` to `digest`.
///
/// # Input
/// ## message
/// Qubit 8i + j is bit j of byte i. It holds garbage until the adjoint runs.
/// ## digest
/// All 0 on entry, in the same bit order.
/// ## work
/// `WorkQubits` qubits, all 0 on entry. They hold garbage until the adjoint runs.
///
/// # Remarks
/// The three registers trade qubits by `Relabel`, so run the adjoint before releasing any of them.
operation ComputeDigest(
    hash : Hash,
    message : Qubit[],
    digest : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    let circuit = CircuitOf(hash, Length(message), Length(digest));
    let lent = LentQubits(circuit);
    CheckSize("work", work, circuit.Work - lent);
    let blocks = DigestBlocks(circuit.Stages, digest);
    let last = Length(blocks) - 1;
    let register = message + Prefix(lent, blocks[last]) + work;
    for i in 0..last {
        let stage = circuit.Stages[i];
        stage.Apply(register);
        let output = Subarray(stage.Output, register);
        if i < last {
            Xor(output, blocks[i]);
        } else {
            let (vacated, displaced) = Leftovers(stage.Output, Length(message), lent);
            Relabel(
                blocks[last] + Subarray(vacated, register),
                output + Subarray(displaced, blocks[last])
            );
        }
    }
}

/// The digest, cut into the part that each stage outputs.
function DigestBlocks<'T>(stages : Stage[], digest : 'T[]) : 'T[][] {
    mutable blocks = [];
    mutable start = 0;
    for stage in stages {
        blocks += [digest[start..start + Length(stage.Output) - 1]];
        start += Length(stage.Output);
    }
    blocks
}

/// The output wires that are not lent digest qubits, and the digest qubits that are not outputs.
/// Pairing them completes the move of the outputs to a permutation, as `Relabel` needs.
function Leftovers(output : Int[], firstLent : Int, lent : Int) : (Int[], Int[]) {
    mutable vacated = [];
    mutable isOutput = [false, size = Length(output)];
    for wire in output {
        if firstLent <= wire and wire < firstLent + lent {
            isOutput[wire - firstLent] = true;
        } else {
            vacated += [wire];
        }
    }
    (vacated, Std.Arrays.Where(flag -> not flag, isOutput))
}
