#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

/// Checks a tree that has one sound file, and this one.
Outcome checkIncludesWith(const std::string& path, const std::string& text) {
    const TemporaryDirectory tree;
    tree.write("vm/heap/heap.h", "#include \"vm/object/value.h\"\n");
    tree.write(path, text);
    return run({(sourceRoot() / "scripts/check-includes").string(), tree.path().string()});
}

TEST(Layering, AllowsAnIncludeOfAnEarlierFolder) {
    EXPECT_EQ(checkIncludesWith("vm/code/code.h", "#include \"vm/heap/heap.h\"\n").status, 0);
}

TEST(Layering, NamesEachKindOfFault) {
    const std::vector<std::array<std::string, 3>> faults{
        {"vm/object/value.h", "#include \"vm/heap/heap.h\"",
         "vm/heap does not come before vm/object"},
        {"vm/heap/inner/part.h", "int part;", "vm/heap/inner has no place"},
        {"compiler/syntax/lexer.h", "#include \"probes/support/utf8.h\"",
         "compiler may not include"},
        {"runtime/io/pipe.h", "Frame* top;", "how a frame is laid out"}};
    for (const auto& [path, text, complaint] : faults) {
        const Outcome outcome = checkIncludesWith(path, text + "\n");
        EXPECT_EQ(outcome.status, 1) << path;
        EXPECT_THAT(outcome.out, testing::HasSubstr(complaint));
    }
}

}  // namespace
}  // namespace spyglass::test
