using QuantumHashes.Toffoli.OpenQasm;

namespace QuantumHashes.Toffoli;

/// <summary>
/// An immutable circuit of X, CNOT, Toffoli, AND and AND† gates, read from the OpenQASM 2.0 that
/// <c>quantum-hashes export</c> writes.
/// </summary>
/// <remarks>
/// A file may have 16,777,216 qubits. Its circuit and its gate definitions, each expanded, may
/// hold 100,000,000 gates together.
/// </remarks>
public sealed class Circuit
{
    internal Circuit(int qubits, Gate[] gates, int[] inputWires, int[] outputWires)
    {
        Qubits = qubits;
        Gates = gates;
        InputWires = inputWires.AsReadOnly();
        OutputWires = outputWires.AsReadOnly();
    }

    /// <summary>The number of wires, which are numbered from 0.</summary>
    public int Qubits { get; }

    /// <summary>
    /// The wires of the file's <c>message</c>, <c>key</c> or <c>input</c> comment, in bit order.
    /// Empty if it has none.
    /// </summary>
    public IReadOnlyList<int> InputWires { get; }

    /// <summary>
    /// The wires of the file's <c>digest</c>, <c>flag</c> or <c>output</c> comment, in bit order.
    /// Empty if it has none.
    /// </summary>
    public IReadOnlyList<int> OutputWires { get; }

    internal Gate[] Gates { get; }

    /// <summary>Reads a circuit from a file.</summary>
    /// <param name="path">The path of an OpenQASM file.</param>
    /// <exception cref="CircuitFormatException">The file is malformed or too large.</exception>
    /// <exception cref="IOException">The file cannot be read.</exception>
    public static Circuit Load(string path)
    {
        using StreamReader reader = File.OpenText(path);
        return Load(reader);
    }

    /// <summary>Reads a circuit from a reader, to its end, and leaves the reader open.</summary>
    /// <param name="reader">A source of OpenQASM text.</param>
    /// <exception cref="CircuitFormatException">The text is malformed or too large.</exception>
    public static Circuit Load(TextReader reader)
    {
        ArgumentNullException.ThrowIfNull(reader);
        return Parser.Read(reader);
    }

    /// <summary>Reads a circuit from a string.</summary>
    /// <param name="text">OpenQASM text.</param>
    /// <exception cref="CircuitFormatException">The text is malformed or too large.</exception>
    public static Circuit Parse(string text)
    {
        ArgumentNullException.ThrowIfNull(text);
        return Load(new StringReader(text));
    }

    /// <summary>Counts the gates and measures the depth, with every definition expanded.</summary>
    public GateCounts CountGates() => new(this);
}
