// Who may look at a VM over HTTP. A token that is set is always needed. With none, only `--observe`
// on loopback answers: its metrics to any local user, and the rest to the VM's own. A web page of
// another origin is refused either way, since a browser sends a password that it knows unasked.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/inspect/observe/reply.h"

namespace spyglass::observe {

inline constexpr const char* kTokenVariable = "SPYGLASS_OBSERVE_TOKEN";

/// A guest's own server is made to stand behind proxies, so its peers are all Unknown.
enum class Peer : std::uint8_t { Unknown, LocalUser, SameUser };

/// Takes the listener's numeric address. Throws std::invalid_argument.
void requireTokenOffLoopback(const std::string& address, std::string_view token);

/// Nothing if the request may pass. `target` and `fields` are as in an HttpHead.
std::optional<Reply> checkAccess(std::string_view target, std::string_view fields, Peer peer,
                                 std::string_view token);

}  // namespace spyglass::observe
