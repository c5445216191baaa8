// The driver behind every sponge and duplex mode. A mode only lists its calls.

import Std.Arrays.FlatMapped, Std.Arrays.Subarray;
import Std.Math.Max, Std.Math.MaxI, Std.Math.MinI;
import Gates.Bits.BlockCount;
import Gates.Registers.Prefix, Gates.Registers.Xor;
import Modes.Hash.Circuit, Modes.Hash.Stage;
import Permutations.Permutation.Trimmable;

/// One permutation call. It is the first to read the message bits `Input`, and it squeezes the
/// state bits `Output`. `Before` and `After` take a register that starts with the message, and
/// the state.
struct Call {
    Input : Range,
    Before : (Qubit[], Qubit[]) => Unit is Adj,
    Permutation : Trimmable,
    After : (Qubit[], Qubit[]) => Unit is Adj,
    Output : Range,
}

/// The first `adopted` message qubits are not copied: they are the state, from position `at` on.
function Sponge(
    adopted : Int,
    at : Int,
    calls : Call[],
    messageBits : Int,
    digestBits : Int
) : Circuit {
    let width = calls[0].Permutation.Width;
    let owned = messageBits..messageBits + width - adopted - 1;
    let layout = [owned.Start..owned.Start + at - 1, 0..adopted - 1, owned.Start + at..owned.End];
    let wires = FlatMapped(Positions, layout);
    mutable stages = [];
    mutable missing = digestBits;
    mutable nextWire = owned.End + 1;
    for call in calls {
        if missing > 0 {
            let output = Prefix(missing, Positions(call.Output));
            missing -= Length(output);
            let kept = missing > 0 ? width | KeptBits(Max(output) + 1, width);
            let permutation = call.Permutation.Keeping(kept);
            let work = nextWire..nextWire + permutation.Work - 1;
            nextWire += permutation.Work;
            stages += [
                new Stage {
                    Input = Positions(call.Input),
                    Apply = register => {
                        let state = register[layout[0]] + register[layout[1]] + register[layout[2]];
                        call.Before(register, state);
                        permutation.Apply(state, register[work]);
                        call.After(register, state);
                    },
                    Output = Subarray(output, wires)
                }
            ];
        }
    }
    new Circuit { Work = nextWire - messageBits, Stages = stages }
}

/// Trimming goes in steps of 32 bits, so that few distinct circuits arise.
function KeptBits(needed : Int, width : Int) : Int {
    MinI(width, 32 * BlockCount(needed, 32))
}

/// The positions of `size` message bits from `start`, as far as the message goes.
function Block(start : Int, size : Int, messageBits : Int) : Range {
    start..MinI(start + size, messageBits) - 1
}

function Positions(block : Range) : Int[] {
    BlockSize(block) == 0 ? [] | Std.Arrays.SequenceI(block.Start, block.End)
}

function BlockSize(block : Range) : Int {
    MaxI(0, block.End - block.Start + 1)
}

/// A call that adds a message block to the state, flips some state bits, and permutes.
/// The block at position 0 is adopted, so it is in the state already.
function Absorb(block : Range, flips : Int[], permutation : Trimmable) : Call {
    new Call {
        Input = block,
        Before = (message, state) => {
            Flip(flips, state);
            if block.Start > 0 and BlockSize(block) > 0 {
                Xor(message[block], state);
            }
        },
        Permutation = permutation,
        After = (_, _) => (),
        Output = NoBits()
    }
}

/// A call that reads no message: it flips some state bits and permutes.
function Permute(flips : Int[], permutation : Trimmable) : Call {
    Absorb(NoBits(), flips, permutation)
}

/// A hash that adopts its first block. It squeezes `rate` bits after the last absorbing call,
/// and after as many `further` calls as the digest takes.
function HashSponge(
    absorbing : Call[],
    further : Call,
    rate : Int,
    messageBits : Int,
    digestBits : Int
) : Circuit {
    let last = Length(absorbing) - 1;
    let squeezing = call -> new Call { ...call, Output = 0..rate - 1 };
    let rest = [squeezing(further), size = (digestBits - 1) / rate];
    let calls = absorbing[...last - 1] + [squeezing(absorbing[last])] + rest;
    Sponge(BlockSize(absorbing[0].Input), 0, calls, messageBits, digestBits)
}

function NoBits() : Range {
    0..-1
}

operation Flip(positions : Int[], state : Qubit[]) : Unit is Adj {
    for position in positions {
        X(state[position]);
    }
}
