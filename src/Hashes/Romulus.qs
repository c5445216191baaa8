// The known answers are from the designers' submission to NIST.

import Hashes.Entry.Entry, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Modes.Hash.Hash;
import Modes.Romulus.RomulusCircuit;
import Permutations.Permutation.Profile;
import Permutations.Skinny.TrimmableSkinnyPair;

/// # Summary
/// Romulus-H, on SKINNY-128-384+. One circuit serves both profiles.
function RomulusH(profile : Profile) : Hash {
    StandardHash(RomulusHEntry(), profile)
}

function RomulusHEntry() : Entry {
    let mode = (_, cipher, _) -> new Hash {
        DigestBits = 256,
        Extendable = false,
        Circuit = RomulusCircuit(cipher, _, _)
    };
    let skinny = ("SKINNY-128-384+", (_, rounds) -> TrimmableSkinnyPair(rounds));
    let entry = SpongeEntry("romulus-h", "Romulus-H", skinny, (40, 40), mode, 32, [
        (0, "249b3f4370030b979f230ce05029361085766858879b31044742afc4cde6b5ab"),
        (32, "dbcc730f87714847b73014d98e9dc7d68debe2c9153f355390b79d35ad039ff6"),
        (33, "9b60431870990d053c0b57fbb680178ca523cc713561cb2a0e0b7945f496437a"),
    ]);
    new Entry { ...entry, HasLowDepth = false, SqueezeBits = 0 }
}
