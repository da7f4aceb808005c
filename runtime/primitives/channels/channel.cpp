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

std::string_view textOf(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Reads a large ByteArray or String where it is, so that all who send one share it. Guest code may
/// change the object between two pieces, or even replace it, so each piece looks at it afresh.
class LargePayload final : public io::Channel::Source {
public:
    /// Anything longer goes in pieces. Channel has this number too.
    static constexpr std::size_t kPieceSize = std::size_t{64} << 10;

    explicit LargePayload(Root object) : object_(std::move(object)) {}

    std::string_view peek() override {
        if (!encoded_.empty()) return encoded_;
        const Value value = *object_;
        if (Bytes::accepts(value)) return textOf(pieceOf(Bytes(value).elements(), kPieceSize));
        if (!String::accepts(value)) return {};
        const String string(value);
        if (!string.isWide()) {
            const std::string_view piece = textOf(pieceOf(string.narrow(), kPieceSize));
            if (isAscii(piece)) return piece;
        }
        string.visit([&](auto codePoints) {
            for (const char32_t each : pieceOf(codePoints, kPieceSize / 8)) {
                encodeUtf8(encoded_, each);
                next_ += 1;
            }
        });
        return encoded_;
    }

    void skip(std::size_t count) override {
        if (encoded_.empty()) next_ += count;
        encoded_.erase(0, count);
    }

private:
    template <typename Element>
    [[nodiscard]] std::span<Element> pieceOf(std::span<Element> all, std::size_t most) const {
        const std::span<Element> rest = all.subspan(std::min(next_, all.size()));
        return rest.first(std::min(most, rest.size()));
    }

    Root object_;
    std::size_t next_ = 0;
    std::string encoded_;  ///< What is left of the last piece, if that was not ASCII.
};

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

    int writeTo(io::Channel& channel, Vm& vm) const {
        if (value_.asObject()->length() > LargePayload::kPieceSize) {
            return channel.write(std::make_unique<LargePayload>(vm.roots.add(value_)));
        }
        if (Bytes::accepts(value_)) return channel.write(textOf(Bytes(value_).elements()));
        const String string(value_);
        const bool isPlain = !string.isWide() && isAscii(textOf(string.narrow()));
        return isPlain ? channel.write(textOf(string.narrow())) : channel.write(string.utf8());
    }

private:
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
Value send(Vm& vm, Unused /*self*/, Handle handle, Payload payload, Deadline deadline) {
    return orRefusal([&] {
        io::Channel& channel = *handle;
        const int status = payload.writeTo(channel, vm);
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
    const int access = isForWriting ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY;
    return answerFromWorker(
        vm, isForWriting ? WorkKind::Changes : WorkKind::Reads, "open",
        [name = path.bytes(), access](const std::stop_token& /*stop*/) {
            const int flags = access | O_NONBLOCK | O_CLOEXEC | O_NOCTTY;
            auto opened = std::make_shared<io::Descriptor>(open(name.c_str(), flags, DEFFILEMODE));
            return [opened](Vm& waiting) {
                return orRefusal([&] { return makeChannel(waiting, std::move(*opened)); });
            };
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
