// The known answers are from the designers' submission to NIST.

import Hashes.Entry.AsMain, Hashes.Entry.Entry, Hashes.Entry.SpongeEntry, Hashes.Entry.StandardHash;
import Modes.Hash.Hash;
import Modes.PhotonBeetle.PhotonBeetleSponge;
import Permutations.Permutation.Profile;
import Permutations.Photon.TrimmablePhoton;

/// # Summary
/// PHOTON-Beetle-Hash[32].
function PhotonBeetle(profile : Profile) : Hash {
    StandardHash(PhotonBeetleEntry(), profile)
}

function PhotonBeetleEntry() : Entry {
    let mode = (_, permutation, _) -> PhotonBeetleSponge(permutation);
    let photon = ("PHOTON-256", TrimmablePhoton);
    let entry = SpongeEntry("photon-beetle", "PHOTON-Beetle", photon, (12, 12), mode, 16, [
        (0, "44a99882fea033566856a27e7f0c94dc84fac7e411b08b890a4a574e3db75d4a"),
        (32, "73609f6a67b96085829dfe8a3fe3ebc767f48a493640dd97461957ad995239e5"),
        (33, "68a6c4b6a99849c6b0586d5f6fa1aaf9a39a0985936cb7ab74f130258f62ca4f"),
    ]);
    new Entry { ...AsMain(entry), BlockBytes = 4 }
}
