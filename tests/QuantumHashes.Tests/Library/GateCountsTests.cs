namespace QuantumHashes.Tests.Library;

public class GateCountsTests
{
    [Fact]
    public void EachKindIsCountedApart()
    {
        string[] gates = ["x q[0];", "cx q[0], q[1];", "ccx @", "and @", "and_dg @"];
        string statements = string.Concat(gates.SelectMany((gate, index) =>
            Enumerable.Repeat(gate.Replace("@", "q[0], q[1], q[2];"), index + 1)));

        GateCounts counts = Qasm.Parse(3, statements).CountGates();

        Assert.Equal(
            [1, 2, 3, 4, 5], [counts.X, counts.Cnot, counts.Ccx, counts.And, counts.AndAdjoint]);
    }

    [Theory]
    [InlineData("", 0, 0)]
    [InlineData("x q[0]; x q[1]; cx q[2], q[3];", 1, 0)]
    [InlineData("cx q[0], q[1]; cx q[0], q[2];", 2, 0)]
    [InlineData("ccx q[0], q[1], q[2]; and q[3], q[4], q[5];", 1, 1)]
    [InlineData("ccx q[0], q[1], q[2]; cx q[1], q[4]; and q[3], q[4], q[5];", 3, 2)]
    [InlineData("and q[0], q[1], q[2]; and_dg q[0], q[1], q[2];", 2, 1)]
    [InlineData("ccx q[0], q[1], q[2]; and_dg q[2], q[3], q[6]; ccx q[3], q[4], q[5];", 3, 2)]
    public void DepthFollowsSharedWires(string statements, int depth, int toffoliDepth)
    {
        GateCounts counts = Qasm.Parse(7, statements).CountGates();

        Assert.Equal((depth, toffoliDepth), (counts.Depth, counts.ToffoliDepth));
    }
}
