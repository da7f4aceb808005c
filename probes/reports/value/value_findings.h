// The two ranked lists of a value analysis.
#pragma once

#include <vector>

#include "probes/reports/value/value_tally.h"

namespace spyglass::probes {

struct ValueFinding {
    const MethodValue* method;
    double score;
};

/// The discarded writes for which the method is responsible.
std::int64_t wasteOf(const MethodValue& method);

/// By cost × waste ÷ writes.
std::vector<ValueFinding> findDiscardedWork(const ValueTally& tally, LibraryView view);

/// By cost ÷ (value + calls).
std::vector<ValueFinding> findExpensiveResults(const ValueTally& tally, LibraryView view);

}  // namespace spyglass::probes
