#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "vm/scheduler/outlet.h"
#include "vm/scheduler/scheduler.h"
#include "vm/scheduler/watcher.h"

namespace spyglass {

/// Hears of all that reaches standard output or standard error, as a prompt must to stay intact.
class OutputListener {
public:
    OutputListener() = default;
    OutputListener(const OutputListener&) = delete;
    OutputListener& operator=(const OutputListener&) = delete;
    virtual ~OutputListener() = default;

    virtual void beforeOutput() = 0;
    virtual void afterOutput(std::string_view bytes) = 0;
};

/// Standard output, which is buffered, and standard error. The poll passes the buffer on when a
/// process waits, and soon after any write. What a process with a console writes goes there
/// instead.
///
/// While guest code runs, nothing here waits for a reader, except on the virtual clock or for a
/// listener. The primitives hold a writer back while its stream is crowded.
class Output {
public:
    Output(Watcher& watcher, const Scheduler& scheduler);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() { flush(); }

    /// Writers wait once there is this much that has yet to go out.
    static constexpr std::size_t kUsualBacklog = std::size_t{256} << 10;

    /// Those that cannot wait may go on to this much.
    static constexpr std::size_t kGreatestBacklog = std::size_t{4} << 20;

    void write(std::string_view bytes);

    /// Sends the buffer on its way.
    void pass() {
        if (!buffer_.empty()) passBuffer(/*mayWait=*/false);
    }

    /// Holds up the VM's thread until both streams have gone out.
    void flush();

    /// Writes to standard error, after whatever was written before. Past the greatest backlog the
    /// text is dropped.
    void writeError(std::string_view bytes);

    /// Counts a message for standard error as lost. The next one that goes out says how many were.
    void dropError() { droppedCount_ += 1; }

    /// The two streams have one outlet if they show in one place, which keeps them in order.
    Outlet& outletOf(Stream stream) { return stream == Stream::Output ? output_ : errorOutlet(); }

    /// While a process writes in pieces, others must not come between.
    void reserve(Stream stream, bool isReserved) {
        isReserved_[stream == Stream::Error] = isReserved;
    }
    [[nodiscard]] bool isReserved(Stream stream) const {
        return isReserved_[stream == Stream::Error];
    }

    /// The errno of the first write to standard output that failed, or 0. Nothing is written after
    /// it.
    [[nodiscard]] int failure() const { return output_.failure(); }

    void setListener(OutputListener* listener) { listener_ = listener; }

private:
    Outlet& errorOutlet();
    void passBuffer(bool mayWait);
    void emit(Outlet& outlet, std::string_view bytes, bool mayWait);
    void reportDropped(bool mayWait);

    Watcher& watcher_;
    const Scheduler& scheduler_;
    OutputListener* listener_ = nullptr;
    std::string buffer_;
    Outlet output_;
    Outlet error_;
    Outlet* errorOutlet_ = nullptr;  ///< One of the two, once that is known.
    std::array<bool, 2> isReserved_{};
    std::int64_t droppedCount_ = 0;
};

}  // namespace spyglass
