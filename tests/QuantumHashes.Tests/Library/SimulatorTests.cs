using System.Collections;

namespace QuantumHashes.Tests.Library;

public class SimulatorTests
{
    [Theory]
    [InlineData(3, 8)]
    [InlineData(8, 1)]
    [InlineData(13, 511)]
    [InlineData(64, 512)]
    [InlineData(65, 513)]
    [InlineData(203, 1100)]
    public void RandomCircuitsAgreeWithOneGateAtATime(int qubits, int count)
    {
        var random = new Random(qubits);
        for (int trial = 0; trial < 20; trial++)
        {
            int[][] gates = RandomGates(random, qubits);
            Circuit circuit = Qasm.Parse(qubits, string.Concat(gates.Select(Statement)));
            BitArray[] inputs = [.. Enumerable.Range(0, count).Select(_ =>
                new BitArray(random.GetItems([false, true], qubits)))];

            byte[] outputs = Qasm.OnAllWires(circuit).RunBatch([.. inputs.SelectMany(Pack)], count);

            Assert.Equal([.. inputs.SelectMany(input => Pack(Apply(gates, input)))], outputs);
        }
    }

    [Fact]
    public void WireListsSetTheBitOrder()
    {
        var simulator = new ToffoliSimulator(
            Qasm.Parse(12, "x q[11];"), [9, 1, 2], [11, 0, 2, 3, 4, 5, 6, 7, 1, 9]);

        Assert.Equal((1, 2), (simulator.InputBytes, simulator.OutputBytes));
        Assert.Equal([0b001, 0b10, 0b101, 0b01], simulator.RunBatch([0b001, 0b110], 2));
    }

    [Fact]
    public void InputsAndBatchesMayBeEmpty()
    {
        var simulator = new ToffoliSimulator(Qasm.Parse(2, "x q[1];"), [], [0, 1]);

        Assert.Equal([2], simulator.Run([]));
        Assert.Equal([2, 2, 2], simulator.RunBatch([], 3));
        Assert.Empty(simulator.RunBatch([], 0));
    }

    [Fact]
    public void AnAndPairLendsItsTarget()
    {
        Circuit circuit = Qasm.Parse(
            4, "and q[0], q[1], q[2]; cx q[2], q[3]; and_dg q[0], q[1], q[2];");

        Assert.Equal([0, 1, 2, 0b1011], Qasm.OnAllWires(circuit).RunBatch([0, 1, 2, 3], 4));
    }

    [Theory]
    [InlineData("and", 0b100, 0)]
    [InlineData("and", 0b111, 63)]
    [InlineData("and_dg", 0b011, 511)]
    [InlineData("and_dg", 0b101, 700)]
    public void ADirtyTargetNamesTheGateAndTheInput(string gate, byte badInput, int position)
    {
        Circuit circuit = Qasm.Parse(4, $"x q[3]; x q[3]; {gate} q[0], q[1], q[2];");
        byte[] inputs = new byte[1000];
        inputs[position] = inputs[position + 1] = badInput;

        var error = Assert.Throws<DirtyTargetException>(
            () => Qasm.OnAllWires(circuit).RunBatch(inputs, inputs.Length));

        Assert.Equal((2, position), (error.GateIndex, error.InputIndex));
        Assert.Contains($"Gate 2, '{gate} q[0], q[1], q[2]'", error.Message);
        Assert.Contains($"input {position} (hex '{badInput:x2}')", error.Message);
    }

    [Fact]
    public void TheChecksSeeEveryEarlierX()
    {
        // Each bit of `flips` inverts one wire with an X, and the input undoes that.
        for (int flips = 0; flips < 8; flips++)
        {
            string prefix = string.Concat(
                from wire in Enumerable.Range(0, 3)
                where ((flips >> wire) & 1) == 1
                select $"x q[{wire}];");
            ToffoliSimulator and = Qasm.OnAllWires(Qasm.Parse(3, prefix + "and q[0],q[1],q[2];"));
            ToffoliSimulator undo =
                Qasm.OnAllWires(Qasm.Parse(3, prefix + "and_dg q[0],q[1],q[2];"));
            foreach ((byte clean, byte computed) in new (byte, byte)[] { (0, 0), (1, 1), (3, 7) })
            {
                byte before = (byte)(clean ^ flips);
                byte after = (byte)(computed ^ flips);

                Assert.Equal([computed], and.Run([before]));
                Assert.Equal([clean], undo.Run([after]));
                Assert.Throws<DirtyTargetException>(() => and.Run([(byte)(before ^ 4)]));
                Assert.Throws<DirtyTargetException>(() => undo.Run([(byte)(after ^ 4)]));
            }
        }
    }

