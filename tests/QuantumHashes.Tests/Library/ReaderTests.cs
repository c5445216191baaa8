using System.Text;

namespace QuantumHashes.Tests.Library;

public class ReaderTests
{
    private const string Majority = """
        OPENQASM 2.0;
        include "qelib1.inc";
        // quantum-hashes format: 1
        // circuit: the majority of three bits; message: any
        // message: 2 0 1
        // digest: 3
        gate and a, b, t { ccx a, b, t; }
        gate others a, b, c, t {
        ccx a, c, t;
        ccx b, c, t;
        }
        qreg q[4];
        and q[0], q[1], q[3];
        others q[0], q[1], q[2], q[3];
        """;

    public static TheoryData<string> Spellings =>
    [
        Majority,
        Majority.Replace("\n", "\r\n"),
        "\uFEFF" + Majority,
        Majority.Replace(" ", " \t "),
        Majority.Replace(", ", ",").Replace("// ", "//").Replace(";\n", ";"),
        Majority.Replace(",", " // a comment; with { symbols\n,").Replace("[", "\n[ "),
        Majority.Replace("q[", "wires["),
        Majority + "\n// digest: below the register, this is prose",
    ];

    [Theory]
    [MemberData(nameof(Spellings))]
    public void SpellingDoesNotChangeTheCircuit(string text) =>
        AssertIsMajority(Circuit.Parse(text));

    [Fact]
    public void LoadsAFileWithAByteOrderMark()
    {
        string path = Path.GetTempFileName();
        try
        {
            File.WriteAllText(path, Majority.Replace("\n", "\r\n"), new UTF8Encoding(true));
            AssertIsMajority(Circuit.Load(path));
        }
        finally
        {
            File.Delete(path);
        }
    }

    [Theory]
    [InlineData("// message:\n// digest: 1 0", new int[0], new[] { 1, 0 })]
    [InlineData("// key: 0 1\n// flag: 2", new[] { 0, 1 }, new[] { 2 })]
    [InlineData("// input: 0 1 2\n// output: 2 0 1", new[] { 0, 1, 2 }, new[] { 2, 0, 1 })]
    [InlineData("// note: 0 1", new int[0], new int[0])]
    public void CommentsNameTheWires(string comments, int[] input, int[] output)
    {
        Circuit circuit = Circuit.Parse($"{Qasm.Preamble}{comments}\nqreg q[3];");

        Assert.Equal(input, circuit.InputWires);
        Assert.Equal(output, circuit.OutputWires);
    }

    [Fact]
    public void NestedDefinitionsExpandInOrder()
    {
        Circuit nested = Qasm.Parse(4, """
            gate exchange a, b { cx a, b; cx b, a; cx a, b; }
            gate nothing a { }
            gate mix a, b, c { x a; exchange c, a; nothing b; ccx a, b, c; exchange a, b; x c; }
            cx q[3], q[1]; mix q[1], q[3], q[0]; x q[2];
            """);
        Circuit flat = Qasm.Parse(4, """
            cx q[3], q[1]; x q[1]; cx q[0], q[1]; cx q[1], q[0]; cx q[0], q[1];
            ccx q[1], q[3], q[0]; cx q[1], q[3]; cx q[3], q[1]; cx q[1], q[3]; x q[0]; x q[2];
            """);
        byte[] inputs = [.. Enumerable.Range(0, 16).Select(value => (byte)value)];

        Assert.Equal(flat.CountGates(), nested.CountGates());
        Assert.Equal(
            Qasm.OnAllWires(flat).RunBatch(inputs, 16),
            Qasm.OnAllWires(nested).RunBatch(inputs, 16));
    }

    [Fact]
    public void DefinitionsNestToAnyDepth()
    {
        const int Depth = 50_000;
        string chain = string.Concat(
            Enumerable.Range(0, Depth).Select(level => $"gate g{level + 1} a {{ g{level} a; }}\n"));

        Circuit circuit = Qasm.Parse(1, $"gate g0 a {{ x a; }}\n{chain}g{Depth} q[0];");

        Assert.Equal(1, circuit.CountGates().X);
    }

