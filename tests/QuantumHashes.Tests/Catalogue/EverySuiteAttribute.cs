using System.Reflection;
using Xunit.Sdk;
using Xunit.v3;

namespace QuantumHashes.Tests.Catalogue;

/// <summary>Gives a theory the name and profile of everything in the catalogue.</summary>
internal sealed class EverySuiteAttribute : DataAttribute
{
    public override ValueTask<IReadOnlyCollection<ITheoryDataRow>> GetData(
        MethodInfo testMethod, DisposalTracker disposalTracker) =>
        new([.. Exports.Suites.Select(suite => new TheoryDataRow(suite.Name, suite.Profile))]);

    // Listing the tests, or running the library's alone, should not start an export.
    public override bool SupportsDiscoveryEnumeration() => false;
}
