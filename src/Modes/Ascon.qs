import Std.Arrays.Where;
import Std.Math.MaxI;
import Gates.Bits.ByteSwapped, Gates.Bits.CheckWholeBytes;
import Modes.AsconConstants.InitialState;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Absorb, Modes.Sponge.Block, Modes.Sponge.Permute;
import Modes.Sponge.HashSponge;
import Permutations.Permutation.CheckWidth, Permutations.Permutation.Permutation;
import Permutations.Permutation.Trimmable, Permutations.Permutation.Untrimmed;

/// # Summary
/// The mode and the initial state of Ascon-Hash256, around any permutation of 320 bits.
function AsconMode(permutation : Permutation) : Hash {
    CheckWidth(permutation, 320);
    let whole = Untrimmed(permutation);
    AsconSponge(InitialState(0x0000080100cc0002L), false, whole, whole)
}

/// The hashes of SP 800-232: little-endian, and padded with the byte 01.
function AsconSponge(
    initial : Bool[],
    extendable : Bool,
    short : Trimmable,
    long : Trimmable
) : Hash {
    new Hash {
        DigestBits = 256,
        Extendable = extendable,
        Circuit = AsconCircuit(initial, 0, short, long, _, _)
    }
}

/// The hashes of version 1.2: big-endian, and padded with the byte 80.
function BigEndianAsconSponge(
    initial : Bool[],
    extendable : Bool,
    short : Trimmable,
    long : Trimmable
) : Hash {
    let circuit = AsconCircuit(
        WithRateSwapped(initial),
        7,
        BigEndian(short),
        BigEndian(long),
        _,
        _
    );
    new Hash { DigestBits = 256, Extendable = extendable, Circuit = circuit }
}

function AsconCircuit(
    initial : Bool[],
    padBit : Int,
    short : Trimmable,
    long : Trimmable,
    messageBits : Int,
    digestBits : Int
) : Circuit {
    CheckWholeBytes("The message", messageBits);
    let last = messageBits / 64;
    mutable calls = [];
    for k in 0..last {
        let start = k == 0 ? Where(bit -> bit, initial) | [];
        let padding = k == last ? [messageBits % 64 + padBit] | [];
        calls += [
            Absorb(Block(64 * k, 64, messageBits), start + padding, k == last ? long | short)
        ];
    }
    HashSponge(calls, Permute([], short), 64, messageBits, digestBits)
}

/// The permutation on a state whose first word is held with its bytes in reverse.
function BigEndian(trimmable : Trimmable) : Trimmable {
    new Trimmable {
        ...trimmable,
        Keeping = bits -> {
            let permutation = trimmable.Keeping(MaxI(bits, 64));
            new Permutation {
                ...permutation,
                Apply = (state, work) => permutation.Apply(WithRateSwapped(state), work)
            }
        }
    }
}

function WithRateSwapped<'T>(state : 'T[]) : 'T[] {
    ByteSwapped(state[...63]) + state[64...]
}
