// Child programs. See host.h for how these report a refusal.
#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "runtime/io/child.h"
#include "runtime/io/pipe.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/deadline.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

struct StartedProgram final : Resource {
    explicit StartedProgram(std::shared_ptr<io::Child> started) : child(std::move(started)) {}

    std::shared_ptr<io::Child> child;
};

using ProgramHandle = Native<StartedProgram>;
using ChannelHandle = Native<io::Channel>;

/// An Array of Strings without a NUL.
class HostStrings : public Array {
public:
    using Array::Array;

    static bool accepts(Value value) {
        return Array::accepts(value) &&
               std::ranges::all_of(Array(value).elements(), HostPath::accepts);
    }

    [[nodiscard]] std::vector<std::string> bytes() const {
        std::vector<std::string> strings;
        for (const Value each : elements()) {
            strings.push_back(HostPath(each).bytes());
        }
        return strings;
    }
};

/// A child's standard input, output and error. Each is a channel, or a number from 0 to 2.
class StandardStreams : public Array {
public:
    using Array::Array;

    static bool accepts(Value value) {
        return Array::accepts(value) && Array(value).size() == 3 &&
               std::ranges::all_of(Array(value).elements(), isStream);
    }

    /// Closes the channels, since the child needs them in a mode that would block the VM. Answers
    /// their descriptors, which must last until it has started.
    std::vector<io::Descriptor> handOver(io::Command& command) const {
        std::ranges::transform(elements(), command.streams.begin(), numberOf);
        std::vector<io::Descriptor> descriptors;
        for (const Value each : elements()) {
            if (each.isInteger() || !ChannelHandle(each)->isOpen()) continue;
            io::makeBlocking(descriptors.emplace_back(ChannelHandle(each)->close()).number());
        }
        return descriptors;
    }

private:
    static bool isStream(Value value) {
        if (value.isInteger()) return value.asInteger() >= 0 && value.asInteger() <= STDERR_FILENO;
        return ChannelHandle::accepts(value);
    }

    static int numberOf(Value stream) {
        return stream.isInteger() ? static_cast<int>(stream.asInteger())
                                  : ChannelHandle(stream)->number();
    }
};

Value start(Vm& vm, Unused /*self*/, HostPath path, HostStrings arguments, HostStrings environment,
            HostPath folder, StandardStreams streams, bool hasOwnGroup) {
    return orRefusal([&] {
        io::Command command{.path = path.bytes(),
                            .arguments = arguments.bytes(),
                            .environment = environment.bytes(),
                            .folder = folder.bytes(),
                            .hasOwnGroup = hasOwnGroup};
        const std::vector<io::Descriptor> given = streams.handOver(command);
        vm.output.flush();  // What we have written comes before what it writes.
        auto child = io::Child::start(io::Reactor::of(vm), command);
        return makeNative(vm.heap, std::make_unique<StartedProgram>(std::move(child)));
    });
}

std::int64_t pidOf(Unused /*self*/, ProgramHandle program) {
    return program->child->pid();
}

/// Answers the exit status and the signal, or nil while it runs.
Value endingOf(Heap& heap, Unused /*self*/, ProgramHandle program) {
    const auto& ending = program->child->ending();
    if (!ending) return Value::nil();
    const auto orNil = [](std::optional<int> number) {
        return number ? Value::integer(*number) : Value::nil();
    };
    return makeArray(heap, std::array{orNil(ending->status), orNil(ending->signal)}).value();
}

/// Answers true, unless the deadline passes first.
bool awaitEnd(Unused /*self*/, ProgramHandle program, Deadline deadline) {
    if (!program->child->ending()) program->child->awaitEnd(deadline.instant());
    return true;
}

bool isSignal(std::int64_t number) {
    return number > 0 && number < NSIG;
}

std::optional<Value> sendSignal(Unused /*self*/, ProgramHandle program, std::int64_t number) {
    if (!isSignal(number)) return std::nullopt;
    return zeroOrRefusal([&] { program->child->signal(static_cast<int>(number)); });
}

Value killAll(Unused /*self*/, ProgramHandle program) {
    return zeroOrRefusal([&] { program->child->killWithDescendants(); });
}

std::optional<std::string> signalName(Unused /*self*/, std::int64_t number) {
    const char* name = isSignal(number) ? sigabbrev_np(static_cast<int>(number)) : nullptr;
    return name == nullptr ? std::nullopt : std::optional<std::string>(name);
}

}  // namespace

PrimitiveRows programPrimitives() {
    static constexpr std::array kRows{
        primitive<start>("programStart"),       primitive<pidOf>("programPid"),
        primitive<endingOf>("programEnding"),   primitive<awaitEnd>("programAwaitEnd"),
        primitive<sendSignal>("programSignal"), primitive<signalName>("programSignalName"),
        primitive<killAll>("programKillAll"),
    };
    return kRows;
}

}  // namespace spyglass
