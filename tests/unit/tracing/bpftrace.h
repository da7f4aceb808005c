// The fixture of the tests that attach real bpftrace, to a stripped copy of the program.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "tests/support/spyglass.h"

namespace spyglass::test {

using Lines = std::vector<std::string>;

/// A probe, and the format and arguments of the line that bpftrace prints for it.
struct Listener {
    std::string probe;
    std::string format;
    std::string arguments;
};

struct Trace {
    Lines printed;
    Lines events;
};

class Bpftrace : public testing::Test {
protected:
    void SetUp() override {
        try {
            const Outcome trial = run({"bpftrace", "-e", "interval:ms:1 { exit(); }"});
            if (trial.status != 0) GTEST_SKIP() << "bpftrace cannot run here: " << trial.err;
        } catch (const std::system_error& error) {
            GTEST_SKIP() << error.what();
        }
        // The kernel sets semaphores by inode, so other tests' VMs would notice a shared binary.
        ASSERT_EQ(run({"strip", "-o", program, spyglassProgram()}).status, 0);
    }

    /// Each processor has a buffer of its own, so events carry a number that gives their order.
    [[nodiscard]] std::string clauseFor(const Listener& listener) const {
        return fmt::format(
            R"(usdt:{}:spyglass:{} {{ printf("event %d {}\n", @count, {}); @count++; }})", program,
            listener.probe, listener.format, listener.arguments);
    }

    static Lines eventsIn(std::string_view output) {
        std::map<int, std::string> byNumber;
        for (const std::string& line : linesOf(output)) {
            std::istringstream words(line);
            std::string label;
            int number = 0;
            if (words >> label >> number && label == "event") {
                std::getline(words >> std::ws, byNumber[number]);
            }
        }
        Lines events;
        for (const auto& [number, event] : byNumber) {
            events.push_back(event);
        }
        return events;
    }

    /// Runs the script from its start under bpftrace.
    [[nodiscard]] Trace trace(std::string_view script,
                              const std::vector<Listener>& listeners) const {
        std::string clauses;
        for (const Listener& listener : listeners) {
            clauses += clauseFor(listener);
        }
        folder.write("script.st", script);
        const Outcome outcome =
            run({"bpftrace", "-o", "events", "-e", clauses, "-c", program + " run script.st"},
                {.directory = folder.path(), .environment = {"BPFTRACE_PERF_RB_PAGES=4096"}});
        EXPECT_EQ(outcome.status, 0) << outcome;
        Lines printed = linesOf(outcome.out);
        std::erase(printed, "");  // bpftrace signs off with empty lines.
        return {printed, eventsIn(readFile(folder.path() / "events"))};
    }

    /// A tracer of every VM of the program. Await its first event, as attaching takes a while.
    static std::vector<std::string> tracerOf(const std::string& clauses) {
        return {"bpftrace", "-B", "line", "-e", clauses};
    }

    TemporaryDirectory folder;
    std::string program = folder.path() / "spyglass";
};

}  // namespace spyglass::test
