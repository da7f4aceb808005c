// Standard output and standard error.
//
// A write fails if it is large or its stream is crowded. The library's StandardWriter then reserves
// the stream, and puts the text out in pieces as there is room.
#include <array>

#include "probes/support/utf8.h"
#include "runtime/io/waiters.h"
#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// StandardWriter has this number too.
constexpr std::size_t kMostPrinted = std::size_t{32} << 10;

/// A message is dropped once the reader has taken nothing for this long.
constexpr auto kLongestWaitToReport = std::chrono::seconds(2);

/// A String or Character in UTF-8, or a ByteArray as it is.
class Printable {
public:
    explicit Printable(Value value) : value_(value) {}

    static bool accepts(Value value) {
        return value.isCharacter() || ((String::accepts(value) || Bytes::accepts(value)) &&
                                       value.asObject()->length() <= kMostPrinted);
    }

    [[nodiscard]] std::string bytes() const {
        if (String::accepts(value_)) return String(value_).utf8();
        if (!value_.isCharacter()) {
            const std::span<const char> raw = value_.asObject()->elements<const char>();
            return {raw.begin(), raw.end()};
        }
        std::string encoded;
        encodeUtf8(encoded, value_.asCharacter());
        return encoded;
    }

    /// With each CR or CRLF as LF.
    [[nodiscard]] std::string withNewlines() const {
        std::string original = bytes();
        if (original.find('\r') == std::string::npos) return original;
        std::string text;
        char previous = 0;
        for (const char each : original) {
            if (each != '\n' || previous != '\r') text.push_back(each == '\r' ? '\n' : each);
            previous = each;
        }
        return text;
    }

private:
    Value value_;
};

/// A stream by its descriptor.
class StreamNumber {
public:
    explicit StreamNumber(Value value)
        : stream(value.asInteger() == 1 ? Stream::Output : Stream::Error) {}

    static bool accepts(Value value) {
        return value == Value::integer(1) || value == Value::integer(2);
    }

    Stream stream;
};

/// An atomic method must not wait, so it may go further.
bool isFull(Vm& vm, Stream stream) {
    const std::size_t backlog = vm.output.outletOf(stream).backlog();
    if (backlog <= Output::kUsualBacklog) return false;
    return vm.process().atomicDepth == 0 || backlog > Output::kGreatestBacklog;
}

bool isCrowded(Vm& vm, Stream stream) {
    return (vm.output.isReserved(stream) || isFull(vm, stream)) &&
           vm.scheduler.currentConsole() == nullptr;
}

/// A program whose output cannot be written ends.
void put(Vm& vm, Stream stream, std::string_view bytes) {
    if (stream == Stream::Error) return vm.output.writeError(bytes);
    vm.output.write(bytes);
    if (vm.output.failure() == 0) return;
    vm.run.stop = Stop::Exit;
    vm.run.exitStatus = 1;
    vm.attention.trip();
}

template <Stream kStream>
Done writeTo(Vm& vm, Unused /*self*/, Printable text) {
    if (isCrowded(vm, kStream)) return Done::No;
    put(vm, kStream, text.bytes());
    return Done::Yes;
}

template <bool kEndsLine>
Done writeTranscript(Vm& vm, Unused /*self*/, Printable text) {
    if (isCrowded(vm, Stream::Output)) return Done::No;
    std::string bytes = text.withNewlines();
    if constexpr (kEndsLine) bytes += '\n';
    put(vm, Stream::Output, bytes);
    return Done::Yes;
}

/// It fails if the reader is behind.
Done flushStream(Vm& vm, Stream stream) {
    vm.output.pass();
    const Outlet& outlet = vm.output.outletOf(stream);
    const bool mustWait = outlet.backlog() > 0 && vm.process().atomicDepth == 0 &&
                          vm.scheduler.currentConsole() == nullptr;
    return mustWait ? Done::No : Done::Yes;
}

template <Stream kStream>
Done flushTo(Vm& vm, Unused /*self*/) {
    return flushStream(vm, kStream);
}

