// Where standard output or standard error goes. Bytes go out at once if the system will take them
// without waiting. The rest queue for a thread that is started then, and later ones queue behind.
//
// Other programs share the descriptor, so it is never put in non-blocking mode.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "vm/base/clock.h"

namespace spyglass {

class Outlet {
public:
    explicit Outlet(int descriptor);
    Outlet(const Outlet&) = delete;
    Outlet& operator=(const Outlet&) = delete;
    ~Outlet();

    /// Never waits.
    void send(std::string_view bytes);

    /// Holds up the caller until all has gone out. The descriptor may then be made another file.
    void drain();

    /// Drains, and writes on this thread.
    void sendNow(std::string_view bytes);

    /// How many bytes have yet to go out.
    [[nodiscard]] std::size_t backlog() const { return queue_ == nullptr ? 0 : queuedBytes(); }

    /// For how long the backlog has not moved.
    [[nodiscard]] Nanoseconds timeStuck() const;

    /// Calls back once, perhaps on the other thread, when the backlog is no more than this. A
    /// second request replaces the first.
    void whenBacklogIs(std::size_t most, std::function<void()> callback);

    /// The errno of the first write that failed, or 0.
    [[nodiscard]] int failure() const {
        return failure_ != 0 || !queue_ ? failure_ : lateFailure();
    }

private:
    class Queue;

    enum class Way : std::uint8_t {
        Unknown,
        Try,   ///< A pipe or a socket, which can be asked not to wait.
        File,  ///< It cannot, but takes bytes at once unless the disk is behind.
        Queue  ///< A terminal, or whatever else may wait without warning.
    };

    [[nodiscard]] std::size_t queuedBytes() const;
    [[nodiscard]] int lateFailure() const;
    void tryFirst(std::string_view& bytes);
    void writeDirectly(std::string_view bytes);

    int descriptor_;
    int failure_ = 0;
    Way way_ = Way::Unknown;
    Instant slowUntil_;  ///< After a slow write, a file is left to the thread for a while.
    std::unique_ptr<Queue> queue_;
};

}  // namespace spyglass
