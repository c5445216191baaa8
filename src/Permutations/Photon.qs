// PHOTON-256. The cell in row r and column c is on the four qubits from 32r + 4c.
// Between rounds, every cell is held in the S-box basis of PhotonSbox.qs.

import Std.Arrays.FlatMapped, Std.Arrays.Mapped, Std.Arrays.SequenceI;
import Gates.CnotCircuits.ApplyCnots, Gates.CnotCircuits.CnotsBehind, Gates.CnotCircuits.Product;
import Gates.LinearMap.ApplyLinearMap, Gates.LinearMap.LinearMap;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Exchange;
import Gates.Registers.Rotate, Gates.Registers.Words, Gates.Registers.XorConstant;
import Permutations.Permutation.CheckedPermutation, Permutations.Permutation.InPlacePermutation;
import Permutations.Permutation.IsLowDepth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Profile, Permutations.Permutation.Trimmable;
import Permutations.PhotonInPlaceTables.InnerMixing, Permutations.PhotonInPlaceTables.LastMixing;
import Permutations.PhotonLowDepthTables.InnerProduct;
import Permutations.PhotonLowDepthTables.LastProduct;
import Permutations.PhotonLowDepthTables.MixedSboxConstant;
import Permutations.PhotonSbox.InSboxBasis, Permutations.PhotonSbox.SboxWork;
import Permutations.PhotonSbox.SubstitutedWires, Permutations.PhotonSbox.SubstituteInPlace;
import Permutations.PhotonSbox.SubstituteOntoFresh, Permutations.PhotonSbox.ToSboxBasis;

/// # Summary
/// Applies the first `rounds` rounds of PHOTON-256 in place, with no ancilla.
///
/// # Input
/// ## rounds
/// From 1 to 12.
/// ## state
/// 256 qubits. Qubit 8i + j is bit j of byte i of the specification's byte string.
operation ApplyPhoton(rounds : Int, state : Qubit[]) : Unit is Adj {
    CheckRounds(rounds);
    CheckSize("state", state, 256);
    PermuteInPlace(rounds, 256, state);
}

/// # Summary
/// The first `rounds` rounds of PHOTON-256, from 1 to 12.
/// Qubit 8i + j of the state is bit j of byte i of the specification's byte string.
function Photon(profile : Profile, rounds : Int) : Permutation {
    TrimmablePhoton(profile, rounds).Keeping(256)
}

function TrimmablePhoton(profile : Profile, rounds : Int) : Trimmable {
    CheckRounds(rounds);
    let lowDepth = IsLowDepth(profile);
    new Trimmable { Width = 256, Keeping = PhotonKeeping(lowDepth, rounds, _) }
}

function PhotonKeeping(lowDepth : Bool, rounds : Int, kept : Int) : Permutation {
    CheckRange("The number of kept bits", kept, 1, 256);
    if lowDepth {
        let work = (rounds - 1) * RoundWork(InnerProduct()) + RoundWork(LastProduct());
        CheckedPermutation(256, work, PermuteAtLowDepth(rounds, kept, _, _))
    } else {
        InPlacePermutation(256, PermuteInPlace(rounds, kept, _))
    }
}

function CheckRounds(rounds : Int) : Unit {
    CheckRange("The number of rounds", rounds, 1, 12);
}

operation PermuteInPlace(rounds : Int, kept : Int, state : Qubit[]) : Unit is Adj {
    ChangeToSboxBasis(state);
    for round in 0..rounds - 1 {
        AddConstants(round, state);
        for start in 0..4..255 {
            SubstituteInPlace(state[start..start + 3]);
        }
        for row in 1..7 {
            Rotate(4 * row, state[32 * row..32 * row + 31]);
        }
        let mixing = round < rounds - 1 ? InnerMixing() | TrimmedMixing(kept);
        for column in 0..7 {
            ApplyLinearMap(mixing, Column(column, state));
        }
    }
}

