using System.Runtime.InteropServices;

namespace QuantumHashes.Toffoli.OpenQasm;

/// <summary>Reads the subset of OpenQASM 2.0 that describes a reversible circuit.</summary>
internal sealed class Parser
{
    private const int MostQubits = 1 << 24;
    private const int MostGates = 100_000_000;

    private readonly Header header = new();
    private readonly Scanner scanner;
    private readonly List<Definition> definitions = [];
    private readonly Dictionary<string, Definition>.AlternateLookup<ReadOnlySpan<char>> known =
        new Dictionary<string, Definition>
        {
            ["x"] = new(1, GateKind.X),
            ["cx"] = new(2, GateKind.Cnot),
            ["ccx"] = new(3, GateKind.Ccx),
        }.GetAlternateLookup<ReadOnlySpan<char>>();

    private readonly List<int> operands = [];
    private long statements;
    private long gatesSoFar;
    private Scope? register;

    private Parser(TextReader reader) => scanner = new Scanner(reader, header.ReadComment);

    public static Circuit Read(TextReader reader) => new Parser(reader).ReadFile();

    private Circuit ReadFile()
    {
        scanner.Advance();
        scanner.Expect("OPENQASM");
        scanner.Expect("2.0");
        scanner.Expect(";");
        while (!scanner.AtEnd)
        {
            ReadStatement();
        }

        Definition circuit = register?.Body ?? throw scanner.Unexpected("a 'qreg' declaration");
        foreach (Definition definition in definitions)
        {
            definition.Expand();
        }

        return new Circuit(circuit.Width, circuit.Expand(), header.InputWires, header.OutputWires);
    }

    private void ReadStatement()
    {
        if (scanner.Accept("include"))
        {
            scanner.Expect("\"");
            scanner.Expect("qelib1.inc");
            scanner.Expect("\"");
            scanner.Expect(";");
        }
        else if (scanner.Accept("gate"))
        {
            ReadDefinition();
        }
        else if (scanner.Accept("qreg"))
        {
            ReadRegister();
        }
        else
        {
            ReadCall(register ?? throw scanner.Unexpected("'include', 'gate' or 'qreg'"));
        }
    }

    private void ReadRegister()
    {
        if (register is not null)
        {
            throw scanner.Error("a circuit has one register, and this is a second");
        }

        string name = scanner.ReadName("the register's name");
        scanner.Expect("[");
        int qubits = scanner.ReadNumber("a number of qubits", 1, MostQubits);
        header.Close(qubits);
        scanner.Expect("]");
        scanner.Expect(";");
        register = new Scope(qubits, () =>
        {
            scanner.Expect(name);
            scanner.Expect("[");
            int wire = scanner.ReadNumber("a wire", 0, qubits - 1);
            scanner.Expect("]");
            return wire;
        });
    }

    private void ReadDefinition()
    {
        long line = scanner.Line;
        string name = scanner.ReadName("a gate's name");
        if (known.ContainsKey(name))
        {
            throw new CircuitFormatException(line, $"{Scanner.Quote(name)} is already defined");
        }

        Scope scope = ReadParameters();
        scanner.Expect("{");
        while (!scanner.Accept("}"))
        {
            ReadCall(scope);
        }

        definitions.Add(scope.Body);
        known[name] = name switch
        {
            "and" or "and_dg" when !scope.Body.IsPlainToffoli => throw new CircuitFormatException(
                line, $"'{name}' must be defined as one 'ccx' onto the last of three wires"),
            "and" => new Definition(3, GateKind.And),
            "and_dg" => new Definition(3, GateKind.AndAdjoint),
            _ => scope.Body,
        };
    }

    private Scope ReadParameters()
    {
        var wires = new Dictionary<string, int>().GetAlternateLookup<ReadOnlySpan<char>>();
        do
        {
            if (!wires.TryAdd(scanner.PeekName("a parameter's name"), wires.Dictionary.Count))
            {
                throw scanner.Error($"parameter {Scanner.Quote(scanner.Token)} is listed twice");
            }

            scanner.Advance();
        }
        while (scanner.Accept(","));

        return new Scope(wires.Dictionary.Count, () =>
        {
            if (!wires.TryGetValue(scanner.Token, out int wire))
            {
                throw scanner.Unexpected("a parameter of the gate being defined");
            }

            scanner.Advance();
            return wire;
        });
    }

    private void ReadCall(Scope scope)
    {
        long line = scanner.Line;
        ReadOnlySpan<char> name = scanner.PeekName("a gate");
        if (!known.TryGetValue(name, out Definition? callee))
        {
            throw scanner.Error(
                $"unknown gate {Scanner.Quote(name)}; "
                + "expected x, cx, ccx or a gate that the file has defined");
        }

        scanner.Advance();
        ReadOperands(scope, line);
        if (operands.Count != callee.Width)
        {
            throw new CircuitFormatException(
                line, $"{Scanner.Quote(name)} takes {callee.Width} wires, got {operands.Count}");
        }

        gatesSoFar += callee.Size;
        if (gatesSoFar > MostGates)
        {
            throw new CircuitFormatException(
                line,
                $"the circuit and its definitions expand past the limit of {MostGates} gates");
        }

        scope.Body.Append(callee, CollectionsMarshal.AsSpan(operands));
    }

    private void ReadOperands(Scope scope, long line)
    {
        statements++;
        operands.Clear();
        do
        {
            int wire = scope.ReadWire();
            if (scope.LastStatement[wire] == statements)
            {
                throw new CircuitFormatException(
                    line,
                    $"operand {operands.Count + 1} repeats operand {operands.IndexOf(wire) + 1}");
            }

            scope.LastStatement[wire] = statements;
            operands.Add(wire);
        }
        while (scanner.Accept(","));

        if (!scanner.Accept(";"))
        {
            // The next token may be lines away, and the fault is in this statement.
            throw scanner.Unexpected("',' or ';'", line);
        }
    }

    /// <summary>The register or a definition: its statements, and how they name wires.</summary>
    private sealed class Scope(int width, Func<int> readWire)
    {
        public Definition Body { get; } = new(width);

        public Func<int> ReadWire => readWire;

        /// <summary>The statement that last named each wire, to find a repeat at once.</summary>
        public long[] LastStatement { get; } = new long[width];
    }
}
