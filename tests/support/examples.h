// The examples in a file's comments: lines of the form `expression >>> expected`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/expectations.h"

namespace spyglass::test {

class Examples {
public:
    explicit Examples(std::string_view source);

    [[nodiscard]] std::size_t size() const { return examples_.size(); }

    /// A script that prints a verdict on each example. Each keeps the line that it has in the
    /// source, so that the VM's own messages point to the right place.
    [[nodiscard]] std::string script() const;

    /// The examples that did not hold, given the outcome of script().
    [[nodiscard]] std::vector<Failure> check(const Outcome& outcome) const;

private:
    struct Example {
        std::size_t line;
        std::string expression;
        std::string expected;
    };

    std::vector<Example> examples_;
};

}  // namespace spyglass::test
