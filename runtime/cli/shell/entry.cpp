#include "runtime/cli/shell/entry.h"

#include <algorithm>
#include <iterator>

#include "compiler/compiler.h"
#include "probes/support/report_text.h"

namespace spyglass {
namespace {

constexpr std::string_view kBlanks = " \t\n";

enum class Syntax : std::uint8_t { Sound, Unfinished, Malformed };

Syntax syntaxOf(std::string_view code) try {
    compileEntered(code);
    return Syntax::Sound;
} catch (const CompileError& error) {
    const bool endedEarly = error.cause() == CompileError::Cause::EndedEarly;
    return endedEarly ? Syntax::Unfinished : Syntax::Malformed;
}

bool isCommand(std::string_view text) {
    text = probes::trimmed(text, kBlanks);
    return text.starts_with(':') && !text.starts_with(":=");
}

/// Cuts the text before each line for which `mayCut(pieceSoFar, line)`, unless that piece is
/// unfinished. Blank pieces are dropped.
template <typename Predicate>
std::vector<Entry> cut(std::string_view text, const Predicate& mayCut) {
    std::vector<Entry> entries;
    std::string piece;
    const auto finishPiece = [&] {
        if (!probes::trimmed(piece, kBlanks).empty()) entries.push_back(Entry::parse(piece));
        piece.clear();
    };
    while (!text.empty()) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        if (mayCut(piece, line) && !Entry::parse(piece).isUnfinished()) finishPiece();
        piece += line;
        text.remove_prefix(line.size());
    }
    finishPiece();
    return entries;
}

bool isMalformed(const Entry& entry) {
    return entry.action == Action::Evaluate && syntaxOf(entry.text) == Syntax::Malformed;
}

std::vector<Entry> apartIfNeeded(const Entry& entry) {
    if (!isMalformed(entry)) return {entry};
    const std::vector<Entry> apart = cut(entry.text, [](auto&&...) { return true; });
    return std::ranges::any_of(apart, isMalformed) ? std::vector{entry} : apart;
}

}  // namespace

SourceUnit compileEntered(std::string_view code) {
    return compileScript(decodeSource("shell", code));
}

Entry Entry::parse(std::string_view text) {
    if (!isCommand(text)) {
        if (text.ends_with('\n')) text.remove_suffix(1);
        return {Action::Evaluate, std::string(text)};
    }
    text = probes::trimmed(text, kBlanks);
    const std::string_view name = text.substr(0, text.find_first_of(kBlanks));

    const auto* command = std::ranges::find_if(kShellCommands, [&](const ShellCommand& each) {
        return name.size() > 1 && each.name.starts_with(name);
    });
    if (command == kShellCommands.end()) return {Action::Unknown, std::string(name)};
    return {command->action, std::string(probes::trimmed(text.substr(name.size()), kBlanks)),
            command};
}

bool Entry::isUnfinished() const {
    const bool isCode = action == Action::Evaluate ||
                        (command != nullptr && command->operand.find("CODE") != std::string::npos);
    return isCode && syntaxOf(text) == Syntax::Unfinished;
}

std::vector<Entry> entriesOf(std::string_view text) {
    const auto aroundCommands = [](std::string_view piece, std::string_view line) {
        return isCommand(piece) || isCommand(line);
    };
    std::vector<Entry> entries;
    for (const Entry& entry : cut(text, aroundCommands)) {
        std::ranges::move(apartIfNeeded(entry), std::back_inserter(entries));
    }
    return entries;
}

}  // namespace spyglass
