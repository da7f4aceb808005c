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

/// A program on its way from a worker thread to the process that asked for it.
struct Launch {
    Launch() = default;
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;

    /// If that process has been unwound meanwhile, nobody else could ever stop the program.
    ~Launch() {
        try {
            if (child != nullptr) child->killWithDescendants();
        } catch (const std::system_error&) {  // NOLINT(*-empty-catch): it is out of our reach.
        }
    }

    io::Command command;
    std::vector<io::Descriptor> given;
    std::optional<pid_t> pid;
    std::shared_ptr<io::Child> child;
    int error = 0;
};

Value start(Vm& vm, Unused /*self*/, HostPath path, HostStrings arguments, HostStrings environment,
            HostPath folder, StandardStreams streams, bool hasOwnGroup) {
    return orRefusal([&] {
        io::Reactor& reactor = io::Reactor::of(vm);
        reactor.poll();  // A VM that is never idle reaps its earlier children here.
        const auto launch = std::make_shared<Launch>();
        launch->command = {.path = path.bytes(),
                           .arguments = arguments.bytes(),
                           .environment = environment.bytes(),
                           .folder = folder.bytes(),
                           .hasOwnGroup = hasOwnGroup};
        launch->given = streams.handOver(launch->command);
        vm.output.pass();
        const auto spawn = [launch](const std::stop_token& /*stop*/) {
            const std::vector<io::Descriptor> given = std::move(launch->given);
            launch->pid = io::Child::spawn(launch->command);
            return [launch](Vm& waiting) {
                if (launch->child == nullptr) return refusal(launch->error);
                return makeNative(waiting.heap,
                                  std::make_unique<StartedProgram>(std::move(launch->child)));
            };
        };
        return answerFromWorker(
            vm, WorkKind::Changes, "program", spawn, [launch, &reactor, hasOwnGroup] {
                try {
                    if (launch->pid)
                        launch->child = io::Child::watch(reactor, *launch->pid, hasOwnGroup);
                } catch (const std::system_error& error) {
                    launch->error = error.code().value();
                }
            });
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
