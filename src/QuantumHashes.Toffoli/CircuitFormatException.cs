namespace QuantumHashes.Toffoli;

/// <summary>OpenQASM text is malformed, unsupported or past a limit.</summary>
public sealed class CircuitFormatException : FormatException
{
    internal CircuitFormatException(long line, string problem)
        : base($"Line {line}: {problem}.")
    {
        Line = line;
    }

    /// <summary>The line at fault, counted from 1.</summary>
    public long Line { get; }
}
