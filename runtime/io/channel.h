// A descriptor that processes can wait on.
//
// No call here blocks. One that would answers -EAGAIN, and its primitive then awaits the channel
// and is run again. So no operation belongs to a process, and there is nothing to undo when a
// waiter is interrupted or terminated.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "runtime/io/reactor.h"
#include "runtime/io/waiters.h"
#include "vm/object/views.h"

namespace spyglass::io {

/// This class itself is one end of a pipe. Its subclasses are sockets and standard input.
class Channel : public Resource {
public:
    /// The descriptor must be in non-blocking mode.
    Channel(Reactor& reactor, Descriptor descriptor);

    [[nodiscard]] bool isOpen() const { return descriptor_.isOpen(); }
    [[nodiscard]] int number() const { return descriptor_.number(); }

    /// Answers a count, 0 at the end, or a negated error number.
    virtual ssize_t read(std::span<char> room);

    /// Makes sure that the next read() sees whatever has arrived by now.
    virtual void catchUp() {}

    /// Takes all of the bytes or none, so that two writers never interleave. Those that the system
    /// has no room for are kept, and go out as it finds some. Answers 0 or a negated error number.
    int write(std::string_view bytes);

    /// What is too large to copy, and is read a piece at a time as there is room.
    class Source {
    public:
        Source() = default;
        Source(const Source&) = delete;
        Source& operator=(const Source&) = delete;
        virtual ~Source() = default;

        /// The next bytes, which are none only at the end. They last until guest code runs.
        virtual std::string_view peek() = 0;
        virtual void skip(std::size_t count) = 0;
    };

    int write(std::unique_ptr<Source> source);

    /// 0 once all that write() took has gone out, or else a negated error number.
    [[nodiscard]] int writeStatus() const;

    /// Refuses further writes, and tells the other end once the earlier ones have gone out.
    void endOutput();

    void awaitInput(std::optional<Instant> deadline);
    void awaitOutput(std::optional<Instant> deadline);

    /// Wakes the waiters, drops what is unsent, and gives up the descriptor.
    Descriptor close();

    /// Closes the descriptor too.
    virtual void finish() { close(); }

protected:
    [[nodiscard]] Reactor& reactor() const { return reactor_; }

    /// As close(), but wakes nobody, since the scheduler may be gone by the time of a destructor.
    Descriptor takeDescriptor();

    /// Made by the first wait, which many short connections never need.
    Watch& watch();

    [[nodiscard]] bool isWatchingInput() const { return isWatchingInput_; }
    void watchInput();
    void noteInput();

    /// Arranges a call of noteInput().
    virtual void askForInput();
    virtual ssize_t writeSome(std::string_view bytes);
    virtual void sendEnd() { close(); }

private:
    [[nodiscard]] int refusalToWrite() const;

    /// Answers how many of the bytes went out.
    std::size_t writeWhatFits(std::string_view bytes);
    void watchOutput();
    void noteRoom();
    void writeNextPiece();

    Reactor& reactor_;
    Descriptor descriptor_;
    std::unique_ptr<Watch> watch_;
    Waiters readers_;
    Waiters writers_;
    std::unique_ptr<Source> unsent_;
    int writeError_ = 0;
    bool isOutputEnded_ = false;
    bool isWatchingInput_ = false;
    bool isWatchingOutput_ = false;
};

/// The result of read(2) or write(2), with a failure as a negated error number.
inline ssize_t countOrError(ssize_t result) {
    return result < 0 ? -errno : result;
}

}  // namespace spyglass::io
