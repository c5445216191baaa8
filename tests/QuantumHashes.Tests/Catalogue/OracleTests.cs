namespace QuantumHashes.Tests.Catalogue;

public class OracleTests
{
    private const int RandomMessages = 100;

    [Theory]
    [EverySuite]
    public void FlagsThePreimageAloneAndRestoresEveryWire(string name, string profile)
    {
        Oracle oracle = Exports.Find(name, profile).Oracle;
        Circuit circuit = Exports.Load(oracle.Pieces);
        int flag = Assert.Single(circuit.OutputWires);
        int flagBit = circuit.InputWires.Count;
        int[] inputWires = [.. circuit.InputWires, flag];
        var simulator = new ToffoliSimulator(
            circuit, inputWires, inputWires.Union(Enumerable.Range(0, circuit.Qubits)));
        var cases = (
            from message in Candidates(oracle.Preimage, flagBit)
            from flagged in (bool[])[false, true]
            select (Message: message, Flagged: flagged)).ToArray();

        byte[] outputs = simulator.RunBatch(
            [.. cases.SelectMany(run => Wires(run.Message, run.Flagged, simulator.InputBytes))],
            cases.Length);

        foreach (((byte[] message, bool flagged), byte[] output) in
            cases.Zip(outputs.Chunk(simulator.OutputBytes)))
        {
            bool expected = flagged ^ message.SequenceEqual(oracle.Preimage);
            Assert.Equal(Wires(message, expected, output.Length).AsSpan(), output.AsSpan());
        }

        // The message, then the flag, then zeros for the work qubits.
        byte[] Wires(byte[] message, bool flagged, int length)
        {
            byte[] wires = new byte[length];
            message.CopyTo(wires, 0);
            return flagged ? Flip(wires, flagBit) : wires;
        }
    }

    /// <summary>The pre-image, each message one bit from it, and some further off.</summary>
    private static IEnumerable<byte[]> Candidates(byte[] preimage, int bits)
    {
        var random = new Random(1);
        IEnumerable<int> positions = Enumerable.Range(0, bits);
        return
        [
            preimage,
            .. positions.Select(bit => Flip([.. preimage], bit)),
            .. Enumerable.Range(0, RandomMessages).Select(_ =>
                positions.Where(_ => random.Next(2) == 1).Aggregate(preimage.ToArray(), Flip)),
        ];
    }

    private static byte[] Flip(byte[] bytes, int bit)
    {
        bytes[bit / 8] ^= (byte)(1 << (bit % 8));
        return bytes;
    }
}