    [Fact]
    public void TheGateNamedIsTheFirstInTheFile()
    {
        // The second AND depends on no gate, so the simulator reaches it first.
        Circuit circuit = Qasm.Parse(6, "x q[2]; and q[0], q[1], q[2]; and q[3], q[4], q[5];");

        var error = Assert.Throws<DirtyTargetException>(
            () => Qasm.OnAllWires(circuit).Run([1 << 5]));

        Assert.Equal(1, error.GateIndex);
    }

    [Fact]
    public void OnlyTheInputsGivenCanFail()
    {
        ToffoliSimulator simulator =
            Qasm.OnAllWires(Qasm.Parse(3, "x q[2]; and q[0], q[1], q[2];"));

        Assert.Equal([0b111], simulator.Run([0b111]));
        Assert.Throws<DirtyTargetException>(() => simulator.Run([0]));
    }

    [Fact]
    public void ThreadsShareASimulator()
    {
        ToffoliSimulator simulator = Qasm.OnAllWires(Qasm.Parse(8, "x q[0];"));

        Parallel.For(0, 256, value => Assert.Equal(
            -1,
            simulator.RunBatch([.. Enumerable.Repeat((byte)value, 5000)], 5000)
                .IndexOfAnyExcept((byte)(value ^ 1))));
    }

    [Fact]
    public void BadArgumentsAreNamed()
    {
        Circuit circuit = Qasm.Parse(12, "");
        ToffoliSimulator simulator = Qasm.OnAllWires(circuit);

        AssertRefused("input", "1 × 2 bytes of input, got 3", () => simulator.Run([0, 0, 0]));
        AssertRefused("inputs", "2 × 2 bytes of input, got 2", () => simulator.RunBatch([0, 0], 2));
        AssertRefused("inputs", "Input 1 must fit 12", () => simulator.RunBatch([0, 9, 0, 16], 2));
        AssertRefused("count", "-1", () => simulator.RunBatch([], -1));
        AssertRefused("count", "2147483647", () => simulator.RunBatch([], int.MaxValue));
        AssertRefused("circuit", "no 'digest'", () => new ToffoliSimulator(circuit));
        AssertRefused("inputWires", "0 to 11, got 12", () => Between([12], []));
        AssertRefused("inputWires", "0 to 11, got -1", () => Between([-1], []));
        AssertRefused("outputWires", "3 is listed twice", () => Between([], [3, 3]));

        ToffoliSimulator Between(int[] input, int[] output) => new(circuit, input, output);
    }

    private static void AssertRefused(string parameter, string cause, Func<object> call)
    {
        var error = Assert.ThrowsAny<ArgumentException>(call);

        Assert.Equal(parameter, error.ParamName);
        Assert.Contains(cause, error.Message);
    }

    /// <summary>Mostly CNOTs, often onto one wire in a row, for the simulator to join.</summary>
    private static int[][] RandomGates(Random random, int qubits)
    {
        int[] wires = [.. Enumerable.Range(0, qubits)];
        return [.. random.GetItems([1, 2, 2, 2, 2, 2, 2, 3], 400).Select(width =>
        {
            random.Shuffle(wires.AsSpan(..^random.Next(2)));
            return wires[^width..];
        })];
    }

    private static string Statement(int[] wires) =>
        $"{new string('c', wires.Length - 1)}x q[{string.Join("], q[", wires)}];";

    private static BitArray Apply(int[][] gates, BitArray input)
    {
        var state = new BitArray(input);
        foreach (int[] wires in gates)
        {
            state[wires[^1]] ^= wires[..^1].All(state.Get);
        }

        return state;
    }

    private static byte[] Pack(BitArray bits)
    {
        byte[] bytes = new byte[(bits.Length + 7) / 8];
        bits.CopyTo(bytes, 0);
        return bytes;
    }
}
