// The value tracker's totals, a row for each name of a method, and for each block.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "probes/reports/value/value_tally.h"
#include "vm/classes/class_table.h"
#include "vm/code/code.h"
#include "vm/value/value_records.h"

namespace spyglass {

struct TrackedMethod : probes::MethodValue {
    struct Discards {
        std::int64_t objects = 0;
        std::int64_t writes = 0;
    };
    using SiteAndClass = std::tuple<std::uint32_t, std::uint32_t, ClassIndex>;
    using DiscardsBySite = std::map<SiteAndClass, Discards>;

    std::uint32_t index = 0;
    bool isOwn = false;     ///< It is ValueTally's own, and so is not tracked.
    bool isActive = false;  ///< The running process is in it.
    DiscardsBySite discardsHere;
    DiscardsBySite discardsInLibrary;

    static void noteDiscard(DiscardsBySite& all, const ValueRecord& record) {
        Discards& discards =
            all[{record.site.method, record.site.line, record.object->classIndex()}];
        discards.objects += 1;
        discards.writes += record.pending;
    }
};

class ValueMethods {
public:
    TrackedMethod& of(const Code& code) {
        TrackedMethod* known = code.serial < bySerial_.size() ? bySerial_[code.serial] : nullptr;
        return known != nullptr ? *known : add(code);
    }

    probes::ValueTally finish(ClassTable& classes, std::int64_t cost) &&;

private:
    TrackedMethod& add(const Code& code);

    std::deque<TrackedMethod> methods_;
    std::vector<TrackedMethod*> bySerial_;
    std::unordered_map<std::string, TrackedMethod*> byName_;
};

}  // namespace spyglass
