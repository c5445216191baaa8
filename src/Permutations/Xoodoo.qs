import Std.Arrays.Flattened, Std.Arrays.Mapped;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Exchange;
import Gates.Registers.Not, Gates.Registers.Rotated, Gates.Registers.Words;
import Gates.Registers.WriteProduct, Gates.Registers.Xor, Gates.Registers.XorConstant;
import Gates.Registers.XorProduct;
import Gates.SBox.ApplySBox, Gates.SBox.ToggleNegated, Gates.SBoxTables.XoodooChi;
import Gates.Trinomial.MultiplyByTrinomial, Gates.Trinomial.XorRotations;
import Permutations.Permutation.CheckedPermutation, Permutations.Permutation.InPlacePermutation;
import Permutations.Permutation.IsLowDepth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

/// # Summary
/// Applies the last `rounds` (1 to 12) rounds of Xoodoo in place.
///
/// # Input
/// ## state
/// 384 qubits. Qubit 128y + 32x + z is bit z of lane x in plane y.
operation ApplyXoodoo(rounds : Int, state : Qubit[]) : Unit is Adj {
    CheckRange("The number of rounds", rounds, 1, 12);
    CheckSize("state", state, 384);
    InPlaceRounds(rounds, 384, state);
}

/// # Summary
/// The last `rounds` (1 to 12) rounds of Xoodoo, in the bit order of `ApplyXoodoo`.
function Xoodoo(profile : Profile, rounds : Int) : Permutation {
    TrimmableXoodoo(profile, rounds).Keeping(384)
}

function TrimmableXoodoo(profile : Profile, rounds : Int) : Trimmable {
    CheckRange("The number of rounds", rounds, 1, 12);
    let circuit = IsLowDepth(profile) ? LowDepthXoodoo | InPlaceXoodoo;
    let keeping = bits -> {
        CheckRange("The number of kept bits", bits, 1, 384);
        circuit(rounds, bits <= 128 ? bits | 384)
    };
    new Trimmable { Width = 384, Keeping = keeping }
}

/// A view of `plane` moved by `x` lanes and `z` bits toward the high end.
function Shifted(x : Int, z : Int, plane : Qubit[]) : Qubit[] {
    Flattened(Mapped(Rotated(-z, _), Rotated(-x, Words(32, plane))))
}

operation RhoWest(planes : Qubit[][]) : Unit is Adj {
    Relabel(planes[1], Shifted(1, 0, planes[1]));
    Relabel(planes[2], Shifted(0, 11, planes[2]));
}

operation Iota(round : Int, plane : Qubit[]) : Unit is Adj {
    let constants = [0x58, 0x38, 0x3c0, 0xd0, 0x120, 0x14, 0x60, 0x2c, 0x380, 0xf0, 0x1a0, 0x12];
    XorConstant(constants[round], plane);
}

operation RhoEast(planes : Qubit[][]) : Unit is Adj {
    Relabel(planes[1], Shifted(0, 1, planes[1]));
    Relabel(planes[2], Shifted(2, 8, planes[2]));
}

function InPlaceXoodoo(rounds : Int, kept : Int) : Permutation {
    InPlacePermutation(384, InPlaceRounds(rounds, kept, _))
}

operation InPlaceRounds(rounds : Int, kept : Int, state : Qubit[]) : Unit is Adj {
    let planes = Words(128, state);
    within {
        ToggleNegated(XoodooChi(), planes);
    } apply {
        for round in 12 - rounds..(kept < 384 ? 10 | 11) {
            Theta(planes);
            RhoWest(planes);
            Iota(round, planes[0]);
            ApplySBox(XoodooChi(), planes);
            RhoEast(planes);
        }
    }
    if kept < 384 {
        // χ wants plane 1 negated. θ keeps it so, and here the negation costs no layer.
        Not(planes[1]);
        Theta(planes);
        RhoWest(planes);
        Iota(11, planes[0]);
        XorProduct(planes[1], planes[2], planes[0][...kept - 1]);
    }
}

/// θ leaves sums of two planes alone, so in a basis of two such sums and the parity it
/// changes the parity only. Plane 0 is done first, in time for ι.
operation Theta(planes : Qubit[][]) : Unit is Adj {
    within {
        Xor(planes[1], planes[2]);
        Xor(planes[2], planes[0]);
        Xor(planes[0], planes[1]);
    } apply {
        MixParity(-5, -14, Words(32, planes[0]));
    }
}

