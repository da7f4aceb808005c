// A VM under `--observe`, and curl to ask it.
#pragma once

#include <gmock/gmock.h>

#include "tests/support/spyglass.h"

namespace spyglass::test {

/// The status is the last line of the output.
inline std::vector<std::string> curl(const std::string& url,
                                     std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"curl", "-sg", "--noproxy", "*", "-w", "\n%{http_code}", url});
    return options;
}

using Words = std::vector<std::string>;

inline Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline constexpr const char* kIdler = "Transcript showCr: 'ready'. 1 hour wait";

struct Observed {
    explicit Observed(const std::string& code, const std::string& place = "0",
                      const std::string& token = "", const Words& program = {spyglassProgram()},
                      const Words& flags = {})
        : vm(joined(joined(program, {"eval"}), joined(flags, {"--observe", place, code})),
             {.environment = {"SPYGLASS_OBSERVE_TOKEN=" + token}}) {
        EXPECT_TRUE(vm.waitFor("http://") && vm.waitFor("ready")) << vm.outcome();
        const std::string line = linesOf(vm.outcome().err).at(0);
        url = place.starts_with('[') ? line : "http://127.0.0.1" + line.substr(line.rfind(':'));
    }

    [[nodiscard]] std::string statusOf(const std::string& path,
                                       const std::vector<std::string>& options = {}) const {
        return linesOf(run(curl(url + path, options)).out).back();
    }

    [[nodiscard]] std::string statusFor(const std::string& user, const std::string& path) const {
        const Words asUser{"setpriv", "--clear-groups", "--reuid", user, "--regid", user};
        return linesOf(run(joined(asUser, curl(url + path))).out).back();
    }

    /// Asks until the answer holds the text, since a loaded machine may be slow to get there.
    [[nodiscard]] std::string awaitText(const std::string& path, std::string_view text) const {
        for (;;) {
            const Outcome outcome = run(curl(url + path));
            if (outcome.status != 0 || outcome.out.find(text) != std::string::npos) {
                return outcome.out.substr(0, outcome.out.rfind('\n'));
            }
        }
    }

    Subprocess vm;
    std::string url;
};

}  // namespace spyglass::test
