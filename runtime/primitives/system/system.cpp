// The program as a whole: its arguments, its output, its memory and its end.
#include <array>

#include "probes/support/utf8.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"
#include "runtime/primitives/registry.h"
#include "vm/interpreter/poll.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// A String or Character in UTF-8, or a ByteArray as it is.
class Printable {
public:
    explicit Printable(Value value) {
        if (value.isCharacter()) {
            encodeUtf8(bytes_, value.asCharacter());
        } else if (String::accepts(value)) {
            bytes_ = String(value).utf8();
        } else {
            const std::span<const char> raw = value.asObject()->elements<const char>();
            bytes_.assign(raw.begin(), raw.end());
        }
    }

    static bool accepts(Value value) {
        return value.isCharacter() || String::accepts(value) || Bytes::accepts(value);
    }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

    /// With each CR or CRLF as LF.
    [[nodiscard]] std::string withNewlines() const {
        if (bytes_.find('\r') == std::string::npos) return bytes_;
        std::string text;
        char previous = 0;
        for (const char each : bytes_) {
            if (each != '\n' || previous != '\r') text.push_back(each == '\r' ? '\n' : each);
            previous = each;
        }
        return text;
    }

private:
    std::string bytes_;
};

void stop(Vm& vm, int status) {
    vm.run.stop = Stop::Exit;
    vm.run.exitStatus = status;
    vm.attention.trip();
}

void write(Vm& vm, std::string_view bytes) {
    vm.output.write(bytes);
    if (vm.output.failure() != 0) stop(vm, 1);
}

void writeStandardOutput(Vm& vm, Unused /*self*/, const Printable& text) {
    write(vm, text.bytes());
}

void writeTranscript(Vm& vm, Unused /*self*/, const Printable& text) {
    write(vm, text.withNewlines());
}

void writeTranscriptLine(Vm& vm, Unused /*self*/, const Printable& text) {
    write(vm, text.withNewlines() + '\n');
}

void writeStandardError(Vm& vm, Unused /*self*/, const Printable& text) {
    vm.output.writeError(text.bytes());
}

void flushStandardOutput(Vm& vm, Unused /*self*/) {
    vm.output.flush();
}

Array systemArguments(Vm& vm, Unused /*self*/) {
    std::vector<Value> arguments;
    std::ranges::transform(
        vm.extension<ProgramArguments>().all, std::back_inserter(arguments),
        [&](const std::string& each) { return guestName(vm.heap, each).value(); });
    return makeArray(vm.heap, arguments);
}

Done systemExit(Vm& vm, Unused /*self*/, std::int64_t status) {
    if (status < 0 || status > UINT8_MAX) return Done::No;
    stop(vm, static_cast<int>(status));
    return Done::Yes;
}

/// Answers the bytes still in use.
std::int64_t collectGarbage(Vm& vm, MayCollect token, Unused /*self*/, bool isMajor) {
    collectNow(vm, token, isMajor ? CollectionKind::Major : CollectionKind::Minor);
    vm.attention.trip();  // Ephemerons may have fired.
    return static_cast<std::int64_t>(vm.heap.usedBytes());
}

/// Bytes in use, bytes ever allocated, the limit, and each collector's count and nanoseconds.
Array memoryFigures(Vm& vm, Unused /*self*/) {
    const auto integer = [&](auto number) {
        return makeInteger(vm.heap, static_cast<std::int64_t>(number));
    };
    const Collector::Totals& minor = vm.collector.totals(CollectionKind::Minor);
    const Collector::Totals& major = vm.collector.totals(CollectionKind::Major);
    return makeArray(
        vm.heap,
        std::array{integer(vm.heap.usedBytes()), integer(vm.heap.allocatedBytes()),
                   integer(vm.heap.options().maxBytes), integer(minor.count),
                   integer(minor.time.count()), integer(major.count), integer(major.time.count())});
}

}  // namespace

PrimitiveRows systemPrimitives() {
    static constexpr std::array kRows{
        primitive<writeStandardOutput>("writeStandardOutput", Effect::Prints),
        primitive<writeStandardError>("writeStandardError", Effect::Prints),
        primitive<writeTranscript>("writeTranscript", Effect::Prints),
        primitive<writeTranscriptLine>("writeTranscriptLine", Effect::PrintsLine),
        primitive<flushStandardOutput>("flushStandardOutput"),
        primitive<systemArguments>("systemArguments"),
        primitive<systemExit>("systemExit"),
        primitive<collectGarbage>("collectGarbage"),
        primitive<memoryFigures>("memoryFigures"),
    };
    return kRows;
}

}  // namespace spyglass
