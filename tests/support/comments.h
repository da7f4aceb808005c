#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace spyglass::test {

struct Comment {
    std::size_t line;
    /// Without the enclosing quotes, and with each doubled quote made single.
    std::string text;

    friend bool operator==(const Comment&, const Comment&) = default;
};

/// The comments of Smalltalk source. It does not use the compiler's lexer, which must not be the
/// judge of its own tests, and which rejects the malformed source that some of them hold.
std::vector<Comment> commentsIn(std::string_view source);

}  // namespace spyglass::test
