namespace QuantumHashes.Tests.Catalogue;

public class ReferenceTests
{
    private const int Messages = 1000;

    [Theory]
    [EverySuite]
    public void AgreesWithBouncyCastleOnRandomMessages(string name, string profile)
    {
        Assert.SkipUnless(
            References.ByName.TryGetValue(name, out Reference? reference),
            $"References.cs names no Bouncy Castle class for {name}.");
        RandomCircuit[] circuits = Exports.Find(name, profile).RandomCircuits;
        int count = (Messages + circuits.Length - 1) / circuits.Length;
        var random = new Random(1);

        foreach (RandomCircuit circuit in circuits)
        {
            var simulator = new ToffoliSimulator(Exports.Load(circuit.Pieces));
            byte[] messages = new byte[count * circuit.MessageBits / 8];
            random.NextBytes(messages);

            byte[] digests = simulator.RunBatch(messages, count);

            Assert.Equal(count * circuit.DigestBits / 8, digests.Length);
            foreach ((byte[] message, byte[] digest) in
                messages.Chunk(simulator.InputBytes).Zip(digests.Chunk(simulator.OutputBytes)))
            {
                // Bouncy Castle's Xoodyak is not extendable, so it gives only a prefix.
                Assert.StartsWith(
                    Convert.ToHexStringLower(reference(circuit, message)),
                    Convert.ToHexStringLower(digest));
            }
        }
    }

    [Fact]
    public void EveryReferenceNamesAnAlgorithmOfTheCatalogue() =>
        Assert.Empty(References.ByName.Keys.Except(Exports.Suites.Select(suite => suite.Name)));
}
