#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <unordered_set>

#include "probes/reports/profile/figures.h"
#include "probes/reports/tally/sections.h"

namespace spyglass::probes {
namespace {

/// From this column on, an only callee stays under its caller, marked with a bar.
constexpr std::size_t kWidestChainIndent = 32;
/// Nested loops pass through `do:` more than once, so a few repeated frames are not recursion.
constexpr std::size_t kLongestRepetition = 6;
/// A tree of calls goes below one percent until it has this many rows.
constexpr std::size_t kRoomForCalls = 200;

/// A longer run of the library's frames keeps only its two ends.
constexpr std::ptrdiff_t kLongestLibraryRun = 3;

/// A call from the library that leads to none of the program's is shown from this many percent.
constexpr std::int64_t kLeastPercentInLibrary = 5;

/// Counts of calls are asked for to see every method, so none is taken for the library's.
std::unordered_set<std::string_view> libraryNamesIn(const CallTree& byLine, ProfileMode mode) {
    std::unordered_set<std::string_view> names;
    for (const Place& each : byLine.places()) {
        const SourceText* source = byLine.sourceOf(each);
        if (source != nullptr && source->isLibrary && mode != ProfileMode::Calls)
            names.insert(each.name);
    }
    return names;
}

std::int64_t leastTotalToShow(const CallTree& tree, const TallyRows& rows) {
    if (rows.mode != ProfileMode::Calls) return std::max<std::int64_t>(rows.onePercent(), 1);
    if (tree.frames().size() <= kRoomForCalls) return 1;
    std::vector<std::int64_t> totals;
    for (const CallTree::Node& node : tree.frames()) {
        totals.push_back(node.total);
    }
    std::ranges::nth_element(totals, totals.begin() + kRoomForCalls, std::greater());
    return std::min(totals[kRoomForCalls] + 1, rows.onePercent());
}

/// Writes the tree as chains of only callees, which is all that deep stacks can be once the light
/// branches are gone. Every fork sheds a branch that is shown, so forks cannot nest deeply.
class TreeWriter {
public:
    TreeWriter(const CallTree& tree, const CallTree& byLine, const TallyRows& rows)
        : tree_(tree),
          rows_(rows),
          leastTotal_(leastTotalToShow(tree, rows)),
          libraryNames_(libraryNamesIn(byLine, rows.mode)),
          leadsToProgram_(tree.nodes().size()) {
        for (std::size_t index = leadsToProgram_.size(); index-- > 1;) {
            const CallTree::Node& node = tree.nodes()[index];
            if (!isLibrary(index) && !tree.placeOf(node).isDetail() && node.total >= leastTotal_)
                leadsToProgram_[index] = true;
            if (leadsToProgram_[index]) leadsToProgram_[node.parent] = true;
        }
    }

    std::string write() && {
        writeCallees(0, 0);
        return std::move(text_);
    }

private:
    [[nodiscard]] bool isLibrary(std::size_t node) const {
        return node > 0 && libraryNames_.contains(tree_.placeOf(tree_.nodes()[node]).name);
    }

    /// Those that are shown, the heaviest first.
    [[nodiscard]] std::vector<std::size_t> calleesOf(std::size_t caller) const {
        const std::span<const CallTree::Node> nodes = tree_.nodes();
        std::vector<std::size_t> callees;
        for (std::size_t each = caller + 1; each < nodes[caller].end; each = nodes[each].end) {
            const bool isInside = isLibrary(caller) && isLibrary(each) && !leadsToProgram_[each];
            if (nodes[each].total >= leastTotal_ * (isInside ? kLeastPercentInLibrary : 1))
                callees.push_back(each);
        }
        std::ranges::sort(callees, {},
                          [&](std::size_t each) { return std::pair(-nodes[each].total, each); });
        return callees;
    }

    void writeCallees(std::size_t caller, std::size_t indent) {
        for (const std::size_t callee : calleesOf(caller)) {
            std::vector<std::size_t> chain{callee};
            for (auto next = calleesOf(callee); next.size() == 1; next = calleesOf(next.front())) {
                chain.push_back(next.front());
            }
            writeCallees(chain.back(), writeChain(abridged(chain), indent) + 2);
        }
    }

    /// Answers the indent of the chain's last line.
    std::size_t writeChain(std::span<const std::string> lines, std::size_t indent) {
        text_ += fmt::format("{:{}}{}\n", "", indent, lines.front());
        for (const std::string& line : lines.subspan(1)) {
            const bool hasRoom = indent < kWidestChainIndent;
            if (hasRoom) indent += 2;
            text_ += fmt::format("{:{}}{}{}\n", "", indent, hasRoom ? "" : "| ", line);
        }
        return indent;
    }

    /// The chain's lines, with one line for each long run of frames that it has already shown.
    [[nodiscard]] std::vector<std::string> abridged(std::span<const std::size_t> chain) const {
        std::vector<std::string> lines;
        std::unordered_set<std::size_t> shown;
        const auto isShown = [&](std::size_t node) {
            return shown.contains(tree_.nodes()[node].place);
        };
        for (auto next = chain.begin(); next != chain.end(); ++next) {
            const auto repeatsEnd = std::find_if_not(next, chain.end() - 1, isShown);
            if (static_cast<std::size_t>(repeatsEnd - next) > kLongestRepetition) {
                lines.push_back(
                    fmt::format("... {} more frames of recursion", withCommas(repeatsEnd - next)));
                next = repeatsEnd;
            }
            lines.push_back(rowOf(tree_.nodes()[*next]));
            shown.insert(tree_.nodes()[*next].place);
            const auto runEnd = std::find_if_not(next, chain.end(),
                                                 [&](std::size_t each) { return isLibrary(each); });
            if (runEnd - next > kLongestLibraryRun) {
                lines.back() +=
                    fmt::format(" - then {} frames of the library", withCommas(runEnd - next - 2));
                next = runEnd - 2;
            }
        }
        return lines;
    }

    /// A total of calls includes the callees', and could be taken for the method's own.
    [[nodiscard]] std::string rowOf(const CallTree::Node& node) const {
        std::string row = rows_.row(node.total, tree_.placeOf(node).name);
        if (rows_.mode == ProfileMode::Calls && node.own.amount > 0 &&
            node.own.amount < node.total) {
            row += " - called " + counted(node.own.amount, "time", "times");
        }
        return row;
    }

    const CallTree& tree_;
    const TallyRows& rows_;
    std::int64_t leastTotal_;
    std::unordered_set<std::string_view> libraryNames_;
    std::vector<bool> leadsToProgram_;
    std::string text_;
};

}  // namespace

std::string treeSection(const CallTree& byName, const CallTree& byLine, const TallyRows& rows) {
    return TreeWriter(byName, byLine, rows).write();
}

}  // namespace spyglass::probes
