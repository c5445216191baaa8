using System.Diagnostics;
using System.IO.Compression;
using System.Reflection;
using System.Text;
using System.Text.Json;

namespace QuantumHashes.Tests.Catalogue;

/// <summary>
/// The circuits of the current Q#. The first use sets Python up and runs the exporter. It is static
/// because the theories' rows come from it, and xUnit asks for those before it makes a fixture.
/// </summary>
internal static class Exports
{
    private static readonly JsonSerializerOptions JsonOptions = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        RespectNullableAnnotations = true,
        RespectRequiredConstructorParameters = true,
    };

    private static readonly Lazy<string> Folder = new(Export);

    private static readonly Lazy<Suite[]> AllSuites = new(() => JsonSerializer.Deserialize<Suite[]>(
        File.ReadAllBytes(Path.Combine(Folder.Value, "suites.json")), JsonOptions)!);

    public static string RepositoryRoot { get; } = Path.GetFullPath(typeof(Exports).Assembly
        .GetCustomAttributes<AssemblyMetadataAttribute>()
        .Single(metadata => metadata.Key == nameof(RepositoryRoot)).Value!);

    public static IReadOnlyList<Suite> Suites => AllSuites.Value;

    public static Suite Find(string name, string profile) =>
        Suites.Single(suite => suite.Name == name && suite.Profile == profile);

    /// <summary>Reads a circuit from its pieces: gzip files, which end to end make one.</summary>
    public static Circuit Load(string[] pieces)
    {
        var joined = new MemoryStream();
        foreach (string piece in pieces)
        {
            joined.Write(File.ReadAllBytes(Path.Combine(Folder.Value, piece)));
        }

        joined.Position = 0;
        using var reader = new StreamReader(new GZipStream(joined, CompressionMode.Decompress));
        return Circuit.Load(reader);
    }

    /// <summary>Runs the <c>quantum-hashes</c> command, setting Python up if need be.</summary>
    public static string RunCommand(params string[] arguments) => RunPython(
        OperatingSystem.IsWindows() ? "python" : "python3", ["scripts/run.py", .. arguments]);

    private static string Export()
    {
        RunCommand("--version");
        string python = OperatingSystem.IsWindows() ? "Scripts/python.exe" : "bin/python";
        return RunPython(
            Path.Combine(RepositoryRoot, ".venv", python),
            ["tests/QuantumHashes.Tests/exporter/export_circuits.py"]).Trim();
    }

    private static string RunPython(string python, string[] arguments)
    {
        var start = new ProcessStartInfo(python, arguments)
        {
            WorkingDirectory = RepositoryRoot,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            StandardOutputEncoding = Encoding.UTF8,
            StandardErrorEncoding = Encoding.UTF8,
            Environment = { ["PYTHONUTF8"] = "1" },
        };
        using Process process = Process.Start(start)!;
        Task<string> errors = process.StandardError.ReadToEndAsync();
        string output = process.StandardOutput.ReadToEnd();
        process.WaitForExit();
        return process.ExitCode == 0 ? output : throw new InvalidOperationException(
            $"'{python} {string.Join(' ', arguments)}' exited with status {process.ExitCode}:\n"
            + errors.Result);
    }
}