/// `lanes[x][z] ^= lanes[x - 1][z + a] ^ lanes[x - 1][z + b]`, by cyclic reduction on x.
operation MixParity(a : Int, b : Int, lanes : Qubit[][]) : Unit is Adj {
    if Length(lanes) == 1 {
        MultiplyByTrinomial(a, b, lanes[0]);
    } else {
        for x in 0..2..Length(lanes) - 1 {
            XorRotations(a, b, Rotated(-1, lanes)[x], lanes[x]);
        }
        MixParity(2 * a, 2 * b, lanes[1..2...]);
        for x in 1..2..Length(lanes) - 1 {
            XorRotations(a, b, lanes[x - 1], lanes[x]);
        }
    }
}

function LowDepthXoodoo(rounds : Int, kept : Int) : Permutation {
    CheckedPermutation(384, 640 * rounds - 128 + kept, LowDepthRounds(rounds, kept, _, _))
}

/// Eight layers a round. χ needs each plane both plain and negated, and leaves planes 1 and 2
/// both ways too, so that θ has these `twins` to add up its parity on.
operation LowDepthRounds(rounds : Int, kept : Int, state : Qubit[], work : Qubit[]) : Unit is Adj {
    let planes = Words(128, state);
    let twins = Words(128, work[...255]);
    let perRound = Words(5, Words(128, work[256...]));
    WriteNegated(planes[1...], twins);
    for i in 0..rounds - 1 {
        let (fresh, products) = (perRound[i][0..1], perRound[i][2...]);
        let owed = i == 0 ? [] | perRound[i - 1][4];
        LowDepthThetaAndIota(12 - rounds + i, planes, twins, owed, fresh);
        let negated = [fresh[0]] + twins;
        RhoWest(planes);
        RhoWest(negated);
        LowDepthChi(planes, negated, products);
        if Length(products) == 3 {
            for copy in [planes, negated, products] {
                RhoEast(copy);
            }
        }
    }
    if kept == 384 {
        Xor(perRound[rounds - 1][4], planes[2]);
    }
}

/// θ and ι on `planes`, of which plane 2 still lacks `owed`. `twins` are planes 1 and 2 negated,
/// before and after, and `fresh[0]` ends as plane 0 negated.
operation LowDepthThetaAndIota(
    round : Int,
    planes : Qubit[][],
    twins : Qubit[][],
    owed : Qubit[],
    fresh : Qubit[][]
) : Unit is Adj {
    // `sum01` is the sum of planes 0 and 1, negated.
    let (sum01, parity) = (twins[0], twins[1]);
    Xor(planes[0], sum01);
    Xor(sum01, parity);
    Xor(planes[1], planes[2]);
    Xor(owed, planes[2]);
    Iota(round, planes[0]);
    Iota(round, sum01);
    for y in [1, 0] {
        Xor(Shifted(1, 5, parity), planes[y]);
        Xor(Shifted(1, 14, parity), planes[y]);
    }
    // Plane 1 hands the effect on to the two sums that contain it.
    Xor(planes[1], planes[2]);
    WriteNegated(planes[1...], fresh);
    Xor(planes[1], sum01);
    Exchange(Flattened(twins), Flattened(fresh));
}

/// χ on `planes` and on planes 1 and 2 of `negated`, or with a single product on plane 0 alone.
/// Plane 2 is left owing `products[2]`: adding that before θ has begun would cost a layer.
operation LowDepthChi(planes : Qubit[][], negated : Qubit[][], products : Qubit[][]) : Unit is Adj {
    for y in 0..Length(products) - 1 {
        WriteProduct(negated[(y + 1) % 3], planes[(y + 2) % 3], products[y]);
    }
    Xor(products[0], planes[0]);
    if Length(products) == 3 {
        Xor(products[1], negated[1]);
        Xor(products[1], planes[1]);
        Xor(products[2], negated[2]);
    }
}

operation WriteNegated(planes : Qubit[][], fresh : Qubit[][]) : Unit is Adj {
    Not(Flattened(fresh));
    Xor(Flattened(planes), Flattened(fresh));
}
