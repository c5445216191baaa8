import Std.Arrays.Filtered, Std.Arrays.Mapped, Std.Arrays.Where;
import Std.Diagnostics.Fact;
import Gates.Bits.BlockCount;
import Gates.Registers.CheckRange;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Absorb, Modes.Sponge.Block, Modes.Sponge.Permute;
import Modes.Sponge.HashSponge;
import Permutations.Permutation.Permutation, Permutations.Permutation.Trimmable;
import Permutations.Permutation.Untrimmed;

/// # Summary
/// The sponge of FIPS 202 around a permutation of any width. It is extendable, and takes
/// messages of any length in bits.
///
/// # Input
/// ## rate
/// The bits absorbed or squeezed by each call.
/// ## suffix
/// The bits that follow the message, before the padding 10*1: `[false, true]` in SHA-3.
/// ## digestBits
/// The usual length of the digest.
function SpongeMode(
    permutation : Permutation,
    rate : Int,
    suffix : Bool[],
    digestBits : Int
) : Hash {
    CheckRange("The rate", rate, 1, permutation.Width);
    Fact(digestBits >= 1, $"The digest must have at least 1 bit, got {digestBits}.");
    let circuit = KeccakCircuit(Untrimmed(permutation), rate, suffix, _, _);
    new Hash { DigestBits = digestBits, Extendable = true, Circuit = circuit }
}

function KeccakCircuit(
    permutation : Trimmable,
    rate : Int,
    suffix : Bool[],
    messageBits : Int,
    digestBits : Int
) : Circuit {
    let padded = rate * BlockCount(messageBits + Length(suffix) + 2, rate);
    let ones = Mapped(i -> messageBits + i, Where(bit -> bit, suffix + [true])) + [padded - 1];
    mutable calls = [];
    for start in 0..rate..padded - 1 {
        let flips = Filtered(i -> 0 <= i and i < rate, Mapped(i -> i - start, ones));
        calls += [Absorb(Block(start, rate, messageBits), flips, permutation)];
    }
    HashSponge(calls, Permute([], permutation), rate, messageBits, digestBits)
}