/// Each round's share of `work` starts with the state that the round writes.
operation PermuteAtLowDepth(
    rounds : Int,
    kept : Int,
    state : Qubit[],
    work : Qubit[]
) : Unit is Adj {
    let share = RoundWork(InnerProduct());
    ChangeToSboxBasis(state);
    AddConstants(0, state);
    for round in 0..rounds - 1 {
        let start = round * share;
        let current = round == 0 ? state | work[start - share..start - share + 255];
        let next = work[start..start + 255];
        if round < rounds - 1 {
            // The next round's constants go first, while its wires are idle.
            AddConstants(round + 1, next);
            AddToRows(Mapped(InSboxBasis, MixedSboxConstant()), next);
            XorRound(InnerProduct(), current, next, work[start + 256..start + share - 1]);
        } else {
            AddToRows(MixedSboxConstant()[...KeptRows(kept) - 1], next);
            XorRound(TrimmedProduct(kept), current, next, work[start + 256...]);
            Exchange(state, next);
        }
    }
}

function RoundWork(mixing : Product) : Int {
    256 + 64 * SboxWork() + 8 * mixing.Scratch
}

/// Adds `current`, substituted, rotated and mixed, to `next`, but for `MixedSboxConstant`.
operation XorRound(
    mixing : Product,
    current : Qubit[],
    next : Qubit[],
    fresh : Qubit[]
) : Unit is Adj {
    let rows = SequenceI(0, 7);
    let shares = Words(Length(fresh) / 8, fresh);
    for column in 0..7 {
        let cells = Mapped(row -> Cell(row, (column + row) % 8, current), rows);
        let sboxWork = Words(SboxWork(), shares[column][...8 * SboxWork() - 1]);
        for row in rows {
            SubstituteOntoFresh(cells[row], sboxWork[row]);
        }
        let substituted = FlatMapped(row -> SubstitutedWires(cells[row], sboxWork[row]), rows);
        let scratch = shares[column][8 * SboxWork()...];
        ApplyCnots(mixing.Cnots, substituted + Column(column, next) + scratch);
    }
}

operation ChangeToSboxBasis(state : Qubit[]) : Unit is Adj {
    for start in 0..4..255 {
        ToSboxBasis(state[start..start + 3]);
    }
}

operation AddConstants(round : Int, state : Qubit[]) : Unit is Adj {
    let roundConstants = [0x1, 0x3, 0x7, 0xe, 0xd, 0xb, 0x6, 0xc, 0x9, 0x2, 0x5, 0xa];
    let rowConstants = [0x0, 0x1, 0x3, 0x7, 0xf, 0xe, 0xc, 0x8];
    for row in 0..7 {
        let constant = roundConstants[round] ^^^ rowConstants[row];
        XorConstant(InSboxBasis(constant), Cell(row, 0, state));
    }
}

/// Adds `cells[r]` to every cell of row r.
operation AddToRows(cells : Int[], state : Qubit[]) : Unit is Adj {
    for row in 0..Length(cells) - 1 {
        XorConstant(0x11111111 * cells[row], state[32 * row..32 * row + 31]);
    }
}

function Cell(row : Int, column : Int, state : Qubit[]) : Qubit[] {
    let start = 32 * row + 4 * column;
    state[start..start + 3]
}

function Column(column : Int, state : Qubit[]) : Qubit[] {
    mutable cells = [];
    for start in 4 * column..32..255 {
        cells += state[start..start + 3];
    }
    cells
}

function KeptRows(kept : Int) : Int {
    (kept + 31) / 32
}

function TrimmedMixing(kept : Int) : LinearMap {
    let whole = LastMixing();
    let wires = whole.Outputs[...4 * KeptRows(kept) - 1];
    new LinearMap { ...whole, Cnots = CnotsBehind(wires, 32, whole.Cnots) }
}

function TrimmedProduct(kept : Int) : Product {
    let whole = LastProduct();
    let wires = SequenceI(32, 31 + 4 * KeptRows(kept));
    new Product { ...whole, Cnots = CnotsBehind(wires, 64 + whole.Scratch, whole.Cnots) }
}
