#include "tests/support/comments.h"

namespace spyglass::test {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view source) : rest_(source) {}

    std::vector<Comment> comments() {
        std::vector<Comment> found;
        while (!rest_.empty()) {
            const std::size_t line = line_;
            const char first = take();
            if (first == '"') found.push_back({line, takeQuoted('"')});
            if (first == '\'') takeQuoted('\'');
            if (first == '$' && !rest_.empty()) take();
        }
        return found;
    }

private:
    char take() {
        const char next = rest_.front();
        rest_.remove_prefix(1);
        if (next == '\n') ++line_;
        return next;
    }

    std::string takeQuoted(char quote) {
        std::string text;
        while (!rest_.empty()) {
            const char next = take();
            if (next == quote && !rest_.starts_with(quote)) break;
            text += next == quote ? take() : next;
        }
        return text;
    }

    std::string_view rest_;
    std::size_t line_ = 1;
};

}  // namespace

std::vector<Comment> commentsIn(std::string_view source) {
    return Scanner(source).comments();
}

}  // namespace spyglass::test
