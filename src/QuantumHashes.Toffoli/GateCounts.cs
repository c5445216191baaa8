namespace QuantumHashes.Toffoli;

/// <summary>The gates of a <see cref="Circuit"/> by kind, and its depth.</summary>
public sealed record GateCounts
{
    internal GateCounts(Circuit circuit)
    {
        long[] totals = new long[Enum.GetValues<GateKind>().Length];
        int[] depths = new int[circuit.Qubits];
        int[] toffoliDepths = new int[circuit.Qubits];
        foreach (Gate gate in circuit.Gates)
        {
            totals[(int)gate.Kind]++;
            ExtendChains(depths, gate, 1);
            ExtendChains(toffoliDepths, gate, gate.Kind is GateKind.Ccx or GateKind.And ? 1 : 0);
        }

        X = totals[(int)GateKind.X];
        Cnot = totals[(int)GateKind.Cnot];
        Ccx = totals[(int)GateKind.Ccx];
        And = totals[(int)GateKind.And];
        AndAdjoint = totals[(int)GateKind.AndAdjoint];
        Depth = depths.Max();
        ToffoliDepth = toffoliDepths.Max();
    }

    /// <summary>The number of <c>x</c> gates.</summary>
    public long X { get; }

    /// <summary>The number of <c>cx</c> gates.</summary>
    public long Cnot { get; }

    /// <summary>The number of <c>ccx</c> gates: Toffolis onto a wire in any state.</summary>
    public long Ccx { get; }

    /// <summary>The number of <c>and</c> gates: Toffolis onto a wire that is 0.</summary>
    public long And { get; }

    /// <summary>The number of <c>and_dg</c> gates, each of which returns a wire to 0.</summary>
    public long AndAdjoint { get; }

    /// <summary>The longest chain of gates that share a wire, each gate counting 1.</summary>
    public long Depth { get; }

    /// <summary>The most <c>ccx</c> and <c>and</c> gates on any chain.</summary>
    public long ToffoliDepth { get; }

    private static void ExtendChains(int[] lengths, Gate gate, int weight)
    {
        int longestControl = Math.Max(lengths[gate.Control1], lengths[gate.Control2]);
        int length = Math.Max(longestControl, lengths[gate.Target]) + weight;
        lengths[gate.Control1] = lengths[gate.Control2] = lengths[gate.Target] = length;
    }
}
