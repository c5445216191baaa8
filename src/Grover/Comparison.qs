// Compares each squeezed block with the target while it is in the state, so no digest is copied.

import Std.Arrays.Mapped, Std.Arrays.Subarray, Std.Arrays.Tail;
import Gates.Registers.Words, Gates.Registers.XorBits;
import Grover.Conjunction.FillTree, Grover.Conjunction.OnConjunction, Grover.Conjunction.TreeSize;
import Grover.Conjunction.TreeTop, Grover.Conjunction.WriteConjunction;
import Modes.Hash.Circuit, Modes.Hash.DigestBlocks, Modes.Hash.Stage;

/// Digest bits that one tree compares: their wires, and which of them the target has at 0.
struct Group {
    Stage : Int,
    Wires : Int[],
    Zeros : Bool[],
}

/// Runs the circuit, runs `action` on at most two qubits that are all 1 exactly when it outputs
/// `digest`, and undoes the circuit.
operation OnMatch(
    circuit : Circuit,
    digest : Bool[],
    register : Qubit[],
    action : Qubit[] => Unit is Adj + Ctl
) : Unit is Adj + Ctl {
    // Trees that stay until the adjoint take half the gates and hardly delay the hash. They cost
    // a qubit for each digest bit, so circuits with few qubits clear a small tree again and again.
    let keepsTrees = circuit.Work >= 16 * Length(digest);
    let groups = Groups(circuit.Stages, digest, keepsTrees ? Length(digest) | 48);
    let (early, last) = (groups[...Length(groups) - 2], Tail(groups));
    let treeSizes = Mapped(group -> keepsTrees ? TreeSize(Length(group.Wires)) | 0, early);
    use matches = Qubit[Length(early)];
    use keptNodes = Qubit[Std.Arrays.Fold((sum, size) -> sum + size, 0, treeSizes)];
    let trees = Std.Arrays.Partitioned(treeSizes, keptNodes);
    within {
        for i in 0..Length(groups) - 1 {
            for stage in circuit.Stages[(i == 0 ? 0 | groups[i - 1].Stage + 1)..groups[i].Stage] {
                stage.Apply(register);
            }
            if i < Length(early) {
                WriteMatch(groups[i], register, trees[i], matches[i]);
            }
        }
        XorBits(last.Zeros, Subarray(last.Wires, register));
    } apply {
        OnConjunction(matches + Subarray(last.Wires, register), action);
    }
}

function Groups(stages : Stage[], digest : Bool[], size : Int) : Group[] {
    let blocks = DigestBlocks(stages, Mapped(bit -> not bit, digest));
    mutable groups = [];
    for stage in 0..Length(stages) - 1 {
        let outputs = Words(size, stages[stage].Output);
        for (wires, zeros) in Std.Arrays.Zipped(outputs, Words(size, blocks[stage])) {
            groups += [new Group { Stage = stage, Wires = wires, Zeros = zeros }];
        }
    }
    groups
}

/// Sets `match` if the group equals its target. Its tree stays in `kept`, unless that is empty.
operation WriteMatch(
    group : Group,
    register : Qubit[],
    kept : Qubit[],
    match : Qubit
) : Unit is Adj {
    let inputs = Subarray(group.Wires, register);
    use borrowed = Qubit[TreeSize(Length(inputs)) - Length(kept)];
    within {
        XorBits(group.Zeros, inputs);
        FillTree(inputs, borrowed);
    } apply {
        FillTree(inputs, kept);
        WriteConjunction(TreeTop(inputs, kept + borrowed), match);
    }
}
