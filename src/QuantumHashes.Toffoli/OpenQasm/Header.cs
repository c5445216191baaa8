namespace QuantumHashes.Toffoli.OpenQasm;

/// <summary>The format number and the wire lists, from the comments above the register.</summary>
internal sealed class Header
{
    private const int NewestFormat = 1;

    private WireList? input;
    private WireList? output;
    private bool closed;

    public int[] InputWires => input?.Wires ?? [];

    public int[] OutputWires => output?.Wires ?? [];

    public void ReadComment(string comment, long line)
    {
        if (closed || comment.Split(':', 2) is not [string label, string value])
        {
            return;
        }

        switch (string.Join(' ', Words(label)))
        {
            case "quantum-hashes format":
                CheckFormat(value.Trim(), line);
                break;
            case "message" or "key" or "input":
                input = ReadWires("input", input, value, line);
                break;
            case "digest" or "flag" or "output":
                output = ReadWires("output", output, value, line);
                break;
        }
    }

    /// <summary>Checks the wires against the register. Later comments mean nothing.</summary>
    public void Close(int qubits)
    {
        closed = true;
        foreach (WireList? list in new[] { input, output })
        {
            if (list is not null && WireLists.FindProblem(list.Wires, qubits) is string problem)
            {
                throw new CircuitFormatException(list.Line, problem);
            }
        }
    }

    private static string[] Words(string text) =>
        text.Split(default(char[]), StringSplitOptions.RemoveEmptyEntries);

    private static void CheckFormat(string value, long line)
    {
        if (!Scanner.TryParseNumber(value, out int format) || format == 0)
        {
            throw new CircuitFormatException(
                line, $"expected a format number, got {Scanner.Quote(value)}");
        }

        if (format > NewestFormat)
        {
            throw new CircuitFormatException(
                line,
                $"the file has format {format}, but this library reads up to format "
                + $"{NewestFormat}; update QuantumHashes.Toffoli");
        }
    }

    private static WireList ReadWires(string role, WireList? earlier, string value, long line)
    {
        if (earlier is not null)
        {
            throw new CircuitFormatException(
                line, $"line {earlier.Line} has already named the {role} wires");
        }

        return new WireList(Array.ConvertAll(Words(value), ReadWire), line);

        int ReadWire(string word) => Scanner.TryParseNumber(word, out int wire)
            ? wire
            : throw new CircuitFormatException(
                line, $"expected the number of an {role} wire, got {Scanner.Quote(word)}");
    }

    private sealed record WireList(int[] Wires, long Line);
}
