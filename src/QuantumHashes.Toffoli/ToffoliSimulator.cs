using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using QuantumHashes.Toffoli.Simulation;

namespace QuantumHashes.Toffoli;

/// <summary>
/// Runs a <see cref="Circuit"/> on classical inputs, hundreds at a time, and checks every AND and
/// AND†. Making one costs more than a run, so keep it. Threads may share it.
/// </summary>
/// <remarks>
/// Bit j (weight 2^j) of byte i of an input or output is wire 8i + j of its list. A partial last
/// byte holds its bits at the low end, and its other bits are 0. All wires outside the input
/// start at 0.
/// </remarks>
public sealed class ToffoliSimulator
{
    private readonly Circuit circuit;
    private readonly int[] inputWires;
    private readonly int[] outputWires;
    private readonly Tape tape;

    /// <summary>Prepares a circuit to run between the wires that its file names.</summary>
    /// <param name="circuit">The circuit to run.</param>
    /// <exception cref="ArgumentException">The circuit's file names no output wires.</exception>
    public ToffoliSimulator(Circuit circuit)
        : this(WithOutput(circuit), circuit.InputWires, circuit.OutputWires)
    {
    }

    /// <summary>Prepares a circuit to run between any wires, such as its work qubits.</summary>
    /// <param name="circuit">The circuit to run.</param>
    /// <param name="inputWires">The wires that an input sets, in bit order.</param>
    /// <param name="outputWires">The wires that an output reads, in bit order.</param>
    /// <exception cref="ArgumentException">A wire is out of range, or twice in a list.</exception>
    public ToffoliSimulator(
        Circuit circuit, IEnumerable<int> inputWires, IEnumerable<int> outputWires)
    {
        ArgumentNullException.ThrowIfNull(circuit);
        this.circuit = circuit;
        this.inputWires = CheckedCopy(inputWires);
        this.outputWires = CheckedCopy(outputWires);
        tape = new Tape(circuit, this.outputWires);
    }

    /// <summary>The bytes in one input.</summary>
    public int InputBytes => SlicedState.BytesFor(inputWires.Length);

    /// <summary>The bytes in one output.</summary>
    public int OutputBytes => SlicedState.BytesFor(outputWires.Length);

    /// <summary>Runs one input, which takes as long as a batch of 512.</summary>
    /// <param name="input">An input of <see cref="InputBytes"/> bytes.</param>
    /// <returns>The output, of <see cref="OutputBytes"/> bytes.</returns>
    /// <exception cref="ArgumentException">The input does not fit the input wires.</exception>
    /// <exception cref="DirtyTargetException">An AND or AND† failed.</exception>
    public byte[] Run(ReadOnlySpan<byte> input)
    {
        CheckInputs(input, 1);
        return RunChecked(input, 1);
    }

    /// <summary>Runs a batch of inputs.</summary>
    /// <param name="inputs">The inputs end to end, each of <see cref="InputBytes"/> bytes.</param>
    /// <param name="count">The number of inputs.</param>
    /// <returns>The outputs end to end, each of <see cref="OutputBytes"/> bytes.</returns>
    /// <exception cref="ArgumentException">
    /// The inputs do not fit the input wires, or the outputs would not fit an array.
    /// </exception>
    /// <exception cref="DirtyTargetException">An AND or AND† failed.</exception>
    public byte[] RunBatch(ReadOnlySpan<byte> inputs, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(
            count, Array.MaxLength / Math.Max(OutputBytes, 1));
        CheckInputs(inputs, count);
        return RunChecked(inputs, count);
    }

    private static Circuit WithOutput(Circuit circuit)
    {
        ArgumentNullException.ThrowIfNull(circuit);
        return circuit.OutputWires.Count > 0 ? circuit : throw new ArgumentException(
            "The circuit has no 'digest', 'flag' or 'output' comment above its register; "
            + "pass its input and output wires.",
            nameof(circuit));
    }

    private int[] CheckedCopy(
        IEnumerable<int> wires, [CallerArgumentExpression(nameof(wires))] string name = "")
    {
        ArgumentNullException.ThrowIfNull(wires, name);
        int[] copy = [.. wires];
        return WireLists.FindProblem(copy, circuit.Qubits) is string problem
            ? throw new ArgumentException($"Bad list of wires: {problem}.", name)
            : copy;
    }

    private void CheckInputs(
        ReadOnlySpan<byte> inputs,
        int count,
        [CallerArgumentExpression(nameof(inputs))] string name = "")
    {
        if (inputs.Length != (long)count * InputBytes)
        {
            throw new ArgumentException(
                $"Expected {count} × {InputBytes} bytes of input, got {inputs.Length}.", name);
        }

        int lastBits = inputWires.Length % 8;
        for (int index = 0; lastBits > 0 && index < count; index++)
        {
            byte last = inputs[((index + 1) * InputBytes) - 1];
            if (last >> lastBits != 0)
            {
                throw new ArgumentException(
                    $"Input {index} must fit {inputWires.Length} wires, so its last byte must be "
                    + $"below {1 << lastBits}, got {last}.",
                    name);
            }
        }
    }

    private unsafe byte[] RunChecked(ReadOnlySpan<byte> inputs, int count)
    {
        byte[] outputs = GC.AllocateUninitializedArray<byte>(count * OutputBytes);
        using var state = new SlicedState(circuit.Qubits);
        for (int first = 0, lanes; first < count; first += lanes)
        {
            lanes = Math.Min(SlicedState.Lanes, count - first);
            state.Reset(inputWires, inputs[(first * InputBytes)..], lanes);
            Vector512<ulong> failed = tape.Apply(state.Wires);

            // Spare lanes run the input 0, which nobody asked for and which may fail.
            for (int lane = 0; failed != Vector512<ulong>.Zero && lane < lanes; lane++)
            {
                if (SlicedState.IsSet(failed, lane))
                {
                    int index = first + lane;
                    throw FindFailedGate(inputs.Slice(index * InputBytes, InputBytes), index);
                }
            }

            state.Read(outputWires, outputs.AsSpan(first * OutputBytes), lanes);
        }

        return outputs;
    }

    /// <summary>Replays one input in the file's order, which the tape does not keep.</summary>
    private DirtyTargetException FindFailedGate(ReadOnlySpan<byte> input, int inputIndex)
    {
        bool[] wires = new bool[circuit.Qubits];
        for (int bit = 0; bit < inputWires.Length; bit++)
        {
            wires[inputWires[bit]] = ((input[bit / 8] >> (bit % 8)) & 1) != 0;
        }

        foreach ((int index, Gate gate) in circuit.Gates.Index())
        {
            bool before = wires[gate.Target];
            bool after = wires[gate.Target] ^=
                gate.Kind == GateKind.X || (wires[gate.Control1] && wires[gate.Control2]);
            if ((gate.Kind, before, after) is (GateKind.And, true, _)
                or (GateKind.AndAdjoint, _, true))
            {
                return new(gate, index, inputIndex, Convert.ToHexStringLower(input));
            }
        }

        throw new UnreachableException($"Input {inputIndex} failed in a batch but not alone.");
    }
}