    [Theory]
    [InlineData("qreg q[2];\nh q[0];", 6, "unknown gate 'h'")]
    [InlineData("qreg q[2];\nmeasure q[0] -> c[0];", 6, "unknown gate 'measure'")]
    [InlineData("qreg q[2];\n\nx q[2];", 7, "a wire from 0 to 1, got '2'")]
    [InlineData("qreg q[2];\nx q[-1];", 6, "a wire from 0 to 1, got '-'")]
    [InlineData("qreg q[2];\nx q[4294967296];", 6, "a wire from 0 to 1, got '4294967296'")]
    [InlineData("qreg q[2];\nx r[0];", 6, "expected 'q', got 'r'")]
    [InlineData("qreg q[2];\nx q;", 6, "expected '[', got ';'")]
    [InlineData("qreg q[3];\nccx q[1], q[0], q[1];", 6, "operand 3 repeats operand 1")]
    [InlineData("qreg q[3];\nccx q[0], q[1];", 6, "'ccx' takes 3 wires, got 2")]
    [InlineData("qreg q[2];\ncx q[0], q[\n\n", 6, "got the end of the file")]
    [InlineData("qreg q[2];\nx q[0]\n\nx q[1];", 6, "expected ',' or ';', got 'x'")]
    [InlineData("qreg q[2];\nqreg r[2];", 6, "one register")]
    [InlineData("qreg q[0];", 5, "qubits from 1 to 16777216, got '0'")]
    [InlineData("qreg q[16777217];", 5, "qubits from 1 to 16777216")]
    [InlineData("x q[0];", 5, "or 'qreg', got 'x'")]
    [InlineData("", 4, "expected a 'qreg' declaration")]
    [InlineData("include \"other.inc\";", 5, "expected 'qelib1.inc'")]
    [InlineData("gate g a {\nx a;", 6, "expected a gate, got the end of the file")]
    [InlineData("gate g a {\nx b; }", 6, "a parameter of the gate being defined, got 'b'")]
    [InlineData("gate g a, b {\ncx a, a; }", 6, "operand 2 repeats operand 1")]
    [InlineData("gate g a, a { }", 5, "parameter 'a' is listed twice")]
    [InlineData("gate g a { g a; }", 5, "unknown gate 'g'")]
    [InlineData("gate g(angle) a { }", 5, "a parameter's name, got '('")]
    [InlineData("gate cx a, b { }", 5, "'cx' is already defined")]
    [InlineData("// quantum-hashes format: 2\nnew syntax", 5, "has format 2")]
    [InlineData("// quantum-hashes format: one", 5, "a format number, got 'one'")]
    [InlineData("// message: 0 x", 5, "an input wire, got 'x'")]
    [InlineData("// message: 0\n// key: 1", 6, "line 5 has already named the input wires")]
    [InlineData("// digest: 0 2\nqreg q[2];", 5, "a wire from 0 to 1, got 2")]
    [InlineData("// message: 1 1\nqreg q[2];", 5, "wire 1 is listed twice")]
    public void AFaultIsNamedWithItsLine(string text, int line, string cause) =>
        AssertRefused(Qasm.Preamble + text, line, cause);

    [Theory]
    [InlineData("", 1, "expected 'OPENQASM', got the end of the file")]
    [InlineData("OPENQASM 3.0;", 1, "expected '2.0', got '3.0'")]
    [InlineData("OPENQASM 2.0;\nqreg q[3];\nand q[0], q[1], q[2];", 3, "unknown gate 'and'")]
    [InlineData("OPENQASM 2.0;\ngate and a, b, t { ccx a, t, b; }", 2, "defined as one 'ccx'")]
    [InlineData("OPENQASM 2.0;\ngate and_dg a, b, t { }", 2, "defined as one 'ccx'")]
    public void AFaultInThePreambleIsNamedWithItsLine(string text, int line, string cause) =>
        AssertRefused(text, line, cause);

    [Fact]
    public void DefinitionsThatExpandPastTheLimitAreRefused()
    {
        // Line 6 + n defines 2^(n + 1) gates, and the total passes 10^8 on the way to 2^27.
        string doublings = string.Concat(
            Enumerable.Range(0, 80).Select(n => $"gate g{n + 1} a {{ g{n} a; g{n} a; }}\n"));

        AssertRefused(
            $"{Qasm.Preamble}gate g0 a {{ x a; }}\n{doublings}", 31, "limit of 100000000 gates");
    }

    [Fact]
    public void ADamagedFileIsReadOrRefusedWithOneKindOfException()
    {
        const string Symbols = " \n\0;,[]{}/\":-09aqtx\uFFFD";
        var random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 3000; trial++)
        {
            int position = random.Next(Majority.Length);
            string text = (trial % 3) switch
            {
                0 => Majority[..position],
                1 => Majority.Remove(position, 1),
                _ => Majority.Insert(position, Symbols[random.Next(Symbols.Length)].ToString()),
            };
            if (Record.Exception(() => Circuit.Parse(text).CountGates()) is Exception error)
            {
                long line = Assert.IsType<CircuitFormatException>(error).Line;
                Assert.InRange(line, 1, text.Split('\n').Length);
                refused++;
            }
        }

        Assert.InRange(refused, 1500, 2999);
    }

    private static void AssertIsMajority(Circuit circuit)
    {
        GateCounts counts = circuit.CountGates();

        Assert.Equal(4, circuit.Qubits);
        Assert.Equal([2, 0, 1], circuit.InputWires);
        Assert.Equal((1, 2), (counts.And, counts.Ccx));
        Assert.Equal(
            [0, 0, 0, 1, 0, 1, 1, 1],
            new ToffoliSimulator(circuit).RunBatch([0, 1, 2, 3, 4, 5, 6, 7], 8));
    }

    private static void AssertRefused(string text, int line, string cause)
    {
        var error = Assert.Throws<CircuitFormatException>(() => Circuit.Parse(text));

        Assert.Contains(cause, error.Message);
        Assert.StartsWith($"Line {line}: ", error.Message);
        Assert.Equal(line, error.Line);
    }
}
