#include "runtime/cli/analysis/words.h"

#include <algorithm>
#include <utility>

#include "probes/support/report_text.h"

namespace spyglass::analysis {
namespace {

bool endsMessage(const Token& token) {
    return token.is(TokenKind::Period) || token.is(TokenKind::Semicolon) ||
           token.is(TokenKind::Caret) || token.is(TokenKind::Assign);
}

/// The places of the keywords at the depth of the one at `start`, in one direction, without it.
std::vector<std::ptrdiff_t> keywordsBeside(const std::vector<Token>& tokens, std::ptrdiff_t start,
                                           int direction) {
    std::vector<std::ptrdiff_t> found;
    int depth = 0;
    for (std::ptrdiff_t at = start + direction; at >= 0 && at < std::ssize(tokens);
         at += direction) {
        const Token& token = tokens[static_cast<std::size_t>(at)];
        if (token.opensBracket()) depth += direction;
        if (token.closesBracket()) depth -= direction;
        if (depth < 0 || (depth == 0 && endsMessage(token))) break;
        if (depth == 0 && token.is(TokenKind::Keyword)) found.push_back(at);
    }
    return found;
}

/// Keywords also run on from a pragma, and from one method's pattern to the next. So every run
/// that has the one in question is offered, the longest first.
void addKeywordSelectors(const std::vector<Token>& tokens, std::ptrdiff_t here, Word& word) {
    constexpr std::size_t kMostParts = 12;
    const auto textAt = [&](std::ptrdiff_t at) {
        return std::string(tokens[static_cast<std::size_t>(at)].text);
    };
    const std::vector<std::ptrdiff_t> before = keywordsBeside(tokens, here, -1);
    const std::vector<std::ptrdiff_t> after = keywordsBeside(tokens, here, 1);
    std::string head = textAt(here);
    for (std::size_t left = 0; left <= std::min(before.size(), kMostParts); ++left) {
        if (left > 0) head.insert(0, textAt(before[left - 1]));
        word.selectors.push_back(head);
        for (std::size_t right = 0; right < std::min(after.size(), kMostParts); ++right) {
            word.selectors.push_back(word.selectors.back() + textAt(after[right]));
        }
    }
    std::ranges::sort(word.selectors, std::greater(), &std::string::size);
    const std::ptrdiff_t first = before.empty() ? here : before.back();
    if (first > 0) word.receiver = tokens[static_cast<std::size_t>(first - 1)];
}

}  // namespace

std::vector<Token> tokensOf(const SourceFile& file) {
    std::vector<Token> tokens;
    SourceRange range{file.text()};
    if (range.text.starts_with("#!")) range.take(range.text.find('\n'));
    try {
        Lexer lexer(file, range);
        for (Token each = lexer.next(); !each.is(TokenKind::End); each = lexer.next()) {
            tokens.push_back(each);
        }
    } catch (const CompileError&) {
        return tokens;
    }
    return tokens;
}

bool precedes(SourcePosition left, SourcePosition right) {
    return std::pair(left.line, left.column) < std::pair(right.line, right.column);
}

SourcePosition findWord(const SourceFile& file, std::string_view word, SourcePosition from) {
    for (const Token& each : tokensOf(file)) {
        if (!precedes(each.position, from) && probes::trimmed(each.text, "#'") == word)
            return each.position;
    }
    return from;
}

bool endsOperand(const Token& token) {
    using enum TokenKind;
    return token.closesBracket() ||
           std::ranges::count(std::array{Name, Number, String, Symbol, Character, Semicolon},
                              token.kind) > 0;
}

std::optional<Word> wordAt(const std::vector<Token>& tokens, SourcePosition position) {
    const auto isWord = [&](const Token& each) {
        const bool isOfKind = each.is(TokenKind::Name) || each.is(TokenKind::Keyword) ||
                              each.is(TokenKind::Operator) || each.is(TokenKind::Symbol);
        return isOfKind && !precedes(position, each.position) &&
               !precedes(positionAfter(each.position, each.text), position);
    };
    auto found = std::ranges::find_if(tokens, isWord);
    if (found == tokens.end()) return std::nullopt;
    if (found->is(TokenKind::Operator) && found + 1 != tokens.end() && isWord(found[1])) ++found;

    Word word{.token = *found};
    if (found->is(TokenKind::Keyword)) {
        addKeywordSelectors(tokens, found - tokens.begin(), word);
    } else if (found->is(TokenKind::Symbol)) {
        word.selectors.emplace_back(probes::trimmed(found->text, "#'"));
    } else if (found != tokens.begin() && endsOperand(found[-1])) {
        word.receiver = found[-1];
        word.selectors.emplace_back(found->text);
    }
    return word;
}

}  // namespace spyglass::analysis
