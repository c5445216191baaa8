using System.Runtime.CompilerServices;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Security;

namespace QuantumHashes.Tests.Catalogue;

/// <summary>Runs the example of docs/dotnet.md.</summary>
public sealed class ManualTests : IDisposable
{
    private readonly string path = Path.GetTempFileName();

    [Fact]
    public void TheExampleHashesItsMessages()
    {
        string[] command = Assert.Single(CodeBlock("sh")).Split(' ');
        Assert.Equal(["python3", "scripts/run.py"], command[..2]);
        Exports.RunCommand([.. command[2..^1], path]);

        Circuit circuit = Circuit.Load(path);
        GateCounts counts = circuit.CountGates();
        long toffolis = counts.Ccx + counts.And;

        var simulator = new ToffoliSimulator(circuit);
        byte[] digest = simulator.Run("abc"u8);
        byte[] twoDigests = simulator.RunBatch("abcxyz"u8, count: 2);

        Assert.InRange(toffolis, counts.ToffoliDepth + 1, counts.Cnot);
        Assert.Equal(Ascon([.. "abc"u8]), digest);
        Assert.Equal([.. digest, .. Ascon([.. "xyz"u8])], twoDigests);
    }

    [Fact]
    public void TheExampleIsTheCodeThatRuns() => Assert.Contains(
        string.Join('\n', CodeBlock("csharp")),
        string.Join('\n', File.ReadLines(ThisFile()).Select(line => line.Trim())));

    public void Dispose() => File.Delete(path);

    private static byte[] Ascon(byte[] message) =>
        DigestUtilities.DoFinal(new AsconHash256(), message);

    private static string ThisFile([CallerFilePath] string file = "") => file;

    private static string[] CodeBlock(string language)
    {
        string[] lines = [.. File.ReadLines(Path.Combine(Exports.RepositoryRoot, "docs/dotnet.md"))
            .SkipWhile(line => line != $"```{language}").Skip(1).TakeWhile(line => line != "```")];
        Assert.NotEmpty(lines);
        return lines;
    }
}
