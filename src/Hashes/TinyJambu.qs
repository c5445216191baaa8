// The known answers are from the designers' submission to NIST.

import Hashes.Entry.CipherEntry, Hashes.Entry.Entry;
import Hashes.Entry.KeyedHash;
import Modes.Hash.Hash;
import Modes.TinyJambu.TinyJambuDuplex;
import Permutations.Permutation.Profile;
import Permutations.TinyJambu.LongSteps, Permutations.TinyJambu.TrimmableTinyJambu;

/// `empty` is the answer without data, and `short` that for 5 associated and 6 plaintext bytes.
function TinyJambuEntry(keyBits : Int, empty : String, short : String) : Entry {
    let permutation = ($"TinyJAMBU-{keyBits} P", (_, steps) -> TrimmableTinyJambu(keyBits, steps));
    let (name, title) = ($"tinyjambu-{keyBits}", $"TinyJAMBU-{keyBits}");
    new Entry {
        ...CipherEntry(
            name,
            title,
            permutation,
            (640, LongSteps(keyBits)),
            TinyJambuDuplex,
            4,
            (keyBits, 12, 8)
        ),
        HasLowDepth = false,
        Answers = [(0, "", empty), (6, "0001020304", short)]
    }
}

/// # Summary
/// TinyJAMBU-128 (v2), as a function from its key to the ciphertext and the tag.
/// The nonce has 12 bytes. One circuit serves both profiles.
function TinyJambu128(
    profile : Profile,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    KeyedHash(TinyJambu128Entry(), profile, nonce, associatedData, plaintext)
}

function TinyJambu128Entry() : Entry {
    TinyJambuEntry(128, "ed7b37cc6e9bdc7b", "10171c22f89ad4a7f9cd60cf539d")
}

/// # Summary
/// TinyJAMBU-192 (v2), as a function from its key to the ciphertext and the tag.
/// The nonce has 12 bytes. One circuit serves both profiles.
function TinyJambu192(
    profile : Profile,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    KeyedHash(TinyJambu192Entry(), profile, nonce, associatedData, plaintext)
}

function TinyJambu192Entry() : Entry {
    TinyJambuEntry(192, "44ca46642230f1c5", "1428d7abfe6dd0e4db3a632dfbb9")
}

/// # Summary
/// TinyJAMBU-256 (v2), as a function from its key to the ciphertext and the tag.
/// The nonce has 12 bytes. One circuit serves both profiles.
function TinyJambu256(
    profile : Profile,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    KeyedHash(TinyJambu256Entry(), profile, nonce, associatedData, plaintext)
}

function TinyJambu256Entry() : Entry {
    TinyJambuEntry(256, "19164f596e4fe8dd", "7eedd3b0a4cb1fc77120da657773")
}
