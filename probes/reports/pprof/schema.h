// The parts of pprof's profile.proto that are used here, and the words that are put in them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace spyglass::probes::pprof {

enum class ProfileField : std::uint32_t {
    SampleType = 1,
    Sample = 2,
    Mapping = 3,
    Location = 4,
    Function = 5,
    String = 6,
    TimeNanos = 9,
    DurationNanos = 10,
    PeriodType = 11,
    Period = 12,
    Comment = 13
};
enum class ValueTypeField : std::uint32_t { Type = 1, Unit = 2 };
enum class SampleField : std::uint32_t { LocationId = 1, Value = 2, Label = 3 };
enum class LabelField : std::uint32_t { Key = 1, Text = 2 };
enum class MappingField : std::uint32_t {
    Id = 1,
    FileName = 5,
    HasFunctions = 7,
    HasFileNames = 8,
    HasLineNumbers = 9
};
enum class LocationField : std::uint32_t { Id = 1, MappingId = 2, Line = 4 };
enum class LineField : std::uint32_t { FunctionId = 1, Number = 2 };
/// There is no system name, with which pprof would take `>>` for C++ and tidy it away.
enum class FunctionField : std::uint32_t { Id = 1, Name = 2, FileName = 4, StartLine = 5 };

struct ValueType {
    std::string_view type;
    std::string_view unit;

    friend bool operator==(const ValueType&, const ValueType&) = default;
};

constexpr ValueType kTallies{"samples", "count"};

struct ModeTypes {
    ValueType amount;
    ValueType period;
};

/// By ProfileMode.
constexpr std::array kModeTypes{
    ModeTypes{{"cpu", "nanoseconds"}, {"cpu", "nanoseconds"}},
    ModeTypes{{"wall", "nanoseconds"}, {"wall", "nanoseconds"}},
    ModeTypes{{"alloc_space", "bytes"}, {"space", "bytes"}},
    ModeTypes{{"calls", "count"}, {"calls", "count"}},
};

/// Stands in for a process that is in no method, since readers drop a sample that has no frames.
constexpr std::string_view kNoMethod = "(no method)";

constexpr std::string_view kProcessLabel = "process";
/// These two repeat the leaf, and so mark it as no method.
constexpr std::string_view kWaitLabel = "wait";
constexpr std::string_view kClassLabel = "class";

}  // namespace spyglass::probes::pprof
