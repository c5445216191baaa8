// The known answers are from the designers' file in XKCP.

import Hashes.Entry.AsMain, Hashes.Entry.Entry, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Modes.Hash.Hash;
import Modes.Xoodyak.XoodyakSponge;
import Permutations.Permutation.Profile;
import Permutations.Xoodoo.TrimmableXoodoo;

/// # Summary
/// Xoodyak's hash. It is extendable.
function Xoodyak(profile : Profile) : Hash {
    StandardHash(XoodyakEntry(), profile)
}

function XoodyakEntry() : Entry {
    let mode = (_, permutation, _) -> XoodyakSponge(permutation);
    AsMain(SpongeEntry("xoodyak", "Xoodyak", ("Xoodoo", TrimmableXoodoo), (12, 12), mode, 16, [
        (0, "ea152f2b47bce24efb66c479d4adf17bd324d806e85ff75ee369ee50dc8f8bd1"),
        (32, "cebe4aff9eac2218017dda5f8207ba830e989187256539bd7d31ae5e94ff0c6e"),
        (33, "249cfccd50d66e722e80e79002ce3b302b4ca067483ab9cdeb474dbf555b7633"),
    ]))
}
