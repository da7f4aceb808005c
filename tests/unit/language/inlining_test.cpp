#include <gmock/gmock.h>

#include "tests/support/spyglass.h"
#include "tests/unit/compiler/random_programs.h"

namespace spyglass::test {
namespace {

using Control = RandomProgram::Control;

constexpr unsigned kPrograms = 300;

std::vector<std::string> resultsWith(Control control) {
    std::string script = "Object subclass: Sample [" + std::string(RandomProgram::kSupport) + "]\n";
    for (unsigned seed = 0; seed < kPrograms; ++seed) {
        script += "Sample >> run [ " + RandomProgram(seed, control).methodBody() + " ]\n";
        script += "sample := Sample new. {sample run. sample summary} printNl.\n";
    }
    const Outcome outcome = runScript(script);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return linesOf(outcome.out);
}

TEST(Inlining, NeverChangesWhatAProgramComputes) {
    const std::vector<std::string> sent = resultsWith(Control::Sent);
    ASSERT_EQ(sent.size(), kPrograms);
    EXPECT_EQ(resultsWith(Control::Inlined), sent);
}

}  // namespace
}  // namespace spyglass::test
