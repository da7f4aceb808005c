// Random programs must print the same in both tiers. For a longer search from another seed:
//
//   SPYGLASS_SEED=1000 SPYGLASS_MINUTES=60 build/tests/unit/jit_test --gtest_filter='Tiers.*'

#include <gmock/gmock.h>

#include "tests/support/spyglass.h"
#include "tests/unit/jit/random_world.h"

namespace spyglass::test {
namespace {

using Command = std::vector<std::string>;

unsigned numberIn(const char* variable) {
    const char* text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    return text == nullptr ? 0 : static_cast<unsigned>(std::stoul(text));
}

std::vector<std::string> digestsOf(Command command, const TemporaryDirectory& folder,
                                   const char* callCount) {
    command.insert(command.end(), {"main.st", callCount});
    const Outcome outcome = runSpyglass(command, {.directory = folder.path()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::vector<std::string> lines = linesOf(outcome.out);
    lines.resize(RandomWorld::kPhases);
    return lines;
}

void compareTiers(unsigned seed) {
    const TemporaryDirectory folder;
    RandomWorld(seed).writeTo(folder);
    const auto compare = [&](const char* callCount, const std::vector<Command>& commands) {
        const auto expected = digestsOf({"run", "--jit", "off"}, folder, callCount);
        for (const Command& each : commands) {
            EXPECT_EQ(digestsOf(each, folder, callCount), expected)
                << testing::PrintToString(each) << ", " << callCount;
        }
    };
    // A listing waits for the compiler, so its code is surely in use.
    compare("1600", {{"run"}, {"disasm", "--jit"}});
    compare("150", {{"run", "--jit", "eager"}, {"run", "--jit", "stress"}});
    compare("5", {{"run", "--jit", "eager", "--gc-stress"}});
    if (!testing::Test::HasFailure()) return;
    const std::filesystem::path kept =
        std::filesystem::temp_directory_path() / fmt::format("spyglass-world-{}", seed);
    std::filesystem::remove_all(kept);
    std::filesystem::copy(folder.path(), kept);
    ADD_FAILURE() << "The program is in " << kept;
}

TEST(Tiers, AgreeOnRandomPrograms) {
    constexpr unsigned kLeastCount = 4;
    const unsigned first = numberIn("SPYGLASS_SEED");
    const auto end =
        std::chrono::steady_clock::now() + std::chrono::minutes(numberIn("SPYGLASS_MINUTES"));
    unsigned count = 0;
    for (; !HasFailure() && (count < kLeastCount || std::chrono::steady_clock::now() < end);
         ++count) {
        compareTiers(first + count);
    }
    fmt::print("{} programs, from seed {}\n", count, first);
}

}  // namespace
}  // namespace spyglass::test
