#include "runtime/inspect/attach/remote_profile.h"

#include <utility>

namespace spyglass::attach {

RemoteProfile::RemoteProfile(const Message& request)
    : request_{.mode = probes::profileModeNamed(splitAtSpace(request.text).first)},
      format_(probes::profileFormatNamed(splitAtSpace(request.text).second)) {
    if (request.number < 0 || request.number > ProfileRequest::kHighestRate) {
        throw std::invalid_argument("that rate is out of range");
    }
    if (request.number != 0) request_.rate = request.number;
}

void RemoteProfile::stop(Profiler& profiler) {
    if (const auto id = std::exchange(recording_, std::nullopt)) profile_ = profiler.stop(*id);
}

std::optional<std::string> RemoteProfile::takeReport() {
    const auto profile = std::exchange(profile_, std::nullopt);
    if (!profile) return std::nullopt;
    return probes::writeProfile(*profile, format_);
}

}  // namespace spyglass::attach
