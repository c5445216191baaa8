// The known answers are from NIST's examples (the empty message) and Python's hashlib.

import Hashes.Entry.AsMain, Hashes.Entry.Entry, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Modes.Hash.Hash;
import Modes.Keccak.KeccakCircuit;
import Permutations.Keccak.TrimmableKeccak;
import Permutations.Permutation.Profile;

function KeccakEntry(
    name : String,
    title : String,
    capacity : Int,
    extendable : Bool,
    answers : (Int, String)[]
) : Entry {
    let suffix = extendable ? [true, size = 4] | [false, true];
    let mode = (_, permutation, _) -> new Hash {
        DigestBits = extendable ? 256 | capacity / 2,
        Extendable = extendable,
        Circuit = KeccakCircuit(permutation, 1600 - capacity, suffix, _, _)
    };
    let keccak = ("Keccak-f[1600]", TrimmableKeccak);
    let entry = SpongeEntry(name, title, keccak, (24, 24), mode, (1600 - capacity) / 8, answers);
    new Entry { ...entry, IsBitOriented = true }
}

/// # Summary
/// SHA3-224, of FIPS 202, for messages of any length in bits.
function Sha3_224(profile : Profile) : Hash {
    StandardHash(Sha3_224Entry(), profile)
}

function Sha3_224Entry() : Entry {
    KeccakEntry("sha3-224", "SHA3-224", 448, false, [
        (0, "6b4e03423667dbb73b6e15454f0eb1abd4597f9a1b078e3f5b5a6bc7"),
        (200, "8bcd90dbc5379549b5e78a1fbe24ae120d92caef17750461262b1e97"),
    ])
}

/// # Summary
/// SHA3-256, of FIPS 202, for messages of any length in bits.
function Sha3_256(profile : Profile) : Hash {
    StandardHash(Sha3_256Entry(), profile)
}

function Sha3_256Entry() : Entry {
    AsMain(KeccakEntry("sha3-256", "SHA3-256", 512, false, [
        (0, "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a"),
        (200, "5f728f63bf5ee48c77f453c0490398fa645b8d4c4e56be9a41cfec344d6ca899"),
    ]))
}

/// # Summary
/// SHA3-384, of FIPS 202, for messages of any length in bits.
function Sha3_384(profile : Profile) : Hash {
    StandardHash(Sha3_384Entry(), profile)
}

function Sha3_384Entry() : Entry {
    KeccakEntry("sha3-384", "SHA3-384", 768, false, [
        (0, "0c63a75b845e4f7d01107d852e4c2485c51a50aaaa94fc61995e71bbee983a2ac3713831264adb47fb6bd1e058d5f004"),
        (200, "b13febb1b3c54a7c6b69367f693a1d1f3145709b6ddef23ff15874133ea1fb9cfa48ee7ff4ec9aa987dea641e33ccdf7"),
    ])
}

/// # Summary
/// SHA3-512, of FIPS 202, for messages of any length in bits.
function Sha3_512(profile : Profile) : Hash {
    StandardHash(Sha3_512Entry(), profile)
}

function Sha3_512Entry() : Entry {
    KeccakEntry("sha3-512", "SHA3-512", 1024, false, [
        (0, "a69f73cca23a9ac5c8b567dc185a756e97c982164fe25859e0d1dcc1475c80a615b2123af1f5f94c11e3e9402c3ac558f500199d95b6d3e301758586281dcd26"),
        (200, "ea5d05f19348dd589793354793a15f37a73b4c0bb4e750b9a00757dfce2f8b65a64191bb9b137de00feef6474cfd47abf7880efbc51614a5715df12cfe0caee3"),
    ])
}

/// # Summary
/// SHAKE128, of FIPS 202, for messages of any length in bits. It is extendable.
function Shake128(profile : Profile) : Hash {
    StandardHash(Shake128Entry(), profile)
}

function Shake128Entry() : Entry {
    KeccakEntry("shake128", "SHAKE128", 256, true, [
        (0, "7f9c2ba4e88f827d616045507605853ed73b8093f6efbc88eb1a6eacfa66ef26"),
        (200, "0c4234ca1e31801ae606f8b8d8e0665c66f42a21d601c2681858a92c79ad5d69"),
    ])
}

/// # Summary
/// SHAKE256, of FIPS 202, for messages of any length in bits. It is extendable.
function Shake256(profile : Profile) : Hash {
    StandardHash(Shake256Entry(), profile)
}

function Shake256Entry() : Entry {
    KeccakEntry("shake256", "SHAKE256", 512, true, [
        (0, "46b9dd2b0ba88d13233b3feb743eeb243fcd52ea62b81b82b50c27646ed5762f"),
        (200, "4ee1ca03272b05d3bfb1e1c79a967f823b9fc5e4bb3987b1ba9e9cb5afb07a5e"),
    ])
}
