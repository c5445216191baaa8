using System.Runtime.CompilerServices;

namespace QuantumHashes.Toffoli.Simulation;

/// <summary>What a step does to its target. <c>XorN</c> stands for N CNOTs onto one wire.</summary>
internal enum Operation : byte
{
    Not,
    Xor1,
    Xor2,
    Xor3,
    Xor4,
    Toffoli,
    And,
    AndAdjoint,
}

/// <summary>One write to a wire, and the layer in which it happens.</summary>
internal struct Step
{
    public Operation Operation;
    public int Layer;
    public int Target;
    public Sources Sources;

    public readonly int SourceCount => Operation <= Operation.Xor4 ? (int)Operation : 2;
}

[InlineArray((int)Operation.Xor4)]
internal struct Sources
{
    private int first;
}
