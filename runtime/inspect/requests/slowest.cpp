#include "runtime/inspect/requests/slowest.h"

#include <algorithm>
#include <utility>

namespace spyglass::model {

void SlowestRequests::consider(const RequestRecord& request) {
    const Instant now = request.arrival + request.response();
    if (now - since_ >= std::chrono::minutes(1)) {
        previous_ = std::exchange(present_, {});
        since_ = now;
        toBeat_ = Nanoseconds(-1);
    }
    if (request.response() <= toBeat_) return;
    present_.push_back(request);
    std::ranges::sort(present_, std::greater(), &RequestRecord::response);
    present_.resize(std::min(present_.size(), kCount));
    if (present_.size() == kCount) toBeat_ = present_.back().response();
}

std::vector<const RequestRecord*> SlowestRequests::all() const {
    std::vector<const RequestRecord*> requests;
    for (const auto* minute : {&present_, &previous_}) {
        for (const RequestRecord& each : *minute) {
            requests.push_back(&each);
        }
    }
    std::ranges::sort(requests, std::greater(), &RequestRecord::response);
    requests.resize(std::min(requests.size(), kCount));
    return requests;
}

}  // namespace spyglass::model
