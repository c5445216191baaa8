import Std.Arrays.Flattened, Std.Arrays.MappedOverRange, Std.Arrays.Subarray;
import Gates.Bits.BlockCount;
import Gates.Chi.ChiOntoFresh;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Exchange;
import Gates.Registers.Not, Gates.Registers.Prefix, Gates.Registers.Rotate;
import Gates.Registers.Rotated, Gates.Registers.Words, Gates.Registers.Xor;
import Gates.SBox.ApplySBox, Gates.SBoxTables.KeccakChi;
import Gates.Trinomial.MultiplyByTrinomial;
import Permutations.Permutation.CheckedPermutation, Permutations.Permutation.InPlacePermutation;
import Permutations.Permutation.IsLowDepth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;

/// # Summary
/// Applies the last `rounds` (1 to 24) rounds of Keccak-f[1600] in place.
///
/// # Input
/// ## state
/// 1,600 qubits. Qubit 64(x + 5y) + z is bit z of lane (x, y).
operation ApplyKeccak(rounds : Int, state : Qubit[]) : Unit is Adj {
    CheckRange("The number of rounds", rounds, 1, 24);
    CheckSize("state", state, 1600);
    InPlaceRounds(rounds, 25, state);
}

/// # Summary
/// The last `rounds` (1 to 24) rounds of Keccak-f[1600], in the bit order of `ApplyKeccak`.
function Keccak(profile : Profile, rounds : Int) : Permutation {
    TrimmableKeccak(profile, rounds).Keeping(1600)
}

function TrimmableKeccak(profile : Profile, rounds : Int) : Trimmable {
    CheckRange("The number of rounds", rounds, 1, 24);
    let circuit = IsLowDepth(profile) ? LowDepthKeccak | InPlaceKeccak;
    let keeping = bits -> {
        CheckRange("The number of kept bits", bits, 1, 1600);
        circuit(rounds, BlockCount(bits, 64))
    };
    new Trimmable { Width = 1600, Keeping = keeping }
}

/// π moves 24 lanes around one cycle from (1, 0), and ρ turns the t-th by (t + 1)(t + 2) / 2.
operation RhoAndPi(lanes : Qubit[][]) : Unit is Adj {
    let cycle = PiCycle();
    for t in 0..23 {
        Rotate(-(t + 1) * (t + 2) / 2, lanes[cycle[t]]);
    }
    for t in 1..23 {
        Exchange(lanes[cycle[0]], lanes[cycle[t]]);
    }
}

function PiCycle() : Int[] {
    mutable (x, y) = (1, 0);
    mutable cycle = [];
    for _ in 0..23 {
        cycle += [x + 5 * y];
        (x, y) = (y, (2 * x + 3 * y) % 5);
    }
    cycle
}

operation Iota(round : Int, lane : Qubit[]) : Unit is Adj {
    for bit in ConstantBits(round) {
        X(lane[bit]);
    }
}

/// The set bits of a round's constant, from the LFSR t^8 + t^6 + t^5 + t^4 + 1.
function ConstantBits(round : Int) : Int[] {
    mutable lfsr = 1;
    mutable bits = [];
    for j in -7 * round..6 {
        if j >= 0 and lfsr % 2 == 1 {
            bits += [2^j - 1];
        }
        lfsr = lfsr < 0x80 ? 2 * lfsr | (2 * lfsr) ^^^ 0x171;
    }
    bits
}

function InPlaceKeccak(rounds : Int, keptLanes : Int) : Permutation {
    InPlacePermutation(1600, InPlaceRounds(rounds, keptLanes, _))
}

operation InPlaceRounds(rounds : Int, keptLanes : Int, state : Qubit[]) : Unit is Adj {
    let lanes = Words(64, state);
    for round in 24 - rounds..23 {
        Theta(Words(320, state));
        RhoAndPi(lanes);
        for row in Prefix(round == 23 ? BlockCount(keptLanes, 5) | 5, Words(5, lanes)) {
            ApplySBox(KeccakChi(), row);
        }
        Iota(round, lanes[0]);
    }
}

/// θ leaves sums of two planes alone, so in a basis of four such sums and the parity it
/// changes the parity only.
operation Theta(planes : Qubit[][]) : Unit is Adj {
    within {
        for (source, target) in [(1, 2), (3, 4), (2, 0), (4, 0), (0, 1), (0, 3)] {
            Xor(planes[source], planes[target]);
        }
    } apply {
        // Z5 × Z64 is cyclic. In it, 64 is (x, z) = (-1, 0) and 191 is (1, -1).
        let cyclic = MappedOverRange(t -> 64 * (t % 5) + t % 64, 0..319);
        MultiplyByTrinomial(64, 191, Subarray(cyclic, planes[0]));
    }
}

function LowDepthKeccak(rounds : Int, keptLanes : Int) : Permutation {
    let lanes = (rounds == 1 ? keptLanes | 25) + 30 * (rounds - 1) + 5 + keptLanes;
    CheckedPermutation(1600, 64 * lanes, LowDepthRounds(rounds, keptLanes, _, _))
}

operation LowDepthRounds(
    rounds : Int,
    keptLanes : Int,
    state : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    let lanes = Words(64, state);
    let ones = Prefix(64 * (rounds == 1 ? keptLanes | 25), work);
    let perRound = Words(30 * 64, work[Length(ones)...]);
    Not(ones);
    for round in 24 - rounds..23 {
        let fresh = Words(320, perRound[round - 24 + rounds]);
        LowDepthTheta(Words(320, state), fresh[0]);
        RhoAndPi(lanes);
        for y in 0..Length(fresh) - 2 {
            let row = lanes[5 * y..5 * y + 4];
            ChiOntoFresh(row, Words(64, Words(320, ones)[y]), Words(64, fresh[y + 1]));
        }
        Iota(round, lanes[0]);
    }
}

/// θ in eight layers. Planes 1 and 3 hand the effect on to planes 2 and 4, which meanwhile
/// hold their sums with them. Plane 0 joins a layer late, which hides ι.
operation LowDepthTheta(planes : Qubit[][], effect : Qubit[]) : Unit is Adj {
    within {
        Xor(planes[1], planes[2]);
        Xor(planes[3], planes[4]);
    } apply {
        let parity = planes[0];
        for y in [2, 4] {
            Xor(planes[y], parity);
        }
        Xor(Rotated(-64, parity), effect);
        Xor(Flattened(MappedOverRange(x -> Rotated(-1, Words(64, parity)[x % 5]), 1..5)), effect);
        for y in [2, 4] {
            Xor(planes[y], parity);
        }
        for y in [1, 3, 0] {
            Xor(effect, planes[y]);
        }
    }
}
