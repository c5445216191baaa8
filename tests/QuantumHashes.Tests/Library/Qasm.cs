namespace QuantumHashes.Tests.Library;

internal static class Qasm
{
    /// <summary>Four lines, so that what follows starts on line 5.</summary>
    public const string Preamble = """
        OPENQASM 2.0;
        include "qelib1.inc";
        gate and a, b, t { ccx a, b, t; }
        gate and_dg a, b, t { ccx a, b, t; }

        """;

    public static Circuit Parse(int qubits, string statements) =>
        Circuit.Parse($"{Preamble}qreg q[{qubits}];\n{statements}");

    public static ToffoliSimulator OnAllWires(Circuit circuit) =>
        new(circuit, Enumerable.Range(0, circuit.Qubits), Enumerable.Range(0, circuit.Qubits));
}
