using System.Globalization;

namespace QuantumHashes.Toffoli.OpenQasm;

/// <summary>
/// Splits text into words and single symbols, skipping white space and handing comments on.
/// </summary>
internal sealed class Scanner(TextReader reader, Action<string, long> onComment)
{
    private const char ByteOrderMark = '\uFEFF';
    private const int LongestQuotation = 40;

    private string text = "";
    private long linesRead;
    private int start;
    private int end;

    /// <summary>The line of the current token; at the end, that of the last one.</summary>
    public long Line { get; private set; } = 1;

    /// <summary>The current token, which is empty only at the end of the text.</summary>
    public ReadOnlySpan<char> Token => text.AsSpan(start, end - start);

    public bool AtEnd => start == end;

    public static string Quote(ReadOnlySpan<char> token) =>
        token.Length <= LongestQuotation ? $"'{token}'" : $"'{token[..LongestQuotation]}…'";

    public static bool TryParseNumber(ReadOnlySpan<char> digits, out int number) =>
        int.TryParse(digits, NumberStyles.None, CultureInfo.InvariantCulture, out number);

    public void Advance()
    {
        start = end;
        while (!FindTokenOnLine())
        {
            string? next = reader.ReadLine();
            text = next ?? "";
            start = end = 0;
            if (next is null)
            {
                return;
            }

            if (++linesRead == 1)
            {
                text = text.TrimStart(ByteOrderMark);
            }
        }

        Line = linesRead;
        int position = start;
        while (position < text.Length && IsWordCharacter(text[position]))
        {
            position++;
        }

        end = Math.Max(position, start + 1);
    }

    /// <summary>Steps over the current token if it is the given one.</summary>
    public bool Accept(string token)
    {
        if (!Token.SequenceEqual(token))
        {
            return false;
        }

        Advance();
        return true;
    }

    public void Expect(string token)
    {
        if (!Accept(token))
        {
            throw Unexpected($"'{token}'");
        }
    }

    public string ReadName(string role)
    {
        string name = PeekName(role).ToString();
        Advance();
        return name;
    }

    public ReadOnlySpan<char> PeekName(string role) =>
        !AtEnd && char.IsAsciiLetter(text[start]) ? Token : throw Unexpected(role);

    public int ReadNumber(string role, int least, int most)
    {
        if (!TryParseNumber(Token, out int number) || number < least || number > most)
        {
            throw Unexpected($"{role} from {least} to {most}");
        }

        Advance();
        return number;
    }

    public CircuitFormatException Error(string problem) => new(Line, problem);

    public CircuitFormatException Unexpected(string expected, long? line = null) => new(
        line ?? Line, $"expected {expected}, got {(AtEnd ? "the end of the file" : Quote(Token))}");

    // The full stop makes one word of "2.0" and of "qelib1.inc".
    private static bool IsWordCharacter(char character) =>
        char.IsAsciiLetterOrDigit(character) || character is '_' or '.';

    private bool FindTokenOnLine()
    {
        while (start < text.Length && char.IsWhiteSpace(text[start]))
        {
            start++;
        }

        if (text.AsSpan(start) is ['/', '/', ..])
        {
            onComment(text[(start + 2)..], linesRead);
            return false;
        }

        return start < text.Length;
    }
}