/// An extension of the Vm: the processes that wait for a reader.
struct BlockedWriters {
    explicit BlockedWriters(Vm& itsVm) : vm(itsVm), waiters(itsVm.scheduler) {}
    BlockedWriters(const BlockedWriters&) = delete;
    BlockedWriters& operator=(const BlockedWriters&) = delete;
    ~BlockedWriters() { vm.output.flush(); }  // After that no outlet calls back.

    Vm& vm;
    io::Waiters waiters;

    /// The streams that may add a piece, room or not. If they share an outlet, the one that wakes
    /// first could otherwise always take all the room.
    std::array<bool, 2> isOwedAPiece{};

    void wakeFor(const Outlet& outlet) {
        for (const Stream each : {Stream::Output, Stream::Error}) {
            if (&vm.output.outletOf(each) == &outlet) isOwed(each) = true;
        }
        waiters.wakeAll();
    }

    bool& isOwed(Stream stream) { return isOwedAPiece.at(stream == Stream::Output ? 0 : 1); }
};

/// Those that want room wait for half of it. All wake together, so none asks for less than another.
void awaitBacklog(Vm& vm, Stream stream) {
    auto& blocked = vm.extension<BlockedWriters>();
    Outlet& outlet = vm.output.outletOf(stream);
    blocked.waiters.addCurrent({"write", stream == Stream::Output ? 1 : 2}, std::nullopt);
    const std::size_t half = Output::kUsualBacklog / 2;
    outlet.whenBacklogIs(outlet.backlog() > half ? half : 0, [&blocked, &outlet] {
        blocked.vm.post([&blocked, &outlet] { blocked.wakeFor(outlet); });
    });
}

void putPiece(Vm& vm, Unused /*self*/, Printable text, StreamNumber to, bool isTranscript) {
    if (isFull(vm, to.stream) && vm.scheduler.currentConsole() == nullptr &&
        !std::exchange(vm.extension<BlockedWriters>().isOwed(to.stream), false)) {
        return awaitBacklog(vm, to.stream);
    }
    put(vm, to.stream, isTranscript ? text.withNewlines() : text.bytes());
}

void awaitEmpty(Vm& vm, Unused /*self*/, StreamNumber of) {
    vm.output.pass();
    if (vm.output.outletOf(of.stream).backlog() > 0) awaitBacklog(vm, of.stream);
}

void reserve(Vm& vm, Unused /*self*/, StreamNumber of, bool isReserved) {
    vm.output.reserve(of.stream, isReserved);
}

bool hasConsole(Vm& vm, Unused /*self*/) {
    return vm.scheduler.currentConsole() != nullptr;
}

/// Answers true if it has dropped the message, false if that must wait, and nil if there is room.
Value dropIfStuck(Vm& vm, Unused /*self*/) {
    if (!isCrowded(vm, Stream::Error)) return Value::nil();
    const bool isStuck = vm.output.outletOf(Stream::Error).timeStuck() > kLongestWaitToReport;
    if (isStuck) vm.output.dropError();
    return Value::boolean(isStuck);
}

}  // namespace

PrimitiveRows standardOutputPrimitives() {
    static constexpr std::array kRows{
        primitive<writeTo<Stream::Output>>("writeStandardOutput", Effect::Prints),
        primitive<writeTo<Stream::Error>>("writeStandardError", Effect::Prints),
        primitive<writeTranscript<false>>("writeTranscript", Effect::Prints),
        primitive<writeTranscript<true>>("writeTranscriptLine", Effect::PrintsLine),
        primitive<flushTo<Stream::Output>>("flushStandardOutput"),
        primitive<flushTo<Stream::Error>>("flushStandardError"),
        primitive<putPiece>("standardPutPiece", Effect::Prints),
        primitive<awaitEmpty>("standardAwaitEmpty"),
        primitive<reserve>("standardReserve"),
        primitive<hasConsole>("standardHasConsole"),
        primitive<dropIfStuck>("standardDropIfStuck"),
    };
    return kRows;
}

}  // namespace spyglass
