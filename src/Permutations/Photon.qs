import Std.Arrays.Subarray;
import Gates.LinearMap.ApplyLinearMap;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Rotate;
import Gates.Registers.XorConstant;
import Permutations.Permutation.InPlacePermutation, Permutations.Permutation.IsLowDepth;
import Permutations.Permutation.Permutation, Permutations.Permutation.Profile;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;
import Permutations.PhotonInPlaceTables.InnerMixing, Permutations.PhotonInPlaceTables.LastMixing;
import Permutations.PhotonSbox.InSboxBasis, Permutations.PhotonSbox.SubstituteInPlace;
import Permutations.PhotonSbox.ToSboxBasis;

/// # Summary
/// Applies the first `rounds` rounds (1 to 12) of PHOTON-256 in place.
/// Qubit 8i + j of `state` is bit j of byte i.
operation ApplyPhoton(rounds : Int, state : Qubit[]) : Unit is Adj {
    CheckRange("The number of rounds", rounds, 1, 12);
    CheckSize("state", state, 256);
    for i in 0..4..255 {
        ToSboxBasis(state[i..i + 3]);
    }
    for round in 0..rounds - 1 {
        for row in 0..7 {
            let constant = [1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10][round] ^^^ [0, 1, 3, 7, 15, 14, 12, 8][row];
            XorConstant(InSboxBasis(constant), state[32 * row..32 * row + 3]);
        }
        for i in 0..4..255 {
            SubstituteInPlace(state[i..i + 3]);
        }
        for row in 1..7 {
            Rotate(4 * row, state[32 * row..32 * row + 31]);
        }
        let mixing = round == rounds - 1 ? LastMixing() | InnerMixing();
        for column in 0..7 {
            ApplyLinearMap(mixing, Column(column, state));
        }
    }
}

function Column(column : Int, state : Qubit[]) : Qubit[] {
    mutable cells = [];
    for start in 4 * column..32..255 {
        cells += state[start..start + 3];
    }
    cells
}

/// # Summary
/// The first `rounds` rounds (1 to 12) of PHOTON-256. State qubit 8i + j is bit j of byte i.
function Photon(profile : Profile, rounds : Int) : Permutation {
    TrimmablePhoton(profile, rounds).Keeping(256)
}

function TrimmablePhoton(profile : Profile, rounds : Int) : Trimmable {
    CheckRange("The number of rounds", rounds, 1, 12);
    Untrimmed(InPlacePermutation(256, ApplyPhoton(rounds, _)))
}
