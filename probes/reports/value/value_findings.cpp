#include "probes/reports/value/value_findings.h"

#include <algorithm>
#include <tuple>

namespace spyglass::probes {
namespace {

constexpr double kLeastShareOfCost = 0.01;

/// A method is a wrapper when its callees account for this much of its cost.
constexpr double kExplainedShare = 0.8;

double ratio(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

template <typename Score>
std::vector<ValueFinding> rank(const ValueTally& tally, LibraryView view, const Score& scoreOf) {
    std::vector<ValueFinding> findings;
    for (const MethodValue& method : tally.methods) {
        const bool isShown = !method.isRoot && (!method.isLibrary || view == LibraryView::Itself);
        if (!isShown || ratio(method.cost, tally.cost) < kLeastShareOfCost) continue;
        if (const double score = scoreOf(method); score > 0) findings.push_back({&method, score});
    }
    std::ranges::sort(findings, [](const ValueFinding& left, const ValueFinding& right) {
        return std::tie(right.score, left.method->name) < std::tie(left.score, right.method->name);
    });
    return findings;
}

/// Either one callee accounts for its cost, or it ran once and several callees do together.
bool isWrapper(const MethodValue& method, LibraryView view) {
    std::int64_t greatest = 0;
    std::int64_t sum = 0;
    for (const auto& [callee, cost] :
         view == LibraryView::Itself ? method.callees : method.userCallees) {
        greatest = std::max(greatest, cost);
        sum += cost;
    }
    return ratio(method.calls == 1 ? sum : greatest, method.cost) >= kExplainedShare;
}

}  // namespace

std::int64_t wasteOf(const MethodValue& method) {
    return method.capturedHere + method.capturedInLibrary;
}

std::vector<ValueFinding> findDiscardedWork(const ValueTally& tally, LibraryView view) {
    return rank(tally, view, [&](const MethodValue& method) {
        const std::int64_t waste =
            view == LibraryView::Itself ? method.capturedHere : wasteOf(method);
        return static_cast<double>(method.cost) * std::min(1.0, ratio(waste, method.writes.all()));
    });
}

std::vector<ValueFinding> findExpensiveResults(const ValueTally& tally, LibraryView view) {
    return rank(tally, view, [&](const MethodValue& method) {
        // Unresolved writes are counted as valuable.
        const std::int64_t value =
            method.writes.escaped() + method.writes.unresolved + method.immediates;
        return isWrapper(method, view) ? 0 : ratio(method.cost, value + method.calls);
    });
}

}  // namespace spyglass::probes
