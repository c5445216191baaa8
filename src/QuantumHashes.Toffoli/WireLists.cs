namespace QuantumHashes.Toffoli;

internal static class WireLists
{
    /// <summary>Says why the wires are not distinct wires of a register, or returns null.</summary>
    public static string? FindProblem(ReadOnlySpan<int> wires, int qubits)
    {
        bool[] seen = new bool[qubits];
        foreach (int wire in wires)
        {
            if (wire < 0 || wire >= qubits)
            {
                return $"expected a wire from 0 to {qubits - 1}, got {wire}";
            }

            if (seen[wire])
            {
                return $"wire {wire} is listed twice";
            }

            seen[wire] = true;
        }

        return null;
    }
}
