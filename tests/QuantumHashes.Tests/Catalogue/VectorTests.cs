namespace QuantumHashes.Tests.Catalogue;

public class VectorTests
{
    [Theory]
    [EverySuite]
    public void GivesTheKnownAnswers(string name, string profile) =>
        AssertAnswers(Exports.Find(name, profile).KnownAnswers);

    [Theory]
    [EverySuite]
    public void GivesTheOfficialVectorsWherePaddingChanges(string name, string profile)
    {
        Answer[]? vectors = Exports.Find(name, profile).OfficialVectors;
        Assert.SkipWhen(
            vectors is null,
            $"Set QUANTUM_HASHES_VECTORS to a folder that holds {name}.txt or {name}.rsp.");

        AssertAnswers(vectors);
    }

    private static void AssertAnswers(Answer[] answers)
    {
        Assert.NotEmpty(answers);
        foreach (Answer answer in answers)
        {
            byte[] output = new ToffoliSimulator(Exports.Load(answer.Pieces)).Run(answer.Input);

            Assert.Equal(
                (answer.Label, Convert.ToHexStringLower(answer.Output)),
                (answer.Label, Convert.ToHexStringLower(output)));
        }
    }
}
