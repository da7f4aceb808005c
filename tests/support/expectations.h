// What a guest test says of itself, in its comments:
//
//   "=> text"          the next line of standard output
//   "exit: 1"          the exit status, which is otherwise 0
//   "stderr: text"     a part of standard error. A test that succeeds and names none may write none
//   "no stress: why"   it is left out of the run under collector stress
//   "options: --flag"  it runs with these options
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/comments.h"
#include "tests/support/subprocess.h"

namespace spyglass::test {

struct Failure {
    std::size_t line;
    std::string message;
};

class Expectations {
public:
    explicit Expectations(std::string_view source);

    [[nodiscard]] bool allowsStress() const { return allowsStress_; }

    [[nodiscard]] const std::vector<std::string>& options() const { return options_; }

    /// Each way in which the outcome differs from what the test expects.
    [[nodiscard]] std::vector<Failure> check(const Outcome& outcome) const;

private:
    void checkOutput(std::string_view out, std::vector<Failure>& failures) const;
    void checkEnding(const Outcome& outcome, std::vector<Failure>& failures) const;

    std::vector<Comment> output_;
    std::vector<Comment> errors_;
    std::optional<Comment> status_;
    std::vector<std::string> options_;
    bool allowsStress_ = true;
};

}  // namespace spyglass::test
