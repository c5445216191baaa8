// The .NET half of simulators.py: runs a file of messages through a circuit several times, prints
// the processor seconds that each time took, and writes the digests.
using System.Globalization;
using QuantumHashes.Toffoli;

if (args is not [string circuitPath, string messagesPath, string digestsPath, string repeatsText]
    || !int.TryParse(repeatsText, CultureInfo.InvariantCulture, out int repeats))
{
    Console.Error.WriteLine("Expected the arguments CIRCUIT MESSAGES DIGESTS REPEATS.");
    return 2;
}

var simulator = new ToffoliSimulator(Circuit.Load(circuitPath));
byte[] messages = File.ReadAllBytes(messagesPath);
int count = messages.Length / simulator.InputBytes;
byte[] digests = simulator.RunBatch(messages, count);
for (int repeat = 0; repeat < repeats; repeat++)
{
    TimeSpan start = Environment.CpuUsage.TotalTime;
    digests = simulator.RunBatch(messages, count);
    double seconds = (Environment.CpuUsage.TotalTime - start).TotalSeconds;
    Console.WriteLine(seconds.ToString(CultureInfo.InvariantCulture));
}

File.WriteAllBytes(digestsPath, digests);
return 0;
