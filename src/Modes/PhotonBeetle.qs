import Gates.Bits.CheckWholeBytes;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Absorb, Modes.Sponge.Block, Modes.Sponge.BlockSize, Modes.Sponge.Permute;
import Modes.Sponge.HashSponge;
import Permutations.Permutation.CheckWidth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;

/// # Summary
/// The mode of PHOTON-Beetle-Hash[32] around any permutation of 256 bits.
function PhotonBeetleMode(permutation : Permutation) : Hash {
    CheckWidth(permutation, 256);
    PhotonBeetleSponge(Untrimmed(permutation))
}

function PhotonBeetleSponge(permutation : Trimmable) : Hash {
    new Hash {
        DigestBits = 256,
        Extendable = false,
        Circuit = PhotonBeetleCircuit(permutation, _, _)
    }
}

function PhotonBeetleCircuit(
    permutation : Trimmable,
    messageBits : Int,
    digestBits : Int
) : Circuit {
    CheckWholeBytes("The message", messageBits);
    mutable calls = [];
    mutable (start, size) = (0, 128);
    while start + size < messageBits {
        calls += [Absorb(Block(start, size, messageBits), [], permutation)];
        (start, size) = (start + size, 32);
    }
    let last = Block(start, size, messageBits);
    let isFull = BlockSize(last) == size;
    let padding = isFull or messageBits == 0 ? [] | [BlockSize(last)];
    // The domain byte is 40 after a full first block or a partial later one, and otherwise 20.
    let domain = isFull == (start == 0) ? 254 | 253;
    calls += [Absorb(last, padding + [domain], permutation)];
    HashSponge(calls, Permute([], permutation), 128, messageBits, digestBits)
}
