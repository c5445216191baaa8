// Hirose's double-block-length compression. Each call's chaining value stays behind as garbage.

import Gates.Bits.CheckWholeBytes;
import Gates.Registers.Xor, Gates.Registers.XorConstant;
import Modes.Hash.Circuit, Modes.Hash.Stage;
import Modes.Sponge.Block, Modes.Sponge.BlockSize, Modes.Sponge.KeptBits, Modes.Sponge.NoBits;
import Modes.Sponge.Positions;
import Permutations.Permutation.Trimmable;

/// `cipher` encrypts two blocks, which are followed by their tweakey.
function RomulusCircuit(cipher : Trimmable, messageBits : Int, digestBits : Int) : Circuit {
    CheckWholeBytes("The message", messageBits);
    mutable stages = [];
    // The first L is 0 and needs no wires.
    mutable chaining = (NoBits(), messageBits..messageBits + 127);
    mutable nextWire = messageBits + 128;
    for start in 0..256..messageBits {
        let block = Block(start, 256, messageBits);
        let isLast = BlockSize(block) < 256;
        let permutation = cipher.Keeping(isLast ? KeptBits(digestBits, 256) | cipher.Width);
        let (left, right) = chaining;
        let next = nextWire..nextWire + 255;
        let padding = next.End + 1..next.End + 256 - BlockSize(block);
        let work = padding.End + 1..padding.End + permutation.Work;
        stages += [
            new Stage {
                Input = Positions(block),
                Apply = register => {
                    let padded = register[block] + register[padding];
                    if isLast {
                        XorConstant(BlockSize(block) / 8, padded[248...]);
                    }
                    XorPlaintexts(isLast, register[left], register[next]);
                    permutation.Apply(register[next] + register[right] + padded, register[work]);
                    XorPlaintexts(isLast, register[left], register[next]);
                },
                Output = isLast ? Positions(next) | []
            }
        ];
        chaining = (next.Start..next.Start + 127, next.Start + 128..next.End);
        nextWire = work.End + 1;
    }
    new Circuit { Work = nextWire - messageBits, Stages = stages }
}

/// Adds L and L ⊕ 1 to the two halves of `next`. The last call takes L ⊕ 2 for L.
operation XorPlaintexts(isLast : Bool, left : Qubit[], next : Qubit[]) : Unit is Adj {
    for half in 0..1 {
        Xor(left, next[128 * half...]);
        XorConstant((isLast ? 2 | 0) + half, next[128 * half...]);
    }
}
