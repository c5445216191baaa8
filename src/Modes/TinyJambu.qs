import Std.Arrays.Flattened, Std.Arrays.Mapped;
import Gates.Bits.CheckWholeBytes;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Words;
import Gates.Registers.XorBits, Gates.Registers.XorConstant;
import Modes.Hash.Hash;
import Modes.Sponge.Call, Modes.Sponge.NoBits, Modes.Sponge.Sponge;
import Permutations.Permutation.Trimmable;

/// One call: its frame bits, its permutation, the data that enters after it, and the bits of w2
/// that it outputs.
struct Frame {
    Bits : Int,
    Permutation : Trimmable,
    Data : Bool[],
    OutputBits : Int,
}

/// TinyJAMBU as a function from the key to the ciphertext and the tag.
function TinyJambuDuplex(
    short : Trimmable,
    long : Trimmable,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    CheckSize("the nonce in bits", nonce, 96);
    CheckWholeBytes("The associated data", Length(associatedData));
    CheckWholeBytes("The plaintext", Length(plaintext));
    let frame = (bits, permutation, data, outputBits) -> new Frame {
        Bits = bits,
        Permutation = permutation,
        Data = data,
        OutputBits = outputBits
    };
    let frames = Flattened([
        [frame(0, long, [], 0)],
        Mapped(block -> frame(1, short, block, 0), Words(32, nonce)),
        Mapped(block -> frame(3, short, block, 0), Words(32, associatedData)),
        Mapped(block -> frame(5, long, block, Length(block)), Words(32, plaintext)),
        [frame(7, long, [], 32), frame(7, short, [], 32)],
    ]);
    let size = long.Width - 128;
    let calls = TinyJambuCalls(frames, size);
    new Hash {
        DigestBits = Length(plaintext) + 64,
        Extendable = false,
        Circuit = (keyBits, digestBits) -> {
            CheckRange("The number of key bits", keyBits, size, size);
            Sponge(keyBits, 128, calls, keyBits, digestBits)
        }
    }
}

/// A frame's data enters at the start of the next call, so that a shorter circuit skips it.
function TinyJambuCalls(frames : Frame[], keyBits : Int) : Call[] {
    mutable calls = [];
    for i in 0..Length(frames) - 1 {
        let frame = frames[i];
        calls += [
            new Call {
                Input = i == 0 ? 0..keyBits - 1 | NoBits(),
                Before = (_, state) => {
                    if i > 0 {
                        let previous = frames[i - 1];
                        ToggleCiphertext(previous, state);
                        XorBits(previous.Data, state[96...]);
                        XorConstant(Length(previous.Data) / 8 % 4, state[32...]);
                    }
                    XorConstant(frame.Bits, state[36...]);
                },
                Permutation = frame.Permutation,
                After = (_, state) => ToggleCiphertext(frame, state),
                Output = 64..63 + frame.OutputBits
            }
        ];
    }
    calls
}

/// Turns w2 from key stream into ciphertext, or back.
operation ToggleCiphertext(frame : Frame, state : Qubit[]) : Unit is Adj {
    if frame.OutputBits > 0 {
        XorBits(frame.Data, state[64...]);
    }
}
