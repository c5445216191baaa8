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
    let keeping = bits -> {
        CheckRange("The number of kept bits", bits, 1, 320);
        circuit(rounds, bits <= 64)
    };
    new Trimmable { Width = 320, Keeping = keeping }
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

/// Eight layers a round, of which one has ANDs.
operation LowDepthRounds(
    rounds : Int,
    onlyX0 : Bool,
    state : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    let x = Words(64, state);
    let perRound = Words(15, Words(64, work));
    let (first, last) = (12 - rounds, onlyX0 ? 10 | 11);
    XorConstant(RoundConstant(first), x[2]);
    for round in first..last {
        let fresh = perRound[round - first];
        let (y, z) = (fresh[5..9], fresh[10...]);
        SubstituteOntoFresh(round == first, round == last, x, fresh[0..4], y);
        // The next round's constant costs no layer while z is idle.
        XorConstant(round < 11 ? RoundConstant(round + 1) | 0, z[2]);
        DiffuseOntoFresh(y, z, x);
    }
    if onlyX0 {
        let fresh = perRound[rounds - 1];
        SubstituteX0(x, fresh[0]);
        DiffuseOntoFresh(x[...0], fresh[1...], x);
    }
}

/// The S-box onto `y`, with one AND for each output:
///
///     ¬y0 = ¬x1 · ¬(x0 + x2 + x4) + x3 + x4
///      y1 = ¬(x1 + x2) · ¬(x1 + x3) + ¬(x0 + x4)
///      y2 = x4 · (x3 + x4) + ¬(x1 + x2)
///      y3 = ¬x0 · ¬(x3 + x4) + ¬(x1 + x2)
///      y4 = x1 · ¬(x0 + x4) + x3 + x4
///
/// So word 0 stays negated between rounds, though not before the first or after the last.
/// The order of the gates gives each word five layers; words 0 and 2 run a layer late.
operation SubstituteOntoFresh(
    isFirst : Bool,
    isLast : Bool,
    x : Qubit[][],
    fresh : Qubit[][],
    y : Qubit[][]
) : Unit is Adj {
    // A word is named after what the ANDs find in it: `not04` is ¬(x0 + x4).
    let (not0, not12, not13) = (x[0], x[2], x[3]);
    let (not1, sum34, not34, not04, not024) = (fresh[0], fresh[1], fresh[2], fresh[3], fresh[4]);
    Not(not1 + not34 + (isFirst ? not04 | []));
    Xor(x[1], not1);
    Xor(x[3], sum34);
    Xor(x[4], not04);

    Xor(x[0], not04);
    Xor(x[4], sum34);
    Xor(x[2], not024);
    Xor(not1, not13);

    Xor(not1, not12);
    Xor(sum34, not34);
    Xor(not04, not024);
    Not(isFirst ? not0 | []);

    WriteProduct(not1, not024, y[0]);
    WriteProduct(not12, not13, y[1]);
    WriteProduct(x[4], sum34, y[2]);
    WriteProduct(not0, not34, y[3]);
    WriteProduct(x[1], not04, y[4]);

    Xor(sum34, y[4]);
    Xor(not12, y[3]);
    Xor(not04, y[1]);
    Xor(isLast ? not34 | sum34, y[0]);
    Xor(not12, y[2]);
}

/// Adds the diffusion of each word of `y` to `z`, which then becomes the state `x`.
operation DiffuseOntoFresh(y : Qubit[][], z : Qubit[][], x : Qubit[][]) : Unit is Adj {
    for k in 0..Length(y) - 1 {
        let (a, b) = Rotations()[k];
        Xor(y[k], z[k]);
        XorRotations(a, b, y[k], z[k]);
        Exchange(x[k], z[k]);
    }
}
