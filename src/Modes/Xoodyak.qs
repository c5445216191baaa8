import Std.Math.MaxI;
import Gates.Bits.CheckWholeBytes;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Absorb, Modes.Sponge.Block, Modes.Sponge.BlockSize, Modes.Sponge.Permute;
import Modes.Sponge.HashSponge;
import Permutations.Permutation.CheckWidth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;

/// # Summary
/// Xoodyak's hash mode around any permutation of 384 bits. It is extendable.
function XoodyakMode(permutation : Permutation) : Hash {
    CheckWidth(permutation, 384);
    XoodyakSponge(Untrimmed(permutation))
}

function XoodyakSponge(permutation : Trimmable) : Hash {
    new Hash { DigestBits = 256, Extendable = true, Circuit = XoodyakCircuit(permutation, _, _) }
}

function XoodyakCircuit(permutation : Trimmable, messageBits : Int, digestBits : Int) : Circuit {
    CheckWholeBytes("The message", messageBits);
    mutable calls = [];
    for start in 0..128..MaxI(0, messageBits - 1) {
        let block = Block(start, 128, messageBits);
        let domain = start == 0 ? [376] | [];
        calls += [Absorb(block, [BlockSize(block)] + domain, permutation)];
    }
    HashSponge(calls, Permute([0], permutation), 128, messageBits, digestBits)
}
