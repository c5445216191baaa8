import Std.Convert.BigIntAsBoolArray;
import Gates.Bits.CheckWholeBytes;
import Gates.Registers.CheckRange, Gates.Registers.CheckSize, Gates.Registers.Words;
import Gates.Registers.Xor, Gates.Registers.XorBits;
import Modes.Hash.Circuit, Modes.Hash.Hash;
import Modes.Sponge.Call, Modes.Sponge.NoBits, Modes.Sponge.Sponge;
import Permutations.Permutation.Trimmable;

/// Ascon-AEAD128 as a function from the key to the ciphertext and the tag.
function AsconAeadDuplex(
    short : Trimmable,
    long : Trimmable,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Hash {
    CheckSize("the nonce in bits", nonce, 128);
    CheckWholeBytes("The associated data", Length(associatedData));
    CheckWholeBytes("The plaintext", Length(plaintext));
    let calls = AsconAeadCalls(short, long, nonce, associatedData, plaintext);
    new Hash {
        DigestBits = Length(plaintext) + 128,
        Extendable = false,
        Circuit = (keyBits, digestBits) -> {
            CheckRange("The number of key bits", keyBits, 128, 128);
            Sponge(0, 0, calls, keyBits, digestBits)
        }
    }
}

/// What does not touch the rate waits for the next call, so that a shorter circuit skips it.
function AsconAeadCalls(
    short : Trimmable,
    long : Trimmable,
    nonce : Bool[],
    associatedData : Bool[],
    plaintext : Bool[]
) : Call[] {
    let data = Length(associatedData) == 0 ? [] | Words(128, associatedData + [true]);
    let text = Words(128, plaintext + [true]);
    let last = Length(data) + Length(text);
    mutable calls = [];
    for i in 0..last {
        let block = Length(data) <= i and i < last ? text[i - Length(data)] | [];
        let before = (key, state) => {
            if i == 0 {
                XorBits(BigIntAsBoolArray(0x00001000808c0001L, 192) + nonce, state);
                Xor(key[...127], state[64...]);
            }
            if i == 1 {
                Xor(key[...127], state[192...]);
            }
            if 1 <= i and i <= Length(data) {
                XorBits(data[i - 1], state);
            }
            if i == Length(data) + 1 {
                X(state[319]);
            }
            if i == last {
                Xor(key[...127], state[128...]);
            }
        };
        let after = (key, state) => {
            XorBits(block, state);
            if i == last {
                Xor(key[...127], state[192...]);
            }
        };
        // The last block of the text ends with its padding bit, which is no ciphertext.
        let ciphertext = 0..Length(block) - (i == last - 1 ? 2 | 1);
        calls += [
            new Call {
                Input = i == 0 ? 0..127 | NoBits(),
                Before = before,
                Permutation = i == 0 or i == last ? long | short,
                After = after,
                Output = i == last ? 192..319 | ciphertext
            }
        ];
    }
    calls
}
