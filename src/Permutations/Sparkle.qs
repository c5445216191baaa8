// SPARKLE. Branch i is the words x_i and y_i, on the 64 qubits from 64i.

import Std.Arrays.SequenceI, Std.Arrays.Subarray;
import Std.Diagnostics.Fact;
import Gates.Registers.CheckRange, Gates.Registers.Prefix, Gates.Registers.Rotated;
import Gates.Registers.Words, Gates.Registers.Xor, Gates.Registers.XorConstant;
import Permutations.Alzette.AlzetteAtLowDepth, Permutations.Alzette.AlzetteInPlace;
import Permutations.Alzette.AlzetteWork;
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
        let half = width / 128;
        let lastBranches = half + Length(FedBranches(half, kept));
        let work = (steps - 1) * StepWork(2 * half) + StepWork(lastBranches);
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
    let half = Length(x) / 2;
    use ancillas = Qubit[2 * half];
    for step in 0..steps - 1 {
        let fed = FedBranches(half, step < steps - 1 ? Length(state) | kept);
        AddStepConstants(step, y);
        for i in SequenceI(0, half - 1) + fed {
            AlzetteInPlace(Constant(i), x[i], y[i], ancillas[i]);
        }
        FeedInPlace(fed, x, y);
        MoveBranches(state);
    }
}

operation PermuteAtLowDepth(
    steps : Int,
    kept : Int,
    state : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    let (x, y) = BranchWords(state);
    let half = Length(x) / 2;
    for step in 0..steps - 1 {
        let fed = FedBranches(half, step < steps - 1 ? Length(state) | kept);
        let branches = SequenceI(0, half - 1) + fed;
        let start = step * StepWork(2 * half);
        let fresh = work[start..start + StepWork(Length(branches)) - 1];
        let shares = Words(AlzetteWork(), fresh[64...]);
        AddStepConstants(step, y);
        for k in 0..Length(branches) - 1 {
            let i = branches[k];
            AlzetteAtLowDepth(Constant(i), x[i], y[i], shares[k]);
        }
        FeedAtLowDepth(fed, x, y, fresh[...63]);
        MoveBranches(state);
    }
}

function StepWork(branches : Int) : Int {
    64 + branches * AlzetteWork()
}

function BranchWords(state : Qubit[]) : (Qubit[][], Qubit[][]) {
    let words = Words(32, state);
    (words[0..2...], words[1..2...])
}

/// The branches of the right half that a step moves into the first `kept` bits, in their new order.
function FedBranches(half : Int, kept : Int) : Int[] {
    Prefix((kept + 63) / 64, Rotated(1, SequenceI(half, 2 * half - 1)))
}

function Constant(i : Int) : Int {
    let constants = [
        0xb7e15162,
        0xbf715880,
        0x38b4da56,
        0x324e7738,
        0xbb1185eb,
        0x4f7c7b57,
        0xcfbfa1c8,
        0xc2b3293d
    ];
    constants[i]
}

operation AddStepConstants(step : Int, y : Qubit[][]) : Unit is Adj {
    XorConstant(Constant(step % 8), y[0]);
    XorConstant(step, y[1]);
}

/// Adds the mixing map of the left half to the branches `fed` of the right half.
operation FeedInPlace(fed : Int[], x : Qubit[][], y : Qubit[][]) : Unit is Adj {
    let half = Length(x) / 2;
    AddLeftBranches(fed, x, y);
    XorTwistedSum(x[...half - 1], Subarray(fed, y));
    XorTwistedSum(y[...half - 1], Subarray(fed, x));
}

/// Adds ℓ of the XOR of `sources` to every one of `targets`, each of at most four words.
operation XorTwistedSum(sources : Qubit[][], targets : Qubit[][]) : Unit is Adj {
    within {
        // The first source gathers the sum, and what the first target gains will spread to all.
        for (parent, child) in [(0, 1), (2, 3), (0, 2)] {
            if child < Length(sources) {
                Xor(sources[child], sources[parent]);
            }
            if child < Length(targets) {
                Xor(targets[parent], targets[child]);
            }
        }
    } apply {
        Xor(sources[0][...15], targets[0]);
        Xor(Rotated(16, sources[0]), targets[0]);
    }
}

/// As `FeedInPlace`, but leaves the XORs of the left half's words on the 64 qubits of `fresh`.
operation FeedAtLowDepth(fed : Int[], x : Qubit[][], y : Qubit[][], fresh : Qubit[]) : Unit is Adj {
    let (u, v) = (fresh[...31], fresh[32...]);
    for i in 0..Length(x) / 2 - 1 {
        Xor(x[i] + y[i], fresh);
    }
    AddLeftBranches(fed, x, y);
    // ℓ has three terms of half a word. Alzette finishes the low half of x and the high half of y
    // first, so those go first here, and the next additions start while the last are rippling.
    for (term, words, start) in [
        (v[16...], x, 0),
        (v[...15], x, 0),
        (v[...15], x, 16),
        (u[...15], y, 16),
        (u[...15], y, 0),
        (u[16...], y, 0)
    ] {
        for i in fed {
            Xor(term, words[i][start...]);
        }
    }
}

operation AddLeftBranches(fed : Int[], x : Qubit[][], y : Qubit[][]) : Unit is Adj {
    let half = Length(x) / 2;
    for i in fed {
        Xor(x[i - half] + y[i - half], x[i] + y[i]);
    }
}

operation MoveBranches(state : Qubit[]) : Unit is Adj {
    let half = Length(state) / 2;
    Relabel(state, Rotated(64, state[half...]) + state[...half - 1]);
}
