namespace QuantumHashes.Tests.Catalogue;

public class CountTests
{
    [Theory]
    [EverySuite]
    public void CountsEqualThoseThatPythonReports(string name, string profile)
    {
        CountedCircuit[] circuits = Exports.Find(name, profile).CountedCircuits;

        Assert.NotEmpty(circuits);
        Assert.All(circuits, counted =>
        {
            Circuit circuit = Exports.Load(counted.Pieces);
            GateCounts counts = circuit.CountGates();
            Dictionary<string, long> actual = new()
            {
                ["qubits"] = circuit.Qubits,
                ["x"] = counts.X,
                ["cnot"] = counts.Cnot,
                ["ccx"] = counts.Ccx,
                ["and"] = counts.And,
                ["and_dg"] = counts.AndAdjoint,
                ["depth"] = counts.Depth,
                ["toffoli_depth"] = counts.ToffoliDepth,
            };

            Assert.Equal(counted.Counts, actual);
        });
    }
}
