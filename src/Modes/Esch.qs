import Std.Diagnostics.Fact;
import Std.Math.MaxI;
import Gates.Bits.CheckWholeBytes;
import Gates.Registers.Prefix, Gates.Registers.Words, Gates.Registers.Xor;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Block, Modes.Sponge.BlockSize, Modes.Sponge.Call, Modes.Sponge.Flip;
import Modes.Sponge.Permute, Modes.Sponge.HashSponge;
import Permutations.Permutation.CheckWidth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;

/// # Summary
/// The mode of Esch256 around permutations of 384 bits, or of Esch384 around ones of 512 bits.
/// `big` follows the last message block, and `slim` serves every other call.
function EschMode(slim : Permutation, big : Permutation) : Hash {
    Fact(
        slim.Width == 384 or slim.Width == 512,
        $"The permutation's width must be 384 or 512, got {slim.Width}."
    );
    CheckWidth(big, slim.Width);
    EschSponge(Untrimmed(slim), Untrimmed(big))
}

function EschSponge(slim : Trimmable, big : Trimmable) : Hash {
    new Hash {
        DigestBits = slim.Width - 128,
        Extendable = false,
        Circuit = EschCircuit(slim, big, _, _)
    }
}

function EschCircuit(
    slim : Trimmable,
    big : Trimmable,
    messageBits : Int,
    digestBits : Int
) : Circuit {
    CheckWholeBytes("The message", messageBits);
    let half = slim.Width / 2;
    mutable calls = [];
    for start in 0..128..MaxI(0, messageBits - 1) {
        let block = Block(start, 128, messageBits);
        let isLast = start + 128 >= messageBits;
        let isFull = BlockSize(block) == 128;
        let padding = isFull ? [] | [BlockSize(block) + 7];
        let domain = isLast ? [isFull ? half - 7 | half - 8] | [];
        let inject = (message, state) => {
            let left = Words(64, state[...half - 1]);
            if start == 0 {
                Flip(padding, state);
                MixAdoptedBlock(left);
            } else {
                InjectBlock(message[block], left);
                Flip(InjectedPositions(padding, half), state);
            }
            Flip(domain, state);
        };
        calls += [new Call { ...Permute([], isLast ? big | slim), Input = block, Before = inject }];
    }
    HashSponge(calls, Permute([], slim), 128, messageBits, digestBits)
}

/// μ in place, where only the first two branches are non-zero: the third gathers the effect.
operation MixAdoptedBlock(branches : Qubit[][]) : Unit is Adj {
    for branch in branches[0..1] {
        XorEffect(branch, branches[2]);
    }
    for branch in branches[0..1] + branches[3...] {
        Xor(branches[2], branch);
    }
}

/// Adds μ of a block, which may be short. Its first branch is left as the sum of both.
operation InjectBlock(block : Qubit[], branches : Qubit[][]) : Unit is Adj {
    let sum = Prefix(64, block);
    Xor(block, branches[0] + branches[1]);
    Xor(block[Length(sum)...], sum);
    for branch in branches {
        XorEffect(sum, branch);
    }
}

/// Adds (ℓ(v), ℓ(u)) to `target`, for the branch (u, v) that starts with `source`.
operation XorEffect(source : Qubit[], target : Qubit[]) : Unit is Adj {
    for bit in 0..Length(source) - 1 {
        for position in EffectOf(bit) {
            CNOT(source[bit], target[position]);
        }
    }
}

/// The bits of (ℓ(v), ℓ(u)) that one bit of a branch (u, v) reaches.
function EffectOf(bit : Int) : Int[] {
    let crossed = bit ^^^ 32;
    bit % 32 < 16 ? [crossed, crossed + 16] | [crossed - 16]
}

/// The state bits that flip when the given block bits are injected.
function InjectedPositions(bits : Int[], half : Int) : Int[] {
    mutable positions = bits;
    for bit in bits {
        for branch in 0..64..half - 1 {
            for position in EffectOf(bit % 64) {
                positions += [branch + position];
            }
        }
    }
    positions
}
