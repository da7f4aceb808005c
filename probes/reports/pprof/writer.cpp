#include <map>
#include <protozero/pbf_builder.hpp>
#include <tuple>

#include "probes/reports/pprof/gzip.h"
#include "probes/reports/pprof/pprof.h"
#include "probes/reports/pprof/schema.h"
#include "probes/reports/profile/call_tree.h"
#include "probes/reports/profile/figures.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {
namespace pprof {
namespace {

using protozero::pbf_builder;

constexpr std::uint64_t kMappingId = 1;

/// A message inside another. The builder's own constructor for that allocates but is noexcept, so
/// it would end the VM when memory is short.
template <typename Field>
struct Nested : pbf_builder<Field> {
    Nested(protozero::pbf_writer& parent, auto field) {
        protozero::pbf_writer opened(parent, static_cast<protozero::pbf_tag_type>(field));
        this->swap(opened);
    }
};

class Writer {
public:
    explicit Writer(const Profile& profile)
        : profile_(profile), tree_(profile, CallTree::Granularity::ByLine) {
        tree_.abridge();
        locationIds_.resize(tree_.places().size());
        stringId("");
    }

    std::string write() && {
        addHeader();
        addMapping();
        for (const CallTree::Node& node : tree_.frames()) {
            if (node.endsStack() && tree_.placeOf(node).usesProcessor()) addSample(node);
        }
        return std::move(message_) + strings_;
    }

private:
    [[nodiscard]] bool hasTallies() const { return profile_.mode != ProfileMode::Calls; }

    void addHeader() {
        const ModeTypes& types = kModeTypes.at(static_cast<std::size_t>(profile_.mode));
        if (hasTallies()) addValueType(ProfileField::SampleType, kTallies);
        addValueType(ProfileField::SampleType, types.amount);
        addValueType(ProfileField::PeriodType, types.period);
        out_.add_int64(ProfileField::Period, profile_.period);
        if (profile_.startedAt) {
            const std::chrono::nanoseconds time = profile_.startedAt->time_since_epoch();
            out_.add_int64(ProfileField::TimeNanos, time.count());
        }
        out_.add_int64(ProfileField::DurationNanos, profile_.elapsed.count());
        out_.add_int64(ProfileField::Comment, stringId(accuracyOf(profile_)));
    }

    void addValueType(ProfileField field, ValueType valueType) {
        Nested<ValueTypeField> out(out_, field);
        out.add_int64(ValueTypeField::Type, stringId(valueType.type));
        out.add_int64(ValueTypeField::Unit, stringId(valueType.unit));
    }

    /// It tells readers that they need not look for a binary to take symbols from.
    void addMapping() {
        Nested<MappingField> mapping(out_, ProfileField::Mapping);
        mapping.add_uint64(MappingField::Id, kMappingId);
        mapping.add_int64(MappingField::FileName, stringId("spyglass"));
        mapping.add_bool(MappingField::HasFunctions, true);
        mapping.add_bool(MappingField::HasFileNames, true);
        mapping.add_bool(MappingField::HasLineNumbers, true);
    }

    void addSample(const CallTree::Node& leaf) {
        std::vector<const CallTree::Node*> stack = tree_.stackOf(leaf);
        const Place& root = tree_.placeOf(*stack.back());
        const Place& top = tree_.placeOf(leaf);
        if (root.kind == FrameKind::Process && stack.size() > 1) stack.pop_back();
        std::vector<std::uint64_t> locations;
        locations.reserve(stack.size());
        for (const CallTree::Node* node : stack) {
            locations.push_back(locationId(node->place));
        }

        Nested<SampleField> sample(out_, ProfileField::Sample);
        sample.add_packed_uint64(SampleField::LocationId, locations.begin(), locations.end());
        const std::array values{leaf.own.tallies, leaf.own.amount};
        sample.add_packed_int64(SampleField::Value, values.begin() + (hasTallies() ? 0 : 1),
                                values.end());
        const auto addLabel = [&](std::string_view key, std::string_view text) {
            Nested<LabelField> label(sample, SampleField::Label);
            label.add_int64(LabelField::Key, stringId(key));
            label.add_int64(LabelField::Text, stringId(text));
        };
        if (root.kind == FrameKind::Process) addLabel(kProcessLabel, root.name);
        if (top.isDetail())
            addLabel(top.kind == FrameKind::Wait ? kWaitLabel : kClassLabel, top.name);
    }

    /// Like the two after it, this writes the entry when it is first asked for.
    std::uint64_t locationId(std::size_t placeIndex) {
        std::uint64_t& id = locationIds_[placeIndex];
        if (id != 0) return id;
        id = ++locationCount_;
        Place place = tree_.places()[placeIndex];
        if (place.kind == FrameKind::Process) place.name = kNoMethod;
        const std::uint64_t function = functionId(place);
        Nested<LocationField> location(out_, ProfileField::Location);
        location.add_uint64(LocationField::Id, id);
        location.add_uint64(LocationField::MappingId, kMappingId);
        Nested<LineField> line(location, LocationField::Line);
        line.add_uint64(LineField::FunctionId, function);
        line.add_int64(LineField::Number, place.line);
        return id;
    }

    std::uint64_t functionId(const Place& place) {
        const auto [entry, isNew] = functionIds_.try_emplace(
            {place.name, place.source, place.firstLine}, functionIds_.size() + 1);
        if (isNew) {
            const SourceText* source = tree_.sourceOf(place);
            Nested<FunctionField> function(out_, ProfileField::Function);
            function.add_uint64(FunctionField::Id, entry->second);
            function.add_int64(FunctionField::Name, stringId(place.name));
            function.add_int64(FunctionField::FileName,
                               source != nullptr ? stringId(source->path) : 0);
            function.add_int64(FunctionField::StartLine, place.firstLine);
        }
        return entry->second;
    }

    std::int64_t stringId(std::string_view text) {
        const auto [entry, isNew] =
            stringIds_.try_emplace(std::string(text), std::ssize(stringIds_));
        if (isNew)
            pbf_builder<ProfileField>(strings_).add_string(ProfileField::String, printable(text));
        return entry->second;
    }

    const Profile& profile_;
    CallTree tree_;
    std::string message_;
    pbf_builder<ProfileField> out_{message_};
    std::string strings_;  ///< Apart, since they turn up in the middle of other entries.
    std::map<std::string, std::int64_t> stringIds_;
    std::map<std::tuple<std::string_view, std::int32_t, Line>, std::uint64_t> functionIds_;
    std::vector<std::uint64_t> locationIds_;  ///< By place.
    std::uint64_t locationCount_ = 0;
};

}  // namespace
}  // namespace pprof

std::string writePprof(const Profile& profile) {
    return gzip(pprof::Writer(profile).write());
}

}  // namespace spyglass::probes
