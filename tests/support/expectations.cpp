#include "tests/support/expectations.h"

#include <fmt/core.h>

#include <sstream>

#include "tests/support/files.h"

namespace spyglass::test {
namespace {

/// One missing line shifts all the others, and their complaints would bury the first.
constexpr std::size_t kMostMismatches = 10;

/// What follows the marker and one space, if the comment starts with the marker.
std::optional<Comment> after(std::string_view marker, const Comment& comment) {
    std::string_view text = comment.text;
    if (!text.starts_with(marker)) return std::nullopt;
    text.remove_prefix(marker.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
    return Comment{comment.line, std::string(text)};
}

}  // namespace

Expectations::Expectations(std::string_view source) {
    for (const Comment& comment : commentsIn(source)) {
        if (const auto line = after("=>", comment)) output_.push_back(*line);
        if (const auto error = after("stderr:", comment)) errors_.push_back(*error);
        if (const auto status = after("exit:", comment)) status_ = status;
        if (after("no stress:", comment)) allowsStress_ = false;
        if (const auto options = after("options:", comment)) {
            std::istringstream words(options->text);
            for (std::string word; words >> word;)
                options_.push_back(word);
        }
    }
}

std::vector<Failure> Expectations::check(const Outcome& outcome) const {
    if (output_.empty() && errors_.empty() && !status_) {
        return {
            {1, R"(the test expects nothing: it needs a "=> ", "exit: " or "stderr: " comment)"}};
    }
    std::vector<Failure> failures;
    checkOutput(outcome.out, failures);
    checkEnding(outcome, failures);
    return failures;
}

void Expectations::checkOutput(std::string_view out, std::vector<Failure>& failures) const {
    const std::vector<std::string> lines = linesOf(out);
    for (std::size_t index = 0; index < output_.size(); ++index) {
        const auto& [line, expected] = output_[index];
        if (index == lines.size()) {
            failures.push_back(
                {line, fmt::format("expected `{}`, but the output ended", expected)});
            return;
        }
        if (lines[index] == expected) continue;
        failures.push_back({line, fmt::format("expected `{}`, got `{}`", expected, lines[index])});
        if (failures.size() == kMostMismatches) return;
    }
    if (lines.size() > output_.size()) {
        failures.push_back(
            {output_.empty() ? 1 : output_.back().line,
             fmt::format("expected no more output, got `{}`", lines[output_.size()])});
    }
}

void Expectations::checkEnding(const Outcome& outcome, std::vector<Failure>& failures) const {
    const auto [statusLine, status] = status_.value_or(Comment{1, "0"});
    if (outcome.timedOut) {
        failures.push_back({1, "timed out"});
    } else if (std::to_string(outcome.status) != status) {
        failures.push_back(
            {statusLine, fmt::format("expected exit status {}, got {}", status, outcome.status)});
    } else if (outcome.status == 0 && errors_.empty() && !outcome.err.empty()) {
        failures.push_back({1, "expected nothing on standard error"});
    }
    for (const auto& [line, text] : errors_) {
        if (outcome.err.find(text) != std::string::npos) continue;
        failures.push_back({line, fmt::format("expected `{}` on standard error", text)});
    }
}

}  // namespace spyglass::test
