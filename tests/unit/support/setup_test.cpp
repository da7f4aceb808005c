// How the scripts install packages, against stand-ins for Debian's tools.

#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

using testing::HasSubstr;

/// Runs the shell commands on a system that has `cmake` and `gdb-doc`, and has removed `jq`.
Outcome onPretendSystem(const std::string& commands) {
    const TemporaryDirectory tools;
    const auto pretend = [&](std::string_view tool, const std::string& behaviour) {
        permissions(tools.write(tool, "#!/bin/sh\n" + behaviour),
                    std::filesystem::perms::owner_all);
    };
    pretend("dpkg-query",
            R"(printf 'installed:cmake\ninstalled:gdb-doc\nconfig-files:jq\n'; exit 1)");
    pretend("apt-get", R"(cat; echo "apt-get $*")");
    pretend("sudo", R"(echo sudo; exec "$@")");
    return run({"bash", "-euo", "pipefail", "-c", "source scripts/lib/setup.sh; " + commands},
               {.input = "the caller's input",
                .directory = sourceRoot(),
                .environment = {"PATH=" + tools.path().string() + ":/usr/bin:/bin"}});
}

TEST(Setup, SaysNothingWhenNothingIsMissing) {
    const Outcome outcome = onPretendSystem("install_missing cmake");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST(Setup, InstallsOnlyWhatIsMissingAndSaysWhich) {
    const Outcome outcome = onPretendSystem("install_missing cmake gdb jq");
    EXPECT_THAT(outcome.err, HasSubstr("spyglass: installing gdb jq\n"));
    EXPECT_THAT(outcome.err, HasSubstr("--no-install-recommends gdb jq\n"));
    EXPECT_EQ(outcome.err.find("sudo") != std::string::npos, geteuid() != 0) << outcome;
}

TEST(Setup, LeavesInputAndOutputToTheProgram) {
    EXPECT_EQ(onPretendSystem("install_missing jq; cat").out, "the caller's input");
}

}  // namespace
}  // namespace spyglass::test
