import Std.Arrays.Flattened, Std.Arrays.Mapped;
import Std.Math.MinI;
import Gates.Chi.ChiOntoFresh;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Exchange;
import Gates.Registers.Not, Gates.Registers.Prefix, Gates.Registers.Rotated;
import Gates.Registers.Words, Gates.Registers.Xor, Gates.Registers.XorConstant;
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
    new Trimmable { Width = 384, Keeping = bits -> circuit(rounds, bits <= 128 ? bits | 384) }
}

/// A view of `plane` moved by `x` lanes and `z` bits toward the high end.
function Shifted(x : Int, z : Int, plane : Qubit[]) : Qubit[] {
    Flattened(Mapped(Rotated(-z, _), Rotated(-x, Words(32, plane))))
}

operation RhoWestAndIota(round : Int, planes : Qubit[][]) : Unit is Adj {
    let constants = [0x58, 0x38, 0x3c0, 0xd0, 0x120, 0x14, 0x60, 0x2c, 0x380, 0xf0, 0x1a0, 0x12];
    Relabel(planes[1], Shifted(1, 0, planes[1]));
    Relabel(planes[2], Shifted(0, 11, planes[2]));
    XorConstant(constants[round], planes[0]);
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
            RhoWestAndIota(round, planes);
            ApplySBox(XoodooChi(), planes);
            RhoEast(planes);
        }
    }
    if kept < 384 {
        Theta(planes);
        RhoWestAndIota(11, planes);
        Not(planes[1][...kept - 1]);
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
    let work = (rounds == 1 ? kept | 384) + 512 * (rounds - 1) + 128 + kept;
    CheckedPermutation(384, work, LowDepthRounds(rounds, kept, _, _))
}

operation LowDepthRounds(rounds : Int, kept : Int, state : Qubit[], work : Qubit[]) : Unit is Adj {
    let planes = Words(128, state);
    let ones = Prefix(rounds == 1 ? kept | 384, work);
    let perRound = Words(512, work[Length(ones)...]);
    Not(ones);
    for round in 12 - rounds..11 {
        let fresh = Words(128, perRound[round - 12 + rounds]);
        let columns = Prefix(round == 11 ? MinI(kept, 128) | 128, _);
        LowDepthTheta(planes, fresh[0]);
        RhoWestAndIota(round, planes);
        ChiOntoFresh(Mapped(columns, planes), Mapped(columns, Words(128, ones)), fresh[1...]);
        RhoEast(planes);
    }
}

/// θ in six layers. Plane 1 takes the effect of the parity, and hands it on to the other two,
/// which meanwhile hold their sums with it. Plane 0 is done first, in time for ι.
operation LowDepthTheta(planes : Qubit[][], fresh : Qubit[]) : Unit is Adj {
    let parity = planes[2];
    Xor(planes[1], planes[0]);
    Xor(planes[2], fresh);
    Xor(planes[0], parity);
    Xor(planes[1], fresh);
    Xor(Shifted(1, 5, parity), planes[1]);
    Xor(Shifted(1, 14, parity), planes[1]);
    Xor(planes[1], planes[0]);
    Xor(planes[1], fresh);
    Exchange(planes[2], fresh);
}
