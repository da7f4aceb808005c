// Runs another program, as a user would, and collects what it writes.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::test {

struct RunOptions {
    /// Sent through a pipe on standard input.
    std::string input;
    /// Where the program starts; by default, where the test is.
    std::filesystem::path directory;
    /// `NAME=value` entries on top of the test's own environment.
    std::vector<std::string> environment;
    /// It only ends a hang, so it is generous: no test should depend on the machine's speed.
    std::chrono::milliseconds timeout = std::chrono::minutes(5);
};

struct Outcome {
    /// The exit status, or 128 plus the signal that ended the program, as a shell gives it.
    int status = 0;
    bool timedOut = false;
    std::string out;
    std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A running program, which is killed if it is still there at the end of the scope.
class Subprocess {
public:
    /// Looks for the program on PATH. Throws std::system_error if it cannot start.
    explicit Subprocess(std::vector<std::string> command, const RunOptions& options = {});
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    [[nodiscard]] pid_t pid() const { return pid_; }
    /// What the program has written so far.
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }

    /// Queues more input, which flows during the next wait.
    void send(std::string_view input) { unsent_ += input; }
    void signal(int number) const;

    /// Waits for the text on either stream. False if the program ends or times out first.
    [[nodiscard]] bool waitFor(std::string_view text);

    /// Waits for the text on standard output, after all that has been read so far.
    [[nodiscard]] bool waitForAnother(std::string_view text);

    /// Ends the input and waits for the program to exit.
    Outcome finish();

private:
    void pumpUntil(const std::function<bool()>& isDone);
    void writeSome();
    bool reap(int flags);
    [[nodiscard]] bool hasTime() const { return std::chrono::steady_clock::now() < deadline_; }

    pid_t pid_ = 0;
    bool isRunning_ = false;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    std::string unsent_;
    std::chrono::steady_clock::time_point deadline_;
    Outcome outcome_;
};

Outcome run(std::vector<std::string> command, const RunOptions& options = {});

}  // namespace spyglass::test
