namespace QuantumHashes.Toffoli;

internal enum GateKind
{
    X,
    Cnot,
    Ccx,
    And,
    AndAdjoint,
}

/// <summary>
/// One gate. A missing control repeats a wire that the gate has, so that code which only asks
/// which wires a gate touches needs no case for each kind.
/// </summary>
internal readonly record struct Gate(GateKind Kind, int Control1, int Control2, int Target)
{
    /// <summary>Makes a gate from its controls followed by its target.</summary>
    public static Gate On(GateKind kind, ReadOnlySpan<int> wires) =>
        new(kind, wires[0], wires[wires.Length == 3 ? 1 : 0], wires[^1]);

    public Gate MovedTo(int[] wires) => new(Kind, wires[Control1], wires[Control2], wires[Target]);
}
