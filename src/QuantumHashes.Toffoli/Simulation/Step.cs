using System.Runtime.CompilerServices;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>What a step does. Up to <c>Xor4</c>, the value counts the sources.</summary>
internal enum Operation : byte
{
    Not,
    Xor1,
    Xor2,
    Xor3,
    Xor4,
    XorAnd,
    XorAndNot,
    XorOr,
    ExpectZero,
    ExpectOne,
}

/// <summary>One operation on a wire, and the layer in which it happens.</summary>
internal struct Step
{
    public Operation Operation;
    public int Layer;
    public int Target;
    public Sources Sources;

    public readonly int SourceCount => Operation switch
    {
        <= Operation.Xor4 => (int)Operation,
        <= Operation.XorOr => 2,
        _ => 0,
    };
}

[InlineArray((int)Operation.Xor4)]
internal struct Sources
{
    private int first;
}
