#include "tests/support/examples.h"

#include <fmt/core.h>

#include <algorithm>

#include "tests/support/files.h"

namespace spyglass::test {
namespace {

constexpr std::string_view kArrow = " >>> ";

constexpr std::string_view kJudge =
    "judgeExample := [:exampleLine :exampleActual :exampleExpected | | exampleVerdict | "
    "exampleVerdict := [| answer | answer := exampleActual value. "
    "answer = exampleExpected value ifTrue: ['holds'] ifFalse: ['got ', answer printString]] "
    "on: Error do: [:error | 'raised ', error class name, ': ', error messageText asString]. "
    "Transcript showCr: '<example ', exampleLine printString, '> ', exampleVerdict]. ";

std::string trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(" \t") + 1));
}

}  // namespace

Examples::Examples(std::string_view source) {
    for (const Comment& comment : commentsIn(source)) {
        for (std::size_t line = comment.line; const std::string& text : linesOf(comment.text)) {
            if (const std::size_t arrow = text.rfind(kArrow); arrow != std::string::npos) {
                examples_.push_back({line, trimmed(text.substr(0, arrow)),
                                     trimmed(text.substr(arrow + kArrow.size()))});
            }
            ++line;
        }
    }
}

std::string Examples::script() const {
    std::string script(kJudge);
    for (std::size_t line = 1; const Example& example : examples_) {
        script.append(example.line - line, '\n');
        line = example.line;
        script += fmt::format("judgeExample value: {} value: [{}] value: [{}]. ", line,
                              example.expression, example.expected);
    }
    return script;
}

std::vector<Failure> Examples::check(const Outcome& outcome) const {
    std::vector<Failure> failures;
    std::size_t position = 0;
    for (const auto& [line, expression, expected] : examples_) {
        const std::string marker = fmt::format("<example {}> ", line);
        position = outcome.out.find(marker, position);
        if (position == std::string::npos) {
            failures.push_back({line, "the examples from here on did not run"});
            return failures;
        }
        position += marker.size();
        const std::string verdict =
            outcome.out.substr(position, outcome.out.find('\n', position) - position);
        if (verdict == "holds") continue;
        failures.push_back(
            {line, fmt::format("`{}` should be `{}`, but {}", expression, expected, verdict)});
    }
    if (outcome.status != 0) {
        failures.push_back({1, fmt::format("the examples ended with status {}", outcome.status)});
    }
    return failures;
}

}  // namespace spyglass::test
