// The catalogue as plain values.

import Std.Arrays.Mapped;
import Hashes.Catalogue.Catalogue;
import Hashes.Entry.Entry, Hashes.Entry.HashOf, Hashes.Entry.NoSettings, Hashes.Entry.Settings;
import Permutations.Permutation.InPlace;

function Listing() : (String[], Int[], Bool[], (Int, String, String)[])[] {
    Mapped(Row, Catalogue())
}

function Row(entry : Entry) : (String[], Int[], Bool[], (Int, String, String)[]) {
    let (keyBits, nonceBytes, tagBytes) = entry.CipherSizes;
    let hash = HashOf(
        entry,
        InPlace(),
        new Settings { ...NoSettings(), Nonce = [false, size = 8 * nonceBytes] }
    );
    let width = entry.Permutation(InPlace(), 1).Width;
    (
        [entry.Name, entry.Title, entry.PermutationName],
        [
            hash.DigestBits,
            width,
            entry.ShortRounds,
            entry.LongRounds,
            entry.FirstBlockBytes,
            entry.BlockBytes,
            entry.SqueezeBits,
            keyBits,
            nonceBytes,
            tagBytes
        ],
        [
            hash.Extendable,
            entry.IsBitOriented,
            entry.IsCustomizable,
            entry.IsMain,
            entry.HasLowDepth
        ],
        entry.Answers
    )
}
