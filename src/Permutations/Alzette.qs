// Alzette, the ARX-box of SPARKLE, on two 32-bit words.

import Gates.Adders.AddInPlace, Gates.Adders.AddLeavingGarbage;
import Gates.Registers.Rotated, Gates.Registers.Xor, Gates.Registers.XorConstant;

/// How far each round rotates y for the addition, and then x for the XOR.
function Rotations() : (Int, Int)[] {
    [(31, 24), (17, 17), (0, 31), (24, 16)]
}

/// Returns `ancilla` to 0.
operation AlzetteInPlace(constant : Int, x : Qubit[], y : Qubit[], ancilla : Qubit) : Unit is Adj {
    for (a, b) in Rotations() {
        AddInPlace(Rotated(a, y), x, ancilla);
        Xor(Rotated(b, x), y);
        XorConstant(constant, x);
    }
}

/// Round i uses the work qubits from entry i up to entry i + 1: 30 for its adder, and then copies
/// of the addend's top 24, 4, 7 or 8 bits. The adder reads those bits last, and without the copies
/// that would hold back bits of y that the next round needs first.
function WorkOffsets() : Int[] {
    [0, 54, 88, 125, 163]
}

function AlzetteWork() : Int {
    WorkOffsets()[4]
}

/// Leaves garbage on the `AlzetteWork()` qubits of `fresh`, which must be 0.
operation AlzetteAtLowDepth(
    constant : Int,
    x : Qubit[],
    y : Qubit[],
    fresh : Qubit[]
) : Unit is Adj {
    let offsets = WorkOffsets();
    for round in 0..3 {
        let (a, b) = Rotations()[round];
        let own = fresh[offsets[round]..offsets[round + 1] - 1];
        let (addend, copies) = (Rotated(a, y), own[30...]);
        let uncopied = 32 - Length(copies);
        Xor(addend[uncopied...], copies);
        AddLeavingGarbage(addend[...uncopied - 1] + copies, x, own[...29]);
        Xor(Rotated(b, x), y);
        XorConstant(constant, x);
    }
}
