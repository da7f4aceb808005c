#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/spyglass.h"
#include "tests/unit/value/random_program.h"

namespace spyglass::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

/// The lines that jq makes of a script's report.
Words analyze(const std::filesystem::path& script, const std::string& query, Words options = {}) {
    const TemporaryDirectory folder;
    const std::string report = folder.path() / "report.json";
    options.insert(options.begin(), {"value", "-o", report});
    options.push_back(script);
    const Outcome outcome = runSpyglass(options);
    EXPECT_EQ(outcome.status, 0) << outcome;
    return linesOf(run({"jq", "-r", query, report}).out);
}

using Rows = std::map<std::string, Counts>;

Rows rowsOf(const std::string& program, const Words& options = {}) {
    const TemporaryDirectory folder;
    Rows rows;
    for (const std::string& line : analyze(folder.write("random.st", program), R"jq(.methods[] |
             "\(.output) \(.global) \(.parameter) \(.returned) \(.captured) \(.captured_here) \(.cost) \(.method)")jq",
                                           options)) {
        std::istringstream words(line);
        Counts counts{};
        for (std::int64_t& each : counts) {
            words >> each;
        }
        std::string method;
        std::getline(words >> std::ws, method);
        rows[method] = counts;
    }
    return rows;
}

class ValueOracle : public testing::TestWithParam<const char*> {};

// The oracle knows nothing of what the library writes or costs. So each program also runs without
// its own writes, and then with more work, and the oracle foretells the differences.
TEST_P(ValueOracle, AgreesOnRandomPrograms) {
    std::string programs(RandomProgram::kSuperclass);
    Rows expected;
    for (unsigned seed = 1; seed <= 100; ++seed) {
        const RandomProgram program(seed, fmt::format("Seed{}", seed));
        programs += program.text();
        expected.insert(program.counts().begin(), program.counts().end());
    }
    ASSERT_GT(expected.size(), 500U);
    for (const char* each : {"ensure:", "ifCurtailed:", "return:", " retry", "resume:", " pass",
                             "critical:", "contend:", "beTerminated", "exit:", " join"}) {
        ASSERT_THAT(programs.substr(RandomProgram::kSuperclass.size()), HasSubstr(each));
    }

    const std::string bare = RandomProgram::withoutWrites(programs);
    const Rows whole = rowsOf("Smalltalk at: #Turns put: 0." + programs, {GetParam()});
    const Rows idle = rowsOf("Smalltalk at: #Turns put: 0." + bare);
    const Rows busy = rowsOf("Smalltalk at: #Turns put: 1." + bare);
    const std::int64_t costOfWork = busy.at("Seed>>unit")[kCost] - idle.at("Seed>>unit")[kCost];
    ASSERT_GT(costOfWork, 0);
    for (auto [method, counts] : expected) {
        Counts found{};
        std::ranges::transform(whole.at(method), idle.at(method), found.begin(), std::minus{});
        found[kCost] = busy.at(method)[kCost] - idle.at(method)[kCost];
        counts[kCost] *= costOfWork;
        ASSERT_EQ(found, counts) << method;
    }
}

INSTANTIATE_TEST_SUITE_P(Value, ValueOracle, testing::Values("--no-attach", "--gc-stress"));

TEST(Value, RanksPlantedWasteAboveHonestWorkThatCostsMore) {
    const auto script = sourceRoot() / "tests/unit/value/fixtures/wastes.st";
    const auto ranks = [&](const std::string& waste) {
        const TemporaryDirectory folder;
        const std::string main = fmt::format("{}\nJobs new run: #{}", readFile(script), waste);
        return analyze(folder.write("main.st", main), R"jq(
            (.discarded[:3][] | "discarded " + .method), (.expensive[:3][] | "expensive " + .method),
            "first " + .discarded[0].method, "first " + .expensive[0].method,
            "costliest " + ([.methods[] | select(.method | test("^Jobs>>[a-zA-Z]+$"))][0].method))jq");
    };
    for (const auto& [list, waste] :
         std::initializer_list<std::pair<std::string, std::string>>{{"discarded", "unreadLog"},
                                                                    {"discarded", "copyToCount"},
                                                                    {"discarded", "growByCommas"},
                                                                    {"discarded", "sortForOne"},
                                                                    {"discarded", "tableForOneKey"},
                                                                    {"expensive", "checkAgain"},
                                                                    {"expensive", "searchAList"}}) {
        const Words planted = ranks(waste);
        EXPECT_THAT(planted, Contains(fmt::format("{} Jobs>>{}", list, waste)));
        EXPECT_THAT(planted, Contains("first Jobs>>" + waste));
        EXPECT_THAT(planted, Contains("costliest Jobs>>balances"));
        EXPECT_THAT(ranks(waste + "Fixed"),
                    Not(Contains(fmt::format("{} Jobs>>{}Fixed", list, waste))));
    }
}

TEST(Value, FindsBothWastesOfTheExampleUntilTheyAreMended) {
    const auto folder = sourceRoot() / "examples/value";
    const std::string before = runSpyglass({"value", folder / "before.st"}).out;
    EXPECT_THAT(before, HasSubstr("**Discarded work**\n 1. Formatter>>format: ("));
    EXPECT_THAT(before, HasSubstr("20,000 instances of WriteStream made at " +
                                  (folder / "before.st:7").string()));
    EXPECT_THAT(before, HasSubstr("**Expensive for its result**\n 1. Connection>>verify ("));
    const Words after = analyze(folder / "after.st", R"(.discarded[].method, .expensive[].method)");
    EXPECT_THAT(after, Not(Contains("Connection>>verify")));
    EXPECT_THAT(analyze(folder / "after.st",
                        R"(.methods[] | select(.method == "Formatter>>format:") | .captured)"),
                Contains("0"));
}

TEST(Value, ShowsTheLibrarysWasteAtItsCallerUnlessAsked) {
    const TemporaryDirectory folder;
    const auto script = folder.write("script.st", R"(
        Object subclass: Clerk [ label [ ^#(1 2 3) printString ] ]
        1000 timesRepeat: [Clerk new label])");
    EXPECT_EQ(analyze(script, ".discarded[].method"), Words{"Clerk>>label"});
    const Words library = analyze(script, ".discarded[].method", {"--library"});
    EXPECT_THAT(library, Not(Contains("Clerk>>label")));
    EXPECT_THAT(library, Not(testing::IsEmpty()));
}

TEST(Value, ReportsOnAScriptThatFailsAndRefusesBadUsage) {
    const TemporaryDirectory folder;
    const std::string script = folder.write("script.st", "nil foo");
    const Outcome failed = runSpyglass({"value", script});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, HasSubstr("**Methods**"));
    EXPECT_THAT(runSpyglass({"value", "--format", "xml", script}).err, HasSubstr("text or json"));
    EXPECT_EQ(runSpyglass({"value", "-o", script, script}).status, 2);
    EXPECT_EQ(readFile(script), "nil foo");
}

}  // namespace
}  // namespace spyglass::test
