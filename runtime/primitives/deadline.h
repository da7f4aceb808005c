#pragma once

#include <optional>

#include "vm/base/clock.h"
#include "vm/object/value.h"

namespace spyglass {

/// A primitive's argument that is nil for none, or else a time on the VM's clock.
class Deadline {
public:
    explicit Deadline(Value value) : value_(value) {}

    static bool accepts(Value value) { return value.isNil() || value.isInteger(); }

    [[nodiscard]] std::optional<Instant> instant() const {
        if (value_.isNil()) return std::nullopt;
        return Instant(Nanoseconds(value_.asInteger()));
    }

    [[nodiscard]] bool hasPassed(const VmClock& clock) const {
        return !value_.isNil() && instant() <= clock.now();
    }

private:
    Value value_;
};

}  // namespace spyglass
