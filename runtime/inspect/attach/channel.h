#pragma once

#include "runtime/inspect/attach/protocol.h"

namespace spyglass::attach {

/// The way to a shell's front, which is another program's, or this one's own terminal.
class Channel {
public:
    Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    virtual ~Channel() = default;

    /// It never throws, and never waits.
    virtual void sendOrNoteLoss(Kind kind, std::int64_t number, std::string_view text) = 0;

    /// The bytes that the front has yet to take. A sender of unbounded output checks this first.
    [[nodiscard]] virtual std::size_t size() const = 0;
};

}  // namespace spyglass::attach
