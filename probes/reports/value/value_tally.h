// What the value analysis counted, and its reports. docs/value-analysis.md defines the terms.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace spyglass::probes {

/// Objects of one class, made from one line, whose contents were thrown away.
struct DiscardedObjects {
    std::string className;
    std::string file;
    std::uint32_t line = 0;
    std::int64_t objects = 0;
    std::int64_t writes = 0;
};

struct WriteCounts {
    std::int64_t output = 0;
    std::int64_t global = 0;
    std::int64_t parameter = 0;
    std::int64_t returned = 0;
    std::int64_t captured = 0;
    std::int64_t unresolved = 0;

    WriteCounts& operator+=(const WriteCounts& other) {
        output += other.output;
        global += other.global;
        parameter += other.parameter;
        returned += other.returned;
        captured += other.captured;
        unresolved += other.unresolved;
        return *this;
    }

    [[nodiscard]] std::int64_t escaped() const { return output + global + parameter + returned; }
    [[nodiscard]] std::int64_t all() const { return escaped() + captured + unresolved; }
};

struct MethodValue {
    /// A call that costs less than this is only a step of its caller's work.
    static constexpr std::int64_t kSubstantialCost = 100;

    /// The cost of the substantial calls to each method, by its place among them all.
    using Callees = std::map<std::size_t, std::int64_t>;

    std::string name;
    std::string file;
    std::uint32_t line = 0;
    bool isLibrary = false;
    bool isRoot = false;

    // Of all its activations.
    std::int64_t calls = 0;
    std::int64_t capturedHere = 0;
    std::int64_t capturedInLibrary = 0;  ///< By the library's methods that it called.

    // Of those that are outermost, with their callees.
    std::int64_t cost = 0;
    std::int64_t immediates = 0;
    WriteCounts writes;

    std::vector<DiscardedObjects> discardedHere;
    std::vector<DiscardedObjects> discardedWithLibrary;
    Callees callees;
    Callees userCallees;  ///< Looking through the library's methods.
};

struct ValueTally {
    std::int64_t cost = 0;
    std::vector<MethodValue> methods;
};

/// Whether the library's methods are ranked, or their waste is charged to the user's callers.
enum class LibraryView : bool { AtCallers, Itself };

std::string valueReport(const ValueTally& tally, LibraryView view);
std::string valueReportAsJson(const ValueTally& tally, LibraryView view);

}  // namespace spyglass::probes
