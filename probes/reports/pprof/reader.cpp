#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <protozero/pbf_reader.hpp>

#include "probes/reports/pprof/pprof.h"
#include "probes/reports/pprof/schema.h"
#include "probes/reports/profile/figures.h"
#include "probes/reports/profile/profile_input.h"

namespace spyglass::probes {
namespace pprof {
namespace {

using protozero::pbf_wire_type;

/// So that the difference of two sums still fits.
constexpr std::uint64_t kGreatestSum = 4'000'000'000'000'000'000;
/// One byte of a sample can stand for many inlined frames.
constexpr std::size_t kMostFrames = 200'000'000;

/// Each value of a field that is a message or a string.
template <typename Field>
std::vector<std::string_view> partsOf(std::string_view message, Field field) {
    std::vector<std::string_view> parts;
    protozero::pbf_reader reader(message.data(), message.size());
    while (reader.next(static_cast<std::uint32_t>(field), pbf_wire_type::length_delimited)) {
        const protozero::data_view part = reader.get_view();
        parts.emplace_back(part.data(), part.size());
    }
    return parts;
}

/// Each value of a field of integers, packed or not.
template <typename Field>
std::vector<std::uint64_t> integersOf(std::string_view message, Field field) {
    std::vector<std::uint64_t> integers;
    protozero::pbf_reader reader(message.data(), message.size());
    while (reader.next(static_cast<std::uint32_t>(field))) {
        if (reader.wire_type() == pbf_wire_type::varint) {
            integers.push_back(reader.get_uint64());
        } else if (reader.wire_type() == pbf_wire_type::length_delimited) {
            for (const std::uint64_t each : reader.get_packed_uint64()) {
                integers.push_back(each);
            }
        } else {
            reader.skip();
        }
    }
    return integers;
}

template <typename Field>
std::uint64_t integerOf(std::string_view message, Field field) {
    const std::vector<std::uint64_t> integers = integersOf(message, field);
    return integers.empty() ? 0 : integers.back();
}

template <typename Value>
const Value& lookUp(const std::map<std::uint64_t, Value>& table, std::uint64_t id,
                    std::string_view what) {
    const auto found = table.find(id);
    if (found == table.end())
        throw MalformedProfile(fmt::format("its pprof data has no {} {}", what, id));
    return found->second;
}

/// Checks that the value is not negative, and that the sum stays in range.
std::int64_t addTo(std::uint64_t& sum, std::uint64_t value) {
    if (value > kGreatestSum - sum) throw MalformedProfile("its values are negative or too great");
    sum += value;
    return static_cast<std::int64_t>(value);
}

std::int64_t inRange(std::uint64_t value) {
    std::uint64_t sum = 0;
    return addTo(sum, value);
}

class Reader {
public:
    explicit Reader(std::string_view message)
        : message_(message), strings_(partsOf(message, ProfileField::String)) {}

    Profile read() && {
        readHeader();
        readLocations();
        for (const std::string_view sample : partsOf(message_, ProfileField::Sample)) {
            readSample(sample);
        }
        return std::move(profile_);
    }

private:
    /// A place in the table of strings.
    using Name = std::uint64_t;

    void readHeader() {
        const std::vector<std::string_view> types = partsOf(message_, ProfileField::SampleType);
        for (std::size_t column = 0; column < types.size(); ++column) {
            const ValueType type{textOf(integerOf(types[column], ValueTypeField::Type)),
                                 textOf(integerOf(types[column], ValueTypeField::Unit))};
            const auto* known = std::ranges::find(kModeTypes, type, &ModeTypes::amount);
            if (type == kTallies) talliesColumn_ = column;
            if (known == kModeTypes.end()) continue;
            amountColumn_ = column;
            profile_.mode = static_cast<ProfileMode>(known - kModeTypes.begin());
        }
        if (!amountColumn_) {
            throw MalformedProfile("it is no pprof profile of cpu, wall, alloc_space or calls");
        }
        if (profile_.mode == ProfileMode::Calls) talliesColumn_ = amountColumn_;
        if (const Name comment = integerOf(message_, ProfileField::Comment); comment != 0) {
            profile_.marginOfError = marginStatedIn(textOf(comment));
        }
        profile_.period = inRange(integerOf(message_, ProfileField::Period));
        profile_.elapsed =
            std::chrono::nanoseconds(inRange(integerOf(message_, ProfileField::DurationNanos)));
    }

