#pragma once

#include <vector>

#include "runtime/inspect/requests/request_record.h"

namespace spyglass::model {

/// The few slowest requests of this minute and of the last one that had any. So a slow start
/// does not stay on top for ever, and the list is never empty just after the minute turns.
class SlowestRequests {
public:
    static constexpr std::size_t kCount = 5;

    void consider(const RequestRecord& request);

    /// The slowest first.
    [[nodiscard]] std::vector<const RequestRecord*> all() const;

private:
    Instant since_;
    Nanoseconds toBeat_{-1};
    std::vector<RequestRecord> present_;
    std::vector<RequestRecord> previous_;
};

}  // namespace spyglass::model
