// The sections that point into the source.
#include <fmt/core.h>

#include <map>
#include <utility>

#include "probes/reports/tally/sections.h"

namespace spyglass::probes {
namespace {

constexpr std::size_t kMostMethods = 15;
constexpr std::size_t kMostLines = 30;
constexpr std::size_t kMostLibraryLines = 10;
constexpr std::size_t kMostWaits = 30;
constexpr std::size_t kWidestExcerpt = 60;

/// By node, the innermost node of its stack that is in the program's own source, or else 0.
std::vector<std::size_t> innermostInProgram(const CallTree& tree) {
    std::vector<std::size_t> innermost(tree.nodes().size());
    for (std::size_t index = 1; index < innermost.size(); ++index) {
        const CallTree::Node& node = tree.nodes()[index];
        const SourceText* source = tree.sourceOf(tree.placeOf(node));
        innermost[index] = source != nullptr && !source->isLibrary ? index : innermost[node.parent];
    }
    return innermost;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

/// With its blanks squeezed, and cut between characters if it is long.
std::string excerptOf(std::string_view line) {
    std::string excerpt;
    bool isAfterBlank = false;
    for (const char each : line) {
        if (each == ' ' || each == '\t' || each == '\r') {
            isAfterBlank = !excerpt.empty();
            continue;
        }
        const bool beginsCharacter = (static_cast<unsigned char>(each) & 0xC0) != 0x80;
        if (excerpt.size() >= kWidestExcerpt && beginsCharacter) return excerpt + "...";
        if (std::exchange(isAfterBlank, false)) excerpt += ' ';
        excerpt += each;
    }
    return excerpt;
}

}  // namespace

std::string programSection(const CallTree& byLine, const TallyRows& rows) {
    std::map<std::string_view, std::int64_t> amounts;
    const std::vector<std::size_t> innermost = innermostInProgram(byLine);
    for (std::size_t index = 1; index < innermost.size(); ++index) {
        if (innermost[index] != 0)
            amounts[byLine.placeOf(byLine.nodes()[innermost[index]]).name] +=
                byLine.nodes()[index].own.amount;
    }
    std::vector<TallyRows::Entry> methods;
    methods.reserve(amounts.size());
    for (const auto& [name, amount] : amounts) {
        methods.push_back({amount, std::string(name)});
    }
    return rows.notable(std::move(methods), kMostMethods);
}

std::string linesSection(const CallTree& byLine, const TallyRows& rows) {
    std::vector<std::map<Line, std::int64_t>> amountsBySource(byLine.sources().size());
    const auto charge = [&](const CallTree::Node& node, std::int64_t amount) {
        const Place& place = byLine.placeOf(node);
        if (place.source == Place::kNoSource || place.line == 0) return;
        amountsBySource[static_cast<std::size_t>(place.source)][place.line] += amount;
    };
    const std::vector<std::size_t> innermost = innermostInProgram(byLine);
    for (std::size_t index = 1; index < innermost.size(); ++index) {
        const CallTree::Node& node = byLine.nodes()[index];
        const CallTree::Node& owner = byLine.ownerOf(node);
        const CallTree::Node& inProgram = byLine.nodes()[innermost[index]];
        charge(owner, node.own.amount);
        if (inProgram.depth > 0 && &inProgram != &owner) charge(inProgram, node.own.amount);
    }

    std::vector<TallyRows::Entry> program;
    std::vector<TallyRows::Entry> library;
    for (std::size_t index = 0; const SourceText* source : byLine.sources()) {
        const std::vector<std::string_view> lines = linesOf(source->text);
        for (const auto& [line, amount] : amountsBySource[index++]) {
            std::string text = fmt::format("{}:{}", source->path, line);
            if (line <= lines.size()) text += "  " + excerptOf(lines[line - 1]);
            (source->isLibrary ? library : program).push_back({amount, std::move(text)});
        }
    }
    const std::string libraryRows = rows.notable(std::move(library), kMostLibraryLines);
    return rows.notable(std::move(program), kMostLines) +
           (libraryRows.empty()
                ? ""
                : "In the library, and also charged to the lines that called it:\n") +
           libraryRows;
}

std::string waitsSection(const CallTree& byLine, const TallyRows& rows) {
    std::map<std::string, std::int64_t> amounts;
    const std::vector<std::size_t> innermost = innermostInProgram(byLine);
    std::string_view process;
    for (std::size_t index = 1; index < innermost.size(); ++index) {
        const CallTree::Node& node = byLine.nodes()[index];
        if (node.depth == 1) process = byLine.placeOf(node).name;
        if (byLine.placeOf(node).kind != FrameKind::Wait) continue;

        std::string text = fmt::format("{} - {}", process, byLine.placeOf(node).name);
        const std::size_t waiter = innermost[index] != 0 ? innermost[index] : node.parent;
        // Where a process was preempted says nothing about why it had to wait.
        const bool isReady = byLine.placeOf(node).name == "(ready to run)";
        if (!isReady && byLine.nodes()[waiter].depth > 1) {
            const Place& place = byLine.placeOf(byLine.nodes()[waiter]);
            text += fmt::format(" in {}", place.name);
            if (const SourceText* source = byLine.sourceOf(place)) {
                text += fmt::format(", {}:{}", source->path, place.line);
            }
        }
        amounts[text] += node.own.amount;
    }

    std::vector<TallyRows::Entry> entries;
    entries.reserve(amounts.size());
    for (const auto& [text, amount] : amounts) {
        entries.push_back({amount, text});
    }
    return rows.heaviest(std::move(entries), kMostWaits);
}

}  // namespace spyglass::probes
