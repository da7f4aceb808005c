// Who may look at a VM. The token always admits. On loopback so does being local, which a request
// is not if it came through a proxy, or from a web page whose name was pointed at this machine.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/inspect/observe/reply.h"

namespace spyglass::observe {

class Gate {
public:
    /// Takes the numeric address of the listener. Throws std::invalid_argument if that needs a
    /// token, and the environment has none.
    explicit Gate(const std::string& address);

    /// Nothing if the request may pass. `fields` is as in an HttpHead.
    [[nodiscard]] std::optional<Reply> refusalOf(std::string_view fields) const;

private:
    bool isOnLoopback_;
    std::string token_;
};

}  // namespace spyglass::observe
