// What the tests of the debugger share.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/support/spyglass.h"

namespace spyglass::test {

inline constexpr std::string_view kAccount = R"(Object subclass: Account [
    | balance log |
    initialize [ balance := 0. log := OrderedCollection new ]
    balance [ ^balance ]
    deposit: amount [
        | fee |
        fee := self feeFor: amount.
        log add: amount.
        balance := balance + amount - fee.
        ^balance
    ]
    feeFor: amount [
        ^amount // 10
    ]
    total [
        | sum |
        sum := 0.
        log do: [:each |
            sum := sum + each].
        ^sum
    ]
]
)";

/// Checks that the text has each of the parts, one after the other.
inline testing::AssertionResult hasInOrder(const std::string& text,
                                           const std::vector<std::string>& parts) {
    std::size_t at = 0;
    for (const std::string& each : parts) {
        at = text.find(each, at);
        if (at == std::string::npos)
            return testing::AssertionFailure() << "No \"" << each << "\" in its place in:\n"
                                               << text;
        at += each.size();
    }
    return testing::AssertionSuccess();
}

/// A script that runs until its standard input ends. It prints `ready` on its way there.
class RunningScript : public Subprocess {
public:
    RunningScript(const TemporaryDirectory& folder, const std::string& source)
        : Subprocess(
              {spyglassProgram(),
               folder.write("server.st", source + "\n'ready' displayNl. Stdio stdin upToEnd")}) {
        EXPECT_TRUE(waitFor("ready\n")) << outcome();
    }

    [[nodiscard]] std::string id() const { return std::to_string(pid()); }
};

}  // namespace spyglass::test
