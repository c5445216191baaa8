// The known answers are from the designers' submission to NIST.

import Hashes.Entry.AsMain, Hashes.Entry.Entry, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Modes.Esch.EschSponge;
import Modes.Hash.Hash;
import Permutations.Permutation.Profile;
import Permutations.Sparkle.TrimmableSparkle;

function EschEntry(digestBits : Int, steps : (Int, Int), answers : (Int, String)[]) : Entry {
    let sparkle = ($"SPARKLE-{digestBits + 128}", TrimmableSparkle(_, digestBits + 128, _));
    let mode = (slim, big, _) -> EschSponge(slim, big);
    AsMain(SpongeEntry($"esch{digestBits}", $"Esch{digestBits}", sparkle, steps, mode, 16, answers))
}

/// # Summary
/// Esch256, on SPARKLE-384.
function Esch256(profile : Profile) : Hash {
    StandardHash(Esch256Entry(), profile)
}

function Esch256Entry() : Entry {
    EschEntry(256, (7, 11), [
        (0, "c0e815d78b875dc768c6c8b3afa51987cd69e5c087d387368628a511cfad5730"),
        (32, "78b905b2e2d4110b76ef8afd2495f58ad6ffd6b9727377f3e5dfceebf3031e24"),
        (33, "dccfeadcdd16ab5859ee571a2a669edff5581e2093ba3b979b73a9d73d848b27"),
    ])
}

/// # Summary
/// Esch384, on SPARKLE-512.
function Esch384(profile : Profile) : Hash {
    StandardHash(Esch384Entry(), profile)
}

function Esch384Entry() : Entry {
    EschEntry(384, (8, 12), [
        (0, "2981715e2263ebd0cb6e5c2c99d0776d5e691ee737fde05247895e75d02e7447fd6ab707e2ec8385a539777965e472ee"),
        (32, "55ba6e68b5ef92458c75e4888b25b31dc6212933b138c9623217af9aaff2a4691b81331de422387d12f170ef088e0ea1"),
        (33, "ec526f22147a290b6fadcdbc74ea9c2205d68c86b8616e7da10179cd177670c5bac2b60828147649852fdeece04e2a6b"),
    ])
}