    void readLocations() {
        std::map<std::uint64_t, Name> functions;
        for (const std::string_view function : partsOf(message_, ProfileField::Function)) {
            functions[integerOf(function, FunctionField::Id)] =
                integerOf(function, FunctionField::Name);
        }
        for (const std::string_view location : partsOf(message_, ProfileField::Location)) {
            std::vector<Name>& names = locations_[integerOf(location, LocationField::Id)];
            for (const std::string_view line : partsOf(location, LocationField::Line)) {
                names.push_back(
                    lookUp(functions, integerOf(line, LineField::FunctionId), "function"));
            }
        }
    }

    void readSample(std::string_view sample) {
        std::optional<Name> process;
        FrameKind leafKind = FrameKind::Method;
        for (const std::string_view label : partsOf(sample, SampleField::Label)) {
            const std::string_view key = textOf(integerOf(label, LabelField::Key));
            if (key == kProcessLabel) process = integerOf(label, LabelField::Text);
            if (key == kWaitLabel) leafKind = FrameKind::Wait;
            if (key == kClassLabel) leafKind = FrameKind::Class;
        }

        std::vector<Name> names = namesIn(sample);
        if (names.size() == 1 && process && textOf(names.front()) == kNoMethod) names.clear();
        if (names.size() == 1 && !process && textOf(names.front()) == kGcFrame)
            leafKind = FrameKind::Vm;
        StackId stack = process ? push(StackId::Root, FrameKind::Process, *process) : StackId::Root;
        for (std::size_t index = names.size(); index-- > 0;) {
            stack = push(stack, index == 0 ? leafKind : FrameKind::Method, names[index]);
        }
        profile_.add(stack, weightOf(sample));
    }

    /// The leaf first.
    std::vector<Name> namesIn(std::string_view sample) {
        std::vector<Name> names;
        for (const std::uint64_t id : integersOf(sample, SampleField::LocationId)) {
            const std::vector<Name>& inlined = lookUp(locations_, id, "location");
            names.insert(names.end(), inlined.begin(), inlined.end());
            frameCount_ += inlined.size();
            if (frameCount_ > kMostFrames || names.size() > kMostStacksRead) {
                throw MalformedProfile("it has too many frames");
            }
        }
        return names;
    }

    Weight weightOf(std::string_view sample) {
        const std::vector<std::uint64_t> values = integersOf(sample, SampleField::Value);
        if (values.size() <= std::max(*amountColumn_, talliesColumn_.value_or(0))) {
            throw MalformedProfile("a sample in its pprof data has too few values");
        }
        return {talliesColumn_ ? addTo(talliesSum_, values[*talliesColumn_]) : 0,
                addTo(amountSum_, values[*amountColumn_])};
    }

    StackId push(StackId parent, FrameKind kind, Name name) {
        const auto [entry, isNew] = frames_.try_emplace({kind, name});
        if (isNew) entry->second = profile_.stacks.internFrame({kind, std::string(textOf(name))});
        if (profile_.stacks.size() > kMostStacksRead)
            throw MalformedProfile("it has too many stacks");
        return profile_.stacks.push(parent, entry->second);
    }

    [[nodiscard]] std::string_view textOf(Name name) const {
        if (name < strings_.size()) return strings_[name];
        throw MalformedProfile(fmt::format("its pprof data has no string {}", name));
    }

    std::string_view message_;
    std::vector<std::string_view> strings_;
    std::map<std::uint64_t, std::vector<Name>> locations_;
    std::map<std::pair<FrameKind, Name>, FrameId> frames_;
    std::optional<std::size_t> talliesColumn_;
    std::optional<std::size_t> amountColumn_;
    std::uint64_t talliesSum_ = 0;
    std::uint64_t amountSum_ = 0;
    std::size_t frameCount_ = 0;
    Profile profile_;
};

}  // namespace
}  // namespace pprof

Profile readPprof(std::string_view message) {
    try {
        return pprof::Reader(message).read();
    } catch (const protozero::exception&) {
        throw MalformedProfile("it is not text, and is not whole pprof data either");
    }
}

}  // namespace spyglass::probes
