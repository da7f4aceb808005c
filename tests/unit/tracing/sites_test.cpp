// The probes as a tracer finds them: by the notes in the program's ELF file.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "probes/events/events.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

struct Site {
    std::string provider;
    std::string name;
    std::uint64_t address = 0;
    std::uint64_t semaphore = 0;
    std::vector<std::string> operands;
};

std::vector<Site> sitesIn(const std::filesystem::path& program) {
    const Outcome notes = run({"readelf", "--notes", program}, {.environment = {"LC_ALL=C"}});
    std::vector<Site> sites;
    for (const std::string& line : linesOf(notes.out)) {
        std::istringstream words(line);
        for (std::string label; words >> label >> std::hex;) {
            if (label == "Provider:") words >> sites.emplace_back().provider;
            if (sites.empty()) continue;
            if (label == "Name:") words >> sites.back().name;
            if (label == "Location:") words >> sites.back().address;
            if (label == "Semaphore:") words >> sites.back().semaphore;
            if (label.find('@') != std::string::npos) sites.back().operands.push_back(label);
        }
    }
    std::erase_if(sites, [](const Site& site) { return site.provider != "spyglass"; });
    return sites;
}

enum class Binary { Built, Stripped };

class Sites : public testing::TestWithParam<Binary> {
protected:
    void SetUp() override {
        if (GetParam() == Binary::Stripped) {
            program = folder.path() / "spyglass";
            ASSERT_EQ(run({"strip", "-o", program, spyglassProgram()}).status, 0);
        }
        sites = sitesIn(program);
        ASSERT_FALSE(sites.empty());
    }

    TemporaryDirectory folder;
    std::filesystem::path program = spyglassProgram();
    std::vector<Site> sites;
};

TEST_P(Sites, AreOneForEachRowOfTheTable) {
    std::multimap<std::string, std::size_t> expected;
    for (const probes::EventInfo& event : probes::allEvents()) {
        expected.emplace(event.name, event.arguments.size());
    }
    std::multimap<std::string, std::size_t> found;
    for (const Site& site : sites) {
        found.emplace(site.name, site.operands.size());
    }
    EXPECT_EQ(found, expected);
}

TEST_P(Sites, EachHaveASemaphoreOfTheirOwn) {
    std::set<std::uint64_t> taken{0};
    for (const Site& site : sites) {
        EXPECT_TRUE(taken.insert(site.semaphore).second) << site.name;
    }
}

TEST_P(Sites, AreEachANop) {
    for (const Site& site : sites) {
        const Outcome code = run({"objdump", "--disassemble", "--no-show-raw-insn",
                                  fmt::format("--start-address={}", site.address),
                                  fmt::format("--stop-address={}", site.address + 4), program});
        EXPECT_THAT(code.out, testing::HasSubstr(fmt::format("{:x}:\tnop\n", site.address)));
    }
}

TEST_P(Sites, KeepTheirArgumentsWhereBpftraceCanReadThem) {
    for (const Site& site : sites) {
        EXPECT_THAT(site.operands, testing::Each(testing::MatchesRegex("-?8@%?[a-z0-9]+")))
            << site.name;
    }
}

TEST_P(Sites, KeepTheSectionsThatTracersNeed) {
    const std::string sections = run({"readelf", "--sections", "--wide", program}).out;
    EXPECT_THAT(sections, testing::ContainsRegex(R"(\.stapsdt\.base +PROGBITS)"));
    EXPECT_THAT(sections, testing::ContainsRegex(R"(\.probes +PROGBITS)"));
}

INSTANTIATE_TEST_SUITE_P(, Sites, testing::Values(Binary::Built, Binary::Stripped),
                         [](const auto& each) {
                             return each.param == Binary::Built ? "Built" : "Stripped";
                         });

}  // namespace
}  // namespace spyglass::test
