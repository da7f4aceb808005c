// Bytes in and out of sockets, pipes and standard input. See host.h for how these report a refusal.
//
// One that has to wait is run again when it can go on, and answers false if its deadline passes.
#include "runtime/primitives/channels/channel.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "probes/support/utf8.h"
#include "runtime/io/pipe.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

using Handle = Native<io::Channel>;

/// The heap never refuses an object this small, so bytes that have been read cannot be lost.
constexpr std::size_t kMostReadBytes = Nursery::kMaxObjectBytes - 64;

/// A ByteArray, or a String to go out as UTF-8.
class Payload {
public:
    explicit Payload(Value value) : value_(value) {}

    static bool accepts(Value value) {
        const ClassIndex index = classIndexOf(value);
        const bool isNumber =
            index == ClassIndex::LargePositiveInteger || index == ClassIndex::LargeNegativeInteger;
        return String::accepts(value) || (Bytes::accepts(value) && !isNumber);
    }

    int writeTo(io::Channel& channel) const {
        if (Bytes::accepts(value_)) return channel.write(textOf(Bytes(value_).elements()));
        const String string(value_);
        const bool isPlain = !string.isWide() && isAscii(textOf(string.narrow()));
        return isPlain ? channel.write(textOf(string.narrow())) : channel.write(string.utf8());
    }

private:
    static std::string_view textOf(std::span<const std::uint8_t> bytes) {
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

    Value value_;
};

/// Answers the bytes that have come, which are none only at the end.
Value receive(Vm& vm, Unused /*self*/, Handle handle, Deadline deadline) {
    return orRefusal([&] {
        io::Channel& channel = *handle;
        const bool isLate = deadline.hasPassed(vm.clock);
        if (isLate) channel.catchUp();

        std::array<char, kMostReadBytes> room;
        const ssize_t count = channel.read(room);
        if (count >= 0) {
            return makeByteArray(vm.heap, {room.data(), static_cast<std::size_t>(count)}).value();
        }
        if (count != -EAGAIN && count != -EINTR) return Value::integer(count);
        if (!isLate) channel.awaitInput(deadline.instant());
        return Value::boolean(false);
    });
}

/// Answers true if all has gone out, or nil if the channel has kept some for flush() to wait for.
Value send(Unused /*self*/, Handle handle, Payload payload, Deadline deadline) {
    return orRefusal([&] {
        io::Channel& channel = *handle;
        const int status = payload.writeTo(channel);
        if (status == 0) return channel.writeStatus() == 0 ? Value::boolean(true) : Value::nil();
        if (status == -EAGAIN) channel.awaitOutput(deadline.instant());
        return Value::integer(status);
    });
}

Value flush(Unused /*self*/, Handle channel, Deadline deadline) {
    return orRefusal([&] {
        const int status = channel->writeStatus();
        if (status == -EAGAIN) channel->awaitOutput(deadline.instant());
        return status == 0 ? Value::boolean(true) : Value::integer(status);
    });
}

void endOutput(Unused /*self*/, Handle channel) {
    channel->endOutput();
}

void closeChannel(Unused /*self*/, Handle channel) {
    channel->finish();
}

bool isOpen(Unused /*self*/, Handle channel) {
    return channel->isOpen();
}

/// Answers the end to read and the end to write.
Value openPipe(Vm& vm, Unused /*self*/) {
    return orRefusal([&] {
        io::Pipe pipe;
        const std::array ends{makeChannel(vm, std::move(pipe.reader)),
                              makeChannel(vm, std::move(pipe.writer))};
        return makeArray(vm.heap, ends).value();
    });
}

/// For a named pipe, or a file that goes to a child program. Writing empties or makes the file.
Value openPath(Vm& vm, Unused /*self*/, HostPath path, bool isForWriting) {
    return orRefusal([&] {
        const int access = isForWriting ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY;
        const int flags = access | O_NONBLOCK | O_CLOEXEC | O_NOCTTY;
        return makeChannel(vm, io::Descriptor(open(path.bytes().c_str(), flags, DEFFILEMODE)));
    });
}

}  // namespace

PrimitiveRows channelPrimitives() {
    static constexpr std::array kRows{
        primitive<receive>("channelReceive"),    primitive<send>("channelSend", Effect::Prints),
        primitive<flush>("channelFlush"),        primitive<endOutput>("channelEndOutput"),
        primitive<closeChannel>("channelClose"), primitive<isOpen>("channelIsOpen"),
        primitive<openPipe>("pipeOpen"),         primitive<openPath>("channelOpenPath"),
    };
    return kRows;
}

}  // namespace spyglass
