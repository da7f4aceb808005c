// Runs the examples in the README and the manual, and follows their links.
//
// A page's Smalltalk examples run in order, as one guest test. A line that ends in "→ VALUE" must
// answer what prints so. If they need a setting, fixtures/PAGE.st gives it, with the word EXAMPLE
// in the place of each, or QUOTED inside a string.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/expectations.h"
#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

std::vector<fs::path> pages() {
    std::vector<fs::path> found{sourceRoot() / "README.md", sourceRoot() / "examples/kv/README.md",
                                sourceRoot() / "examples/links/README.md"};
    for (const fs::path& each : fs::recursive_directory_iterator(sourceRoot() / "docs")) {
        if (each.extension() == ".md") found.push_back(each);
    }
    return found;
}

/// Each piece of the text that lies between the two marks.
Texts between(const std::string& text, std::string_view opening, std::string_view closing) {
    Texts pieces;
    for (std::size_t at = text.find(opening); at != std::string::npos;
         at = text.find(opening, at)) {
        const std::size_t start = at + opening.size();
        at = text.find(closing, start);
        pieces.push_back(text.substr(start, at - start));
    }
    return pieces;
}

Texts blocksOf(const fs::path& page, std::string_view language) {
    return between(readFile(page), fmt::format("```{}\n", language), "```");
}

bool replaceFirst(std::string& text, std::string_view old, std::string_view with) {
    const std::size_t at = text.find(old);
    if (at != std::string::npos) text.replace(at, old.size(), with);
    return at != std::string::npos;
}

std::string withValuesChecked(const std::string& example) {
    std::string checked;
    for (std::string& line : linesOf(example)) {
        if (const std::size_t arrow = line.find("\"→"); arrow != std::string::npos) {
            line.replace(line.rfind('.', arrow), 1, ") printNl.");
            replaceFirst(line, "\"→", "\"=>");
            checked += '(';
        }
        checked += line + '\n';
    }
    return checked;
}

std::string withQuotesDoubled(const std::string& example) {
    std::string text;
    for (const char each : example) {
        text.append(each == '\'' ? 2 : 1, each);
    }
    return text;
}

std::string scriptOf(const fs::path& page) {
    const fs::path setting =
        sourceRoot() / "tests/unit/manual/fixtures" / page.filename().replace_extension(".st");
    const bool hasSetting = fs::exists(setting);
    std::string script = hasSetting ? readFile(setting) : "";
    for (const std::string& example : blocksOf(page, "smalltalk")) {
        if (!hasSetting) script += "EXAMPLE";
        const bool isPlaced = replaceFirst(script, "EXAMPLE", withValuesChecked(example)) ||
                              replaceFirst(script, "QUOTED", withQuotesDoubled(example));
        EXPECT_TRUE(isPlaced) << setting << " has no place for " << example;
    }
    return script;
}

/// The ports in the examples may be somebody else's.
std::string withFreePort(std::string script) {
    const std::string port =
        linesOf(runSpyglass({"eval", "(ServerSocket listenOn: 0) port"}).out).at(0);
    for (const std::string_view usual : {"7000", "8080", "8081"}) {
        while (replaceFirst(script, usual, "PORT")) {
        }
    }
    while (replaceFirst(script, "PORT", port)) {
    }
    return script;
}

/// A folder in which the manual's commands work as they do at the top of a checkout.
class Playground : public TemporaryDirectory {
public:
    Playground() {
        fs::create_symlink(sourceRoot() / "examples", path() / "examples");
        fs::create_directory(path() / "scripts");
        fs::create_symlink(spyglassProgram(), path() / "scripts/spyglass");
    }

    [[nodiscard]] Outcome type(const std::string& command) const {
        return run({"bash", "-c", "PATH=$PWD/scripts:$PATH; " + command}, {.directory = path()});
    }
};

TEST(Manual, ItsSmalltalkRunsAndAnswersWhatItSays) {
    for (const fs::path& page : pages()) {
        if (blocksOf(page, "smalltalk").empty() || page.filename() == "README.md") continue;
        const std::string script = withFreePort(scriptOf(page));
        const Expectations expectations(script);
        const Playground folder;
        folder.write("page.st", script);
        const Outcome outcome = folder.type("TMPDIR=$PWD spyglass page.st");
        for (const auto& [line, message] : expectations.check(outcome)) {
            ADD_FAILURE() << page << ": " << linesOf(script).at(line - 1) << "\n"
                          << message << "\n"
                          << outcome.err;
        }
    }
}

TEST(Manual, TheCommandsOfTheReadmeWork) {
    const fs::path readme = sourceRoot() / "README.md";
    const Playground folder;
    folder.write("account.st", blocksOf(readme, "smalltalk").at(0));
    folder.write("src/Foo/Foo.st", "Object subclass: Foo []");
    folder.write("src/Foo-Tests/FooTest.st",
                 "TestCase subclass: FooTest [ testNew [ self deny: Foo new isNil ] ]");
    int count = 0;
    for (const std::string& block : blocksOf(readme, "sh")) {
        for (const std::string& command : linesOf(block)) {
            const bool needsServer = command.find_first_of("&$") != std::string::npos;
            if (needsServer || !command.starts_with("scripts/spyglass")) continue;
            EXPECT_EQ(folder.type(command).status, 0) << command;
            ++count;
        }
    }
    EXPECT_GE(count, 8);
}

TEST(Manual, TheModelsWalkThroughPrintsWhatItShows) {
    const Playground folder;
    const Texts blocks = blocksOf(sourceRoot() / "docs/model.md", "console");
    ASSERT_FALSE(blocks.empty());
    for (const std::string& block : blocks) {
        const std::size_t end = block.find('\n');
        const Outcome outcome = folder.type(block.substr(2, end - 2));
        for (const std::string& line : linesOf(block.substr(end + 1))) {
            if (line != "…") {
                EXPECT_THAT(linesOf(outcome.out), testing::Contains(line)) << outcome;
            }
        }
    }
}

TEST(Manual, ItsModelFileCanBeSolved) {
    const Playground folder;
    folder.write("model.json", blocksOf(sourceRoot() / "docs/model-file.md", "json").at(0));
    EXPECT_THAT(folder.type("spyglass model predict model.json --requests 10000").out,
                testing::HasSubstr("db.query"));
}

Texts anchorsOf(const fs::path& page) {
    Texts anchors;
    for (const std::string& heading : between(readFile(page), "# ", "\n")) {
        std::string& anchor = anchors.emplace_back();
        for (const char each : heading) {
            const auto letter = static_cast<unsigned char>(each);
            if (each == ' ' || each == '-') anchor += '-';
            if (std::isalnum(letter) != 0) anchor += static_cast<char>(std::tolower(letter));
        }
    }
    return anchors;
}

TEST(Manual, ItsLinksLeadSomewhere) {
    for (const fs::path& page : pages()) {
        for (const std::string& link : between(readFile(page), "](", ")")) {
            const bool isLambda = link.find(' ') != std::string::npos || link.empty();
            if (isLambda || link.starts_with("http")) continue;
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(fs::exists(target)) << page << ": " << link;
            if (hash == std::string::npos) continue;
            EXPECT_THAT(anchorsOf(target), testing::Contains(link.substr(hash + 1))) << page;
        }
    }
}

}  // namespace
}  // namespace spyglass::test
