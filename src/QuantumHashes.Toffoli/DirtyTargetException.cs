namespace QuantumHashes.Toffoli;

/// <summary>
/// An AND found its target at 1, or an AND† left its target at 1. On a quantum computer either
/// would corrupt the state.
/// </summary>
public sealed class DirtyTargetException : Exception
{
    internal DirtyTargetException(Gate gate, int gateIndex, int inputIndex, string inputHex)
        : base($"Gate {gateIndex}, {Describe(gate)} on input {inputIndex} (hex '{inputHex}').")
    {
        GateIndex = gateIndex;
        InputIndex = inputIndex;
    }

    /// <summary>
    /// The first gate that failed on that input, counted from 0 with every definition expanded.
    /// </summary>
    public long GateIndex { get; }

    /// <summary>The first input of the batch that failed, counted from 0.</summary>
    public int InputIndex { get; }

    private static string Describe(Gate gate)
    {
        string wires = $"q[{gate.Control1}], q[{gate.Control2}], q[{gate.Target}]";
        return gate.Kind == GateKind.And
            ? $"'and {wires}', needs its target at 0 but found it at 1"
            : $"'and_dg {wires}', must return its target to 0 but left it at 1";
    }
}
