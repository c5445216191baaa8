import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Exchange;
import Gates.Registers.Not, Gates.Registers.Words, Gates.Registers.WriteProduct;
import Gates.Registers.Xor, Gates.Registers.XorConstant, Gates.Registers.XorProduct;
import Gates.SBox.ApplySBox, Gates.SBox.ToggleNegated, Gates.SBoxTables.AsconSBox;
import Gates.Trinomial.MultiplyByTrinomial, Gates.Trinomial.XorRotations;
import Permutations.Permutation.CheckedPermutation, Permutations.Permutation.InPlacePermutation;
import Permutations.Permutation.IsLowDepth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

/// # Summary
/// Applies the last `rounds` (1 to 12) rounds of Ascon-p in place.
///
/// # Input
/// ## state
/// 320 qubits. Qubit 64k + j is bit j of the word x_k.
operation ApplyAscon(rounds : Int, state : Qubit[]) : Unit is Adj {
    CheckRange("The number of rounds", rounds, 1, 12);
    CheckSize("state", state, 320);
    InPlaceRounds(rounds, false, state);
}

/// # Summary
/// The last `rounds` (1 to 12) rounds of Ascon-p, in the bit order of `ApplyAscon`.
function Ascon(profile : Profile, rounds : Int) : Permutation {
    TrimmableAscon(profile, rounds).Keeping(320)
}

function TrimmableAscon(profile : Profile, rounds : Int) : Trimmable {
    CheckRange("The number of rounds", rounds, 1, 12);
    let circuit = IsLowDepth(profile) ? LowDepthAscon | InPlaceAscon;
    new Trimmable { Width = 320, Keeping = bits -> circuit(rounds, bits <= 64) }
}

function RoundConstant(round : Int) : Int {
    240 - 15 * round
}

function Rotations() : (Int, Int)[] {
    [(19, 28), (61, 39), (1, 6), (10, 17), (7, 41)]
}

function InPlaceAscon(rounds : Int, onlyX0 : Bool) : Permutation {
    InPlacePermutation(320, InPlaceRounds(rounds, onlyX0, _))
}

operation InPlaceRounds(rounds : Int, onlyX0 : Bool, state : Qubit[]) : Unit is Adj {
    let x = Words(64, state);
    within {
        ToggleNegated(AsconSBox(), x);
    } apply {
        for round in 12 - rounds..(onlyX0 ? 10 | 11) {
            XorConstant(RoundConstant(round), x[2]);
            ApplySBox(AsconSBox(), x);
            Diffuse(x);
        }
    }
    if onlyX0 {
        XorConstant(RoundConstant(11), x[2]);
        SubstituteX0(x, []);
        Diffuse(x[...0]);
    }
}

/// The S-box's first output alone: x0 + x2 + x3 + x1 · ¬(x0 + x2 + x4).
/// The product goes by way of `fresh`, unless that is empty.
operation SubstituteX0(x : Qubit[][], fresh : Qubit[]) : Unit is Adj {
    Xor(x[0], x[4]);
    Xor(x[3], x[0]);
    Not(x[4]);
    Xor(x[2], x[4]);
    Xor(x[2], x[0]);
    if Length(fresh) == 0 {
        XorProduct(x[1], x[4], x[0]);
    } else {
        WriteProduct(x[1], x[4], fresh);
        Xor(fresh, x[0]);
    }
}

operation Diffuse(x : Qubit[][]) : Unit is Adj {
    for k in 0..Length(x) - 1 {
        let (a, b) = Rotations()[k];
        MultiplyByTrinomial(a, b, x[k]);
    }
}

function LowDepthAscon(rounds : Int, onlyX0 : Bool) : Permutation {
    let words = 15 * (rounds - 1) + (onlyX0 ? 2 | 15);
    CheckedPermutation(320, 64 * words, LowDepthRounds(rounds, onlyX0, _, _))
}

operation LowDepthRounds(rounds : Int, onlyX0 : Bool, state : Qubit[], work : Qubit[]) : Unit is Adj {
    let x = Words(64, state);
    let perRound = Words(15, Words(64, work));
    for round in 12 - rounds..11 {
        let fresh = perRound[round - 12 + rounds];
        XorConstant(RoundConstant(round), x[2]);
        if onlyX0 and round == 11 {
            SubstituteX0(x, fresh[0]);
            Xor(x[0], fresh[1]);
            FinishDiffusion(x[...0], fresh[1...], x);
        } else {
            LowDepthRound(x, fresh[0..4], fresh[5..9], fresh[10...]);
        }
    }
}

/// Substitution onto `y` and diffusion onto `z`, in eight layers. The order of the gates sets
/// that depth: x0 and x2 are needed a layer after the other words, so they may be late.
operation LowDepthRound(x : Qubit[][], n : Qubit[][], y : Qubit[][], z : Qubit[][]) : Unit is Adj {
    // n = ¬(x0 + x4, x1, x1 + x2, x3, x3 + x4), the negated inputs of the S-box's χ.
    for word in n {
        Not(word);
    }
    for (source, target) in [(1, 2), (3, 4), (4, 0), (1, 1), (2, 2), (3, 3), (4, 4), (0, 0)] {
        Xor(x[source], n[target]);
    }
    for k in 0..4 {
        WriteProduct(n[(k + 1) % 5], x[(k + 2) % 5], y[k]);
    }
    // The linear terms. y4 comes out negated, which z4 makes up for.
    for (source, target) in [(0, 0), (1, 1), (4, 4), (2, 3), (4, 3), (2, 2)] {
        Xor(n[source], y[target]);
    }
    Xor(y[0], y[1]);
    Not(z[4]);
    for k in 1..4 {
        Xor(y[k], z[k]);
    }
    Xor(y[4], y[0]);
    Xor(y[0], z[0]);
    FinishDiffusion(y, z, x);
}

/// Adds both rotations of each word of `y` to its copy in `z`, which then becomes the state `x`.
operation FinishDiffusion(y : Qubit[][], z : Qubit[][], x : Qubit[][]) : Unit is Adj {
    for k in 0..Length(y) - 1 {
        let (a, b) = Rotations()[k];
        XorRotations(a, b, y[k], z[k]);
        Exchange(x[k], z[k]);
    }
}
