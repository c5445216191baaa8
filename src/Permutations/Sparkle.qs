// SPARKLE. Branch i is the words x_i and y_i, on the 64 qubits from 64i.

import Std.Diagnostics.Fact;
import Std.Math.MinI;
import Gates.Adders.AddInPlace, Gates.Adders.AddLeavingGarbage;
import Gates.Registers.CheckRange, Gates.Registers.Exchange, Gates.Registers.Rotated;
import Gates.Registers.Words, Gates.Registers.Xor, Gates.Registers.XorConstant;
import Permutations.Permutation.CheckedPermutation, Permutations.Permutation.InPlacePermutation;
import Permutations.Permutation.IsLowDepth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

/// # Summary
/// Applies the first `steps` steps of SPARKLE in place. Each branch borrows one clean ancilla.
///
/// # Input
/// ## steps
/// From 1 to 10, 11 or 12, for 256, 384 or 512 qubits.
/// ## state
/// 256, 384 or 512 qubits. Qubit 8i + j is bit j of byte i of the specification's byte string,
/// which holds the little-endian words x_0, y_0, x_1, y_1, ….
operation ApplySparkle(steps : Int, state : Qubit[]) : Unit is Adj {
    CheckShape(Length(state), steps);
    PermuteInPlace(steps, Length(state), state);
}

/// # Summary
/// The first `steps` steps of SPARKLE: up to 10, 11 or 12 for a `width` of 256, 384 or 512.
/// Qubit 8i + j of the state is bit j of byte i of the specification's byte string.
function Sparkle(profile : Profile, width : Int, steps : Int) : Permutation {
    TrimmableSparkle(profile, width, steps).Keeping(width)
}

function TrimmableSparkle(profile : Profile, width : Int, steps : Int) : Trimmable {
    CheckShape(width, steps);
    let lowDepth = IsLowDepth(profile);
    new Trimmable { Width = width, Keeping = SparkleKeeping(lowDepth, width, steps, _) }
}

function SparkleKeeping(lowDepth : Bool, width : Int, steps : Int, kept : Int) : Permutation {
    CheckRange("The number of kept bits", kept, 1, width);
    if lowDepth {
        let work = steps * StepWork(width);
        CheckedPermutation(width, work, PermuteAtLowDepth(steps, kept, _, _))
    } else {
        InPlacePermutation(width, PermuteInPlace(steps, kept, _))
    }
}

function CheckShape(width : Int, steps : Int) : Unit {
    Fact(
        width == 256 or width == 384 or width == 512,
        $"The width must be 256, 384 or 512, got {width}."
    );
    CheckRange("The number of steps", steps, 1, 8 + width / 128);
}

operation PermuteInPlace(steps : Int, kept : Int, state : Qubit[]) : Unit is Adj {
    let (x, y) = BranchWords(state);
    use ancillas = Qubit[Length(x)];
    for step in 0..steps - 1 {
        let fed = FedBranches(Length(state), step < steps - 1 ? Length(state) | kept);
        AddStepConstants(step, y);
        for i in Boxed(Length(state), fed) {
            AlzetteInPlace(Constant(i), x[i], y[i], ancillas[i]);
        }
        MixInPlace(fed, x, y);
        MoveBranches(state);
    }
}

operation PermuteAtLowDepth(steps : Int, kept : Int, state : Qubit[], work : Qubit[]) : Unit is Adj {
    let (x, y) = BranchWords(state);
    let share = StepWork(Length(state));
    for step in 0..steps - 1 {
        let fed = FedBranches(Length(state), step < steps - 1 ? Length(state) | kept);
        let fresh = work[step * share..(step + 1) * share - 1];
        AddStepConstants(step, y);
        for i in Boxed(Length(state), fed) {
            AlzetteAtLowDepth(Constant(i), x[i], y[i], fresh[i * AlzetteWork()..(i + 1) * AlzetteWork() - 1]);
        }
        MixAtLowDepth(fed, x, y, fresh[Length(x) * AlzetteWork()...]);
        MoveBranches(state);
    }
}

function AlzetteWork() : Int {
    4 * 30 + 16
}

function StepWork(width : Int) : Int {
    width / 64 * AlzetteWork() + 64
}

function BranchWords(state : Qubit[]) : (Qubit[][], Qubit[][]) {
    let words = Words(32, state);
    (words[0..2...], words[1..2...])
}

/// The left branches whose partners in the right half become the first `kept` bits.
function FedBranches(width : Int, kept : Int) : Int[] {
    Rotated(1, Std.Arrays.SequenceI(0, width / 128 - 1))[...MinI((kept + 63) / 64, width / 128) - 1]
}

function Boxed(width : Int, fed : Int[]) : Int[] {
    Std.Arrays.SequenceI(0, width / 128 - 1) + Std.Arrays.Mapped(i -> i + width / 128, fed)
}

function Constant(i : Int) : Int {
    [0xb7e15162, 0xbf715880, 0x38b4da56, 0x324e7738, 0xbb1185eb, 0x4f7c7b57, 0xcfbfa1c8, 0xc2b3293d][i]
}

operation AddStepConstants(step : Int, y : Qubit[][]) : Unit is Adj {
    XorConstant(Constant(step % 8), y[0]);
    XorConstant(step, y[1]);
}

operation AlzetteInPlace(constant : Int, x : Qubit[], y : Qubit[], ancilla : Qubit) : Unit is Adj {
    for (a, b) in [(31, 24), (17, 17), (0, 31), (24, 16)] {
        AddInPlace(Rotated(a, y), x, ancilla);
        Xor(Rotated(b, x), y);
        XorConstant(constant, x);
    }
}

operation AlzetteAtLowDepth(constant : Int, x : Qubit[], y : Qubit[], fresh : Qubit[]) : Unit is Adj {
    for i in 0..3 {
        let (a, b) = [(31, 24), (17, 17), (0, 31), (24, 16)][i];
        let addend = Rotated(a, y);
        if i == 0 { Xor(addend[16...], fresh[120...]); }
        AddLeavingGarbage(i == 0 ? addend[...15] + fresh[120...] | addend, x, fresh[30 * i..30 * i + 29]);
        Xor(Rotated(b, x), y);
        XorConstant(constant, x);
    }
}

operation MixInPlace(fed : Int[], x : Qubit[][], y : Qubit[][]) : Unit is Adj {
    let h = Length(x) / 2;
    for i in fed {
        Xor(x[i] + y[i], x[h + i] + y[h + i]);
    }
    for (from, to) in [(x, y), (y, x)] {
        within {
            for i in 1..h - 1 {
                Xor(from[i], from[0]);
            }
            Xor(from[0][...15], from[0][16...]);
        } apply {
            for i in fed {
                Xor(Rotated(16, from[0]), to[h + i]);
            }
        }
    }
}

operation MixAtLowDepth(fed : Int[], x : Qubit[][], y : Qubit[][], fresh : Qubit[]) : Unit is Adj {
    let h = Length(x) / 2;
    for (from, sum) in [(x, fresh[...31]), (y, fresh[32...])] {
        for i in 0..h - 1 {
            Xor(from[i], sum);
        }
        Xor(sum[...15], sum[16...]);
    }
    for i in fed {
        Xor(x[i] + y[i], x[h + i] + y[h + i]);
        Xor(Rotated(16, fresh[32...]), x[h + i]);
        Xor(Rotated(16, fresh[...31]), y[h + i]);
    }
}

operation MoveBranches(state : Qubit[]) : Unit is Adj {
    let half = Length(state) / 2;
    Relabel(state, Rotated(64, state[half...]) + state[...half - 1]);
}
